// Poses laid over each other, as in a long exposure. What keeps its place in all of them, a head or a torso,
// builds up, while a limb or a sword smears out. So a pose is found by the part of it that lasts.
import type { Point } from '../../basics/geometry';
import { median } from '../../basics/quantile';
import { SHADES, specksOf, type Body, type Speck } from './body';

/** Stands for ink of any colour, so that the outline counts as well. */
const ANY_SHADE = SHADES;
const SHAPE_SHARE = 0.25;
const SLOTS = 2 ** 18;
const [LINE_STRIDE, SHADE_STRIDE] = [1021, 162_007];
const SPECKS = { laid: 40_000, wide: 200, close: 1200 };
/** The wide search goes this share of a body's size each way, in at most so many steps. */
const REACH = 0.6;
const STEPS = 10;

/** A hash, so that poses of any size take the same memory. */
const slotOf = (x: number, y: number, shade: number): number =>
  (x + y * LINE_STRIDE + shade * SHADE_STRIDE) & (SLOTS - 1);

export class Exposure {
  private readonly light = new Float32Array(SLOTS);

  clear(): void {
    this.light.fill(0);
  }

  /** Lays a body on, with `spot` at the origin. A negative `times` takes it off. */
  add(body: Body, spot: Point, times = 1): void {
    for (const { x, y, shade, weight } of specksOf(body, SPECKS.laid)) {
      this.shine(slotOf(x - spot.x, y - spot.y, shade), times * weight);
      this.shine(slotOf(x - spot.x, y - spot.y, ANY_SHADE), times * weight * SHAPE_SHARE);
    }
  }

  /** The point of the sheet that is at the origin when a body lies best on the others. */
  find(body: Body): Point {
    const reach = REACH * body.size;
    let step = Math.ceil(reach / STEPS);
    let spot = this.search(body, specksOf(body, SPECKS.wide), body.middle, Math.ceil(reach / step), step);
    const specks = specksOf(body, SPECKS.close);
    do {
      step = Math.ceil(step / 2);
      spot = this.search(body, specks, spot, 2, step);
    } while (step > 1);
    return spot;
  }

  private shine(slot: number, amount: number): void {
    this.light[slot] = (this.light[slot] ?? 0) + amount;
  }

  private search(
    { middle }: Body,
    specks: readonly Speck[],
    around: Point,
    steps: number,
    step: number,
  ): Point {
    const { light } = this;
    let best = { spot: around, value: 1e-4 };
    for (let down = -steps; down <= steps; down++) {
      for (let across = -steps; across <= steps; across++) {
        const spot = { x: around.x + across * step, y: around.y + down * step };
        let value = 0;
        for (const { x, y, shade, weight } of specks) {
          const own = light[slotOf(x - spot.x, y - spot.y, shade)] ?? 0;
          value += weight * (own + (light[slotOf(x - spot.x, y - spot.y, ANY_SHADE)] ?? 0));
        }
        // Of equal matches, the one nearest the middle wins.
        value *= 1 - 1e-4 * Math.hypot(spot.x - middle.x, spot.y - middle.y);
        if (value > best.value) best = { spot, value };
      }
    }
    return best.spot;
  }
}

/** Finds one and the same spot of the character in each body, about in its middle. */
export function track<B extends Body>(bodies: readonly B[], exposure: Exposure, onStep: () => void) {
  const lay = (body: B) => {
    const spot = exposure.find(body);
    exposure.add(body, spot);
    onStep();
    return spot;
  };
  exposure.clear();
  // The first are found by few others, so each is looked for again among all.
  const found = bodies
    .map((body) => ({ body, rough: lay(body) }))
    .map(({ body, rough }) => {
      exposure.add(body, rough, -1);
      return { body, spot: lay(body) };
    });
  const offset = median(found.map(({ body, spot }) => body.middle.x - spot.x));
  return found.map(({ body, spot }) => ({ ...body, spot: { x: spot.x + offset, y: spot.y } }));
}
