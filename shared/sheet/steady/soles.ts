// Where a character's soles are, which is not at its lowest ink if an arc or a sword hangs lower.
import { intersection, type Point, type Rect } from '../../basics/geometry';
import { median, quantile } from '../../basics/quantile';
import { inkAmount, inkAt } from '../ink';
import { specksOf, type Body, type Speck } from './body';
import { outwards } from './sequences';

/** In shares of a body's size. */
const SOLES = 1 / 8;
const HALF_PATCH = 1 / 12;

const LEAST_SPECK_WEIGHT = 0.25;
const LEAST_PATCH_WEIGHT = 0.75;
/** So few lines in another colour are only the edge of a sole. */
const EDGE_LINES = 2;
/** How far a channel of the soles' mean colour may stray. */
const MOST_COLOR_CHANGE = 56;
const MOST_SPECKS = 400;

/** Gives each body of a clip the line just under its soles. */
export function withGrounds<B extends Body & { readonly spot: Point }>(bodies: readonly B[]) {
  const measured = bodies.map((body) => {
    const bottom = bottomOf(body);
    return { body, reach: bottom - body.spot.y, color: meanColorOver(body, bottom) };
  });
  // A sword is in the body's colours, since every pose has it. But nothing hangs under the poses
  // that reach least far down, so those show what soles look like.
  const short = quantile(
    measured.map(({ reach }) => reach),
    1 / 3,
  );
  const samples = measured.filter(({ reach }) => reach <= short);
  const sole = [0, 1, 2].map((channel) => median(samples.map(({ color }) => color[channel] ?? 0)));
  const isSole = (color: readonly number[]) =>
    color.every((value, channel) => Math.abs(value - (sole[channel] ?? 0)) <= MOST_COLOR_CHANGE);
  const usual = median(
    measured.filter(({ reach, color }) => reach <= short || isSole(color)).map(({ reach }) => reach),
  );
  return measured.map(({ body, reach, color }) => {
    const hangs = !isSole(color) && reach > usual + SOLES * body.size;
    const ledge = hangs ? ledgeNear(body, body.spot.y + usual) : undefined;
    return { ...body, ground: ledge ?? body.spot.y + reach };
  });
}

/** Where the ink narrows most, as it does from the soles to what hangs past them. If it does not, nothing hangs. */
function ledgeNear({ sheet, art, size }: Body, expected: number): number | undefined {
  const inkOn = (y: number) => (y < art.y + art.height ? inkAmount(sheet, { ...art, y, height: 1 }) : 0);
  const dropAt = (y: number) => inkOn(y - 1) - inkOn(y);
  const ledge = outwards(Math.floor((SOLES * size) / 2))
    .map((step) => expected + step)
    .reduce((best, y) => (dropAt(y) > dropAt(best) ? y : best));
  return dropAt(ledge) > 0 ? ledge : undefined;
}

/** The lines of a body's art that lie just over `ground`, `share` of its size high. */
export function linesOver({ art, size }: Body, ground: number, share: number): Rect {
  const y = Math.max(art.y, ground - Math.ceil(size * share));
  return { ...art, y, height: ground - y };
}

function meanColorOver(body: Body, ground: number): number[] {
  const specks = specksOf(body, MOST_SPECKS, linesOver(body, ground, SOLES));
  const mass = specks.reduce((sum, { weight }) => sum + weight, 0);
  return [0, 8, 16].map(
    (bits) =>
      specks.reduce((sum, { x, y, weight }) => sum + weight * ((inkAt(body.sheet, x, y) >> bits) & 255), 0) /
      mass,
  );
}

/** Just under the lowest patch in the body's colours. A stray pixel will not do, as effects share a shade or two. */
function bottomOf(body: Body): number {
  const { art, middle, size } = body;
  const half = Math.ceil(size * HALF_PATCH);
  const isOfBody = ({ x, y, weight }: Speck) => {
    if (weight < LEAST_SPECK_WEIGHT) return false;
    const around = { x: x - half, y: y - 2 * half, width: 2 * half + 1, height: 2 * half + 1 };
    const patch = specksOf(body, MOST_SPECKS, intersection(around, art));
    return patch.reduce((sum, each) => sum + each.weight, 0) > LEAST_PATCH_WEIGHT * patch.length;
  };
  const bottom = art.y + art.height;
  for (let ground = bottom; ground > middle.y; ground--) {
    const line = specksOf(body, MOST_SPECKS, { ...art, y: ground - 1, height: 1 });
    if (line.some(isOfBody)) return bottom - ground > EDGE_LINES ? ground : bottom;
  }
  return bottom;
}
