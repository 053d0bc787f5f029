// The built-in dummy's art. It is worked out pixel by pixel, so that its pixels are as large as the player's.
import type { Frame } from '#shared/animation/model';
import { remembered, rememberingLast } from '#shared/basics/remembered';
import type { Picture } from '../../canvas/pictures';
import { STRAW_FRAME_SIDE, STRAW_POSES } from './straw-dummy';

/** A larger dummy is this picture, enlarged. */
const MOST_PIXELS = 160;

const INK = '#3d2438';
const CLOTH = { light: '#f7e2b4', plain: '#e8c48a', shade: '#c9985f' };
const WOOD = { plain: '#a8683f', shade: '#7c4730' };
const STRAW = { plain: '#ffd95c', shade: '#e3a62f' };
const [RED, WHITE, BLUSH, SCARF] = ['#e2504c', '#fff6e6', '#f2987e', '#6f7be8'];

// Lengths are in heights of the dummy, from the middle of its foot: `x` the way that it faces, and `y` up.
const FOOT_HEIGHT = 0.08;
/** With larger pixels than this, a face has room only for its eyes. */
const COARSEST_DETAIL = 0.036;

function sack(x: number, y: number, halfWidth: number, halfHeight: number): string | undefined {
  const [across, up] = [x / halfWidth, y / halfHeight];
  const outside = (dx: number, dy: number) => Math.abs(across + dx) ** 2.6 + Math.abs(up + dy) ** 2.6 > 1;
  if (outside(0, 0)) return undefined;
  return outside(-0.2, -0.22) ? CLOTH.shade : outside(0.12, 0.25) ? CLOTH.light : CLOTH.plain;
}

function face(x: number, y: number, pixel: number, isHurt: boolean): string | undefined {
  const [side, line] = [Math.abs(x), Math.max(pixel / 2, 0.014)];
  const isEye = isHurt
    ? Math.abs(side - 0.085) < 0.045 && Math.abs(Math.abs(y - 0.02) - (side - 0.045) / 2) < line
    : Math.abs(side - 0.075) < line && Math.abs(y - 0.02) < Math.max(pixel, 0.03);
  const isMouth = isHurt
    ? Math.hypot(x, y + 0.075) < 0.03
    : side < 0.045 && Math.abs(y + 0.07 - 12 * x * x) < line;
  if (isEye) return INK;
  if (pixel > COARSEST_DETAIL) return undefined;
  if (isMouth) return INK;
  return Math.hypot(side - 0.125, 1.5 * (y + 0.045)) < 0.034 ? BLUSH : undefined;
}

/** A fan of straws that points along `out`. */
function tuft(out: number, aside: number, length: number): string | undefined {
  const wave = Math.cos(Math.atan2(aside, out) * 9);
  const isIn = out > Math.abs(aside) * 0.9 && Math.hypot(out, aside) < length * (0.85 + 0.15 * wave);
  return isIn ? (wave > -0.2 ? STRAW.plain : STRAW.shade) : undefined;
}

/** All that rocks, from the front to the back. */
function figure(x: number, y: number, pixel: number, isHurt: boolean): string | undefined {
  const side = Math.abs(x);
  const [head, body] = [sack(x, y - 0.73, 0.2, 0.155), sack(x, y - 0.38, 0.2, 0.2)];
  const front = x - Math.floor(0.03 / pixel) * pixel;
  if (head) return face(front, y - 0.73, pixel, isHurt) ?? head;
  if (side < 0.15 && Math.abs(y - 0.56) < 0.04) return SCARF;
  const ring = Math.hypot(front, y - 0.36) / 0.043;
  if (body) return ring >= 3 ? body : Math.floor(ring) === 1 ? WHITE : RED;
  if (side < 0.29 && Math.abs(y - 0.48) < 0.03) return WOOD.plain;
  const pole = side < 0.04 && y > 0 && y < 0.3 ? (x < 0 ? WOOD.shade : WOOD.plain) : undefined;
  return tuft(y - 0.82, x, 0.18) ?? tuft(side - 0.24, y - 0.48, 0.14) ?? pole;
}

function foot(x: number, y: number): string | undefined {
  if (y < 0 || y > FOOT_HEIGHT || Math.abs(x) > 0.2 - 0.6 * y) return undefined;
  return y < FOOT_HEIGHT / 2 ? WOOD.shade : WOOD.plain;
}

function draw(side: number, { lean, isHurt }: (typeof STRAW_POSES)[number]): Picture | undefined {
  const pen = new OffscreenCanvas(side, side).getContext('2d');
  if (!pen) return undefined;
  const pixel = STRAW_FRAME_SIDE / side;
  const [sin, cos] = [Math.sin((lean * Math.PI) / 180), Math.cos((lean * Math.PI) / 180)];
  const colorAt = (column: number, row: number) => {
    // The lowest row is left for the outline.
    const [x, y] = [(column + 0.5 - side / 2) * pixel, (side - row - 1.5) * pixel];
    return foot(x, y) ?? figure(x * cos + y * sin, y * cos - x * sin, pixel, isHurt);
  };
  for (let row = 0; row < side; row++) {
    for (let column = 0; column < side; column++) {
      const isEdge = () => [-1, 1].some((by) => colorAt(column + by, row) ?? colorAt(column, row + by));
      const color = colorAt(column, row) ?? (isEdge() ? INK : undefined);
      if (!color) continue;
      pen.fillStyle = color;
      pen.fillRect(column, row, 1, 1);
    }
  }
  return { image: pen.canvas, from: { x: 0, y: 0, width: side, height: side } };
}

/** Only the size in use is kept. */
const picturesOfSide = rememberingLast((side: number) => ({
  side,
  drawn: new Map<number, Picture | undefined>(),
}));

export function strawPicture({ x, width }: Frame): Picture | undefined {
  const { side, drawn } = picturesOfSide(Math.min(width, MOST_PIXELS));
  const pose = STRAW_POSES[x];
  return pose && remembered(drawn, x, () => draw(side, pose));
}
