// Art as a painter makes it: outlined, lit, grainy and smoothed, so that one frame has thousands of colours.
import { blankPixels } from '../../shared/sheet/pixels';
import { layOut, seeded } from '../../shared/sheet/sheets.fixture';

const OUTLINE = [28, 20, 36];
const CLOTH = [60, 110, 200];
const ARMOR = [150, 130, 90];
const CAPE = [190, 45, 60];
const SKIN = [235, 175, 135];
const STEEL = [165, 195, 190];
const FIRE = [250, 190, 50];
const WARM_LIGHT = [70, 60, 35];
const within = (value, least, most) => Math.min(most, Math.max(least, value));

function blendIn({ data }, at, color, cover) {
  const behind = (data[at + 3] / 255) * (1 - cover);
  color.forEach((value, channel) => {
    data[at + channel] = within((value * cover + data[at + channel] * behind) / (cover + behind), 0, 255);
  });
  data[at + 3] = Math.round(255 * (cover + behind));
}

/** A rounded stroke from one point to another, lit from the upper left. */
function paintLimb(picture, random, [fromX, fromY], [toX, toY], radius, color) {
  const [alongX, alongY] = [toX - fromX, toY - fromY];
  const span = (a, b, size) =>
    [Math.min(a, b) - radius - 1, Math.max(a, b) + radius + 1].map((end) => within(Math.round(end), 0, size));
  const [[left, right], [top, bottom]] = [span(fromX, toX, picture.width), span(fromY, toY, picture.height)];
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const share = within(
        ((x - fromX) * alongX + (y - fromY) * alongY) / (alongX ** 2 + alongY ** 2 || 1),
        0,
        1,
      );
      const [offX, offY] = [x - fromX - share * alongX, y - fromY - share * alongY];
      const depth = radius - Math.sqrt(offX ** 2 + offY ** 2);
      if (depth <= -0.5) continue;
      const light = 0.5 - (0.3 * offX + 0.4 * offY) / radius + random.between(-0.04, 0.04);
      const fill = within(depth - 0.7, 0, 1);
      const shade = color.map((value, channel) => {
        const lit = value * (0.45 + 0.7 * light) + WARM_LIGHT[channel] * light ** 4;
        return fill * lit + (1 - fill) * OUTLINE[channel];
      });
      blendIn(picture, 4 * (y * picture.width + x), shade, Math.min(1, depth + 0.5));
    }
  }
}

/** One stride of a knight who swings a sword. Each seed gives another size, and some give sparks. */
export function paintedFrames(count, side, seed = 0) {
  const random = seeded(seed);
  const unit = (side / 100) * random.between(0.8, 1);
  const step = ([x, y], angle, length) => [
    x + Math.sin(angle) * length * unit,
    y + Math.cos(angle) * length * unit,
  ];

  return Array.from({ length: count }, (_, index) => {
    const picture = blankPixels({ width: side, height: side });
    const swing = Math.sin((2 * Math.PI * index) / count);
    const limb = (from, angle, length, radius, color) => {
      const end = step(from, angle, length);
      paintLimb(picture, random, from, end, radius * unit, color);
      return end;
    };
    const hip = [0.42 * side, side - (42 - 2 * Math.abs(swing)) * unit];
    const shoulder = step(hip, Math.PI, 22);
    const leg = (angle) =>
      limb(limb(limb(hip, angle, 17, 6, CLOTH), angle - 0.4, 16, 5, ARMOR), 1.5, 6, 4, CAPE);
    const arm = (angle) => limb(limb(shoulder, angle, 12, 5, ARMOR), angle + 0.7, 10, 4, SKIN);

    for (const fold of [0.3, 0.55, 0.8]) limb(shoulder, 0.1 * swing - fold, 32, 6, CAPE);
    arm(-0.8 * swing);
    leg(0.2 - 0.6 * swing);
    leg(0.2 + 0.6 * swing);
    limb(hip, Math.PI, 20, 11, CLOTH);
    const head = limb(step(shoulder, Math.PI, 14), Math.PI, 2, 11, SKIN);
    limb(step(head, Math.PI, 6), -1.8, 8, 7, STEEL);
    limb(step(head, 1.2, 6), 0, 2, 1.5, OUTLINE);
    const tip = limb(arm(0.7 + 0.5 * swing), 2.4 + 0.4 * swing, 28, 2, STEEL);
    for (let sparks = seed % 3 === 0 ? 3 : 0; sparks > 0; sparks--)
      limb(step(tip, random.between(0, 2 * Math.PI), 7), 0, 0, 1.5, FIRE);
    return picture;
  });
}

/** A square sheet with `across` sprites a side, and a stride a row. */
export const paintedSheet = (across, cell) =>
  layOut(Array.from({ length: across }, (_, row) => paintedFrames(across, cell, row))).pixels;

/** The same art for a game that has no alpha: what is half transparent or more becomes magenta. */
export function onMagenta(pixels) {
  const data = pixels.data.slice();
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] < 128) data.set([255, 0, 255], at);
    data[at + 3] = 255;
  }
  return { ...pixels, data };
}
