// The backdrop: quiet enough that the art is the brightest thing, with enough in it to feel speed by.
import type { Point } from '#shared/basics/geometry';
import { fill, rulerLabel } from '../../canvas/drawing';
import type { Canvas } from '../../canvas/painter';

/** How the world lies on the canvas. */
export interface View {
  /** Where the starting point is, on the line that the character stands on. */
  readonly origin: Point;
  /** CSS pixels to a pixel of the sheet. */
  readonly scale: number;
  /** How far behind that line the floor reaches, in CSS pixels. */
  readonly depth: number;
}

export const SCENERY = {
  dark: {
    zenith: '#15161f',
    horizon: '#4d4273',
    hills: ['#312d52', '#292746', '#212137'],
    tiles: ['#45456a', '#3d3d5f'],
    floor: ['#33334f', '#2e2e48'],
    edge: '#62628f',
    earth: '#1b1c24',
    shadow: 'rgb(8 8 20 / 40%)',
  },
  light: {
    zenith: '#dbe4fa',
    horizon: '#fdf3ec',
    hills: ['#e7e3f5', '#d8d6ef', '#c8c9e7'],
    tiles: ['#fbfbff', '#ececf8'],
    floor: ['#ececf8', '#e3e3f3'],
    edge: '#a9abd0',
    earth: '#f1f1f6',
    shadow: 'rgb(50 46 100 / 22%)',
  },
};

type Colors = (typeof SCENERY)['dark'];

/** From the farthest: the share of the camera's movement that each follows, and its share of the sky. */
const RANGES = [
  { parallax: 0.1, rise: 0.42, span: 170 },
  { parallax: 0.22, rise: 0.27, span: 130 },
  { parallax: 0.4, rise: 0.13, span: 90 },
];
const HILL_STEP = 8;
const NARROWEST_TILE = 40;
const FLOOR_IN_FRONT = 10;
const TUFTED_SHARE = 0.14;
/** Three blades of grass, dot by dot. */
// prettier-ignore
const TUFT = [[-2, 2], [-2, 1], [-1, 0], [0, 0], [0, 1], [0, 2], [0, 3], [1, 0], [2, 1], [3, 2]] as const;

export function paintSky(canvas: Canvas, { origin }: View, colors: Colors): void {
  const { context, width, height } = canvas;
  const sky = context.createLinearGradient(0, 0, 0, origin.y);
  sky.addColorStop(0, colors.zenith);
  sky.addColorStop(1, colors.horizon);
  context.fillStyle = sky;
  context.fillRect(0, 0, width, height);
}

export function paintHills({ context, width }: Canvas, { origin, depth }: View, colors: Colors): void {
  const horizon = origin.y - depth;
  RANGES.forEach(({ parallax, rise, span }, index) => {
    context.beginPath();
    context.moveTo(0, origin.y);
    for (let x = 0; x < width + HILL_STEP; x += HILL_STEP) {
      const along = (x - origin.x * parallax) / span + index * 2;
      const swell = 0.65 + 0.22 * Math.sin(along) + 0.13 * Math.sin(along * 2.3 + 1);
      context.lineTo(x, horizon - horizon * rise * swell);
    }
    context.lineTo(width, origin.y);
    context.fillStyle = colors.hills[index] ?? colors.horizon;
    context.fill();
  });
}

/** The side of a floor tile, in pixels of the sheet. */
const tileAt = (scale: number): number => 2 ** Math.max(0, Math.ceil(Math.log2(NARROWEST_TILE / scale)));

/** Tiles and a ruler in the sheet's pixels, against which a sliding foot shows. */
export function paintGround(canvas: Canvas, { origin, scale, depth }: View, colors: Colors): void {
  const { context, width, height, palette } = canvas;
  const [back, front] = [origin.y - depth, origin.y + FLOOR_IN_FRONT];
  const pixels = tileAt(scale);
  const side = pixels * scale;
  fill(canvas, { x: 0, y: front, width, height: height - front }, colors.earth);
  context.textAlign = 'center';
  for (let tile = Math.floor(-origin.x / side); origin.x + (tile - 1) * side < width; tile++) {
    const x = origin.x + tile * side;
    const isLabelled = tile % 2 === 0;
    fill(
      canvas,
      { x, y: back, width: side, height: front - back },
      colors.tiles[isLabelled ? 0 : 1] ?? colors.edge,
    );
    for (let quarter = 0; quarter < 4; quarter++) {
      const tick = { x: x + (quarter * side) / 4, y: front, width: 1, height: quarter === 0 ? 10 : 5 };
      fill(canvas, tick, colors.edge);
    }
    context.fillStyle = palette.muted;
    if (isLabelled) rulerLabel(canvas, tile * pixels, { x, y: front + 20 });
  }
  fill(canvas, { x: 0, y: front, width, height: 1 }, colors.edge);
  fill(canvas, { x: origin.x - 1, y: back, width: 2, height: front - back + 10 }, palette.accent);
}

/** Seen from above. A tuft on some tiles keeps the pattern from seeming to stand still. */
export function paintFloor(canvas: Canvas, { origin, scale }: View, colors: Colors): void {
  const { width, height, palette } = canvas;
  const side = tileAt(scale) * scale;
  const dot = Math.round(side / 16);
  for (let row = Math.floor(-origin.y / side); origin.y + row * side < height; row++) {
    for (let column = Math.floor(-origin.x / side); origin.x + column * side < width; column++) {
      const [x, y] = [origin.x + column * side, origin.y + row * side];
      fill(canvas, { x, y, width: side, height: side }, colors.floor[(row + column) & 1] ?? colors.edge);
      const luck = Math.abs(Math.sin(column * 12.9898 + row * 78.233) * 43758.5453) % 1;
      if (luck > TUFTED_SHARE) continue;
      const root = { x: x + dot * Math.round(3 + (8 * luck) / TUFTED_SHARE), y: y + dot * 10 };
      canvas.context.globalAlpha = 0.45;
      for (const [across, up] of TUFT)
        fill(
          canvas,
          { x: root.x + across * dot, y: root.y - up * dot, width: dot, height: dot },
          colors.edge,
        );
      canvas.context.globalAlpha = 1;
    }
  }
  fill(canvas, { x: origin.x - 6, y: origin.y - 1, width: 12, height: 2 }, palette.accent);
  fill(canvas, { x: origin.x - 1, y: origin.y - 6, width: 2, height: 12 }, palette.accent);
}
