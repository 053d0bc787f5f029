// Rippers often set each frame in a box of a second colour, or cut it out of the page as a transparent hole.
import { rectOf, type Rect } from '../../basics/geometry';
import { CLEAR, flatColor, isNear, type Runs } from '../ink';
import { areaOf } from '../sprites/arrange';
import { countableBlobs, type Blob } from '../sprites/blobs';
import { colorsAround, colorsIn, type Canvas } from './palette';
import { Tally } from './tally';

export interface Box {
  readonly area: Rect;
  /** The colour behind its art. */
  readonly ground: number;
  /** False for a shape such as an L or a T, whose rectangle also holds some of the page. */
  readonly isWhole: boolean;
}

export interface Boxes {
  readonly all: readonly Box[];
  /** The ground of most of them. */
  readonly ground: number;
}

const LEAST_SIDE = 6;
/** A box has square corners, and art that touches its edge may break little of its outline. */
const WHOLE_OUTLINE = 0.95;
/** The ground is looked for this deep, so as to see past a drawn outline. */
const RIM = 3;
/** The ground has at least this share of a box's rim, and half as much of the whole box. */
const GROUND_SHARE = 0.4;
/** With less art than this, it is a plain block. */
const LEAST_ART = 0.02;
/** Boxes are the sheet's layout when they make up this share of what is on the page. A few portraits do not. */
const BOXED_SHARE = 0.5;
/** A shape that covers this share of the sheet need not be a rectangle: it is a field that sprites stand on. */
const FIELD_SHARE = 0.25;
/** One box alone is a picture, unless this many things stand side by side in it. */
const LEAST_ABREAST = 3;
const SAMPLES = 256;

/** The boxes among `shapes`, which is all that is not the page, if the sheet is laid out in boxes. */
export function findBoxes(canvas: Canvas, shapes: Runs, page: number, tolerance: number): Boxes | undefined {
  if (straightShare(shapes) < BOXED_SHARE) return undefined;
  const blobs = countableBlobs(shapes);
  const isPage = (color: number) => isNear(color, page, tolerance);
  const candidates = blobs
    .filter(({ width, height }) => Math.min(width, height) >= LEAST_SIDE)
    .map((blob) => ({
      blob,
      rim: colorsAround(canvas, blob, Math.min(RIM, Math.min(blob.width, blob.height) >> 2)),
      isWhole: 1 - colorsAround(canvas, blob, 1).shareOf(isPage) >= WHOLE_OUTLINE,
    }));

  const masses = new Tally<number>();
  const groundOf = new Map<Blob, number>();
  for (const { blob, rim, isWhole } of candidates) {
    const ground = rim.ranked().find((color) => !isPage(color));
    if (
      ground === undefined ||
      !(isWhole || (ground !== CLEAR && blob.mass >= FIELD_SHARE * canvas.colors.length))
    )
      continue;
    const isGround = (color: number) => isNear(color, ground, tolerance);
    const inside = colorsIn(canvas, blob, SAMPLES);
    const holdsArt = inside.shareOf((color) => !isGround(color) && !isPage(color)) >= LEAST_ART;
    const isBehind =
      rim.shareOf(isGround) >= GROUND_SHARE * (1 - rim.shareOf(isPage)) &&
      inside.shareOf(isGround) >= GROUND_SHARE / 2;
    if (!holdsArt || !isBehind) continue;
    const known = masses.ranked().find(isGround) ?? ground;
    if (
      areaOf(blob) >= FIELD_SHARE * canvas.colors.length &&
      !isWhole &&
      mostAbreast(canvas, blob, isGround) < LEAST_ABREAST
    )
      continue;
    masses.add(known, blob.mass);
    groundOf.set(blob, known);
  }

  const [ground] = masses.ranked();
  if (ground === undefined) return undefined;
  // On a transparent page, squares of many colours are tiles or icons.
  const boxed = page === CLEAR ? masses.weightOf(ground) : masses.total;
  if (
    boxed <
    (page === CLEAR ? BOXED_SHARE : BOXED_SHARE / 2) * blobs.reduce((sum, { mass }) => sum + mass, 0)
  )
    return undefined;
  const isGround = (color: number) => isNear(color, ground, tolerance);
  if (
    groundOf.size < LEAST_ABREAST &&
    [...groundOf.keys()].every((blob) => mostAbreast(canvas, blob, isGround) < LEAST_ABREAST)
  )
    return undefined;

  const all = candidates.flatMap(({ blob, rim, isWhole }) => {
    const own = rim.shareOf(isGround) >= GROUND_SHARE / 4 ? ground : groundOf.get(blob);
    return own === undefined ? [] : { area: rectOf(blob), ground: own, isWhole };
  });
  return { all, ground };
}

/** The share of the shapes that lies in runs with an end right under one of the line above. It is quick to tell. */
function straightShare({ runs, firstRun, height }: Runs): number {
  let [straight, all] = [0, 0];
  for (let y = 1; y < height; y++) {
    const lineStart = firstRun[y] ?? 0;
    for (let above = firstRun[y - 1] ?? 0, run = lineStart; run < (firstRun[y + 1] ?? 0); run++) {
      const [start, end] = [runs[2 * run] ?? 0, runs[2 * run + 1] ?? 0];
      while (above < lineStart && (runs[2 * above] ?? 0) < start) above++;
      all += end - start;
      if (above < lineStart && runs[2 * above] === start && runs[2 * above + 1] === end)
        straight += end - start;
    }
  }
  return straight / (all || 1);
}

/** The most things that one line of an area crosses, with the ground between them. */
function mostAbreast({ colors, width }: Canvas, area: Rect, isGround: (color: number) => boolean): number {
  let most = 0;
  for (let y = area.y; y < area.y + area.height; y += RIM) {
    let stretches = 0;
    for (let x = area.x, wasGround = false; x < area.x + area.width; x++) {
      const here = isGround(flatColor(colors[y * width + x] ?? 0));
      if (here && !wasGround) stretches++;
      wasGround = here;
    }
    most = Math.max(most, stretches - 1);
  }
  return most;
}
