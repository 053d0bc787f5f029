// Sprites that touch are one piece of ink. They give themselves away by being the size of several.
import type { Rect, Size } from '../../basics/geometry';
import type { Message } from '../../locales/message';
import { inkAmount, type InkedSheet } from '../ink';
import { inRows } from './arrange';
import { splitSprite } from './split';

type Rows = readonly (readonly Rect[])[];

/** Fewer sprites than this have no usual size. */
const LEAST_SPRITES = 3;
/** From this many times the usual length, a sprite may be two. */
const DOUBLE = 1.7;
/** Each part must have this share of the usual ink, which a sword or a cape has not. */
const POSE_INK = 0.6;
/** Where two sprites touch, ink covers at most this share of the line between them. */
const NECK = 1 / 3;

const median = (values: number[]): number => values.sort((a, b) => a - b)[(values.length - 1) >> 1] ?? 0;

const usualSizeOf = (sprites: readonly Rect[]): Size => ({
  width: median(sprites.map(({ width }) => width)),
  height: median(sprites.map(({ height }) => height)),
});

/** Long one way only: what is large both ways is a large sprite. */
const isDouble = ({ width, height }: Size, usual: Size): boolean =>
  width >= DOUBLE * usual.width !== height >= DOUBLE * usual.height;

/** Cuts apart the sprites that plainly are several: whole poses that meet at a thin neck, or not at all. */
export function separateTouching(sheet: InkedSheet, rows: Rows): Rows {
  const sprites = rows.flat();
  const usual = usualSizeOf(sprites);
  if (sprites.length < LEAST_SPRITES || !sprites.some((sprite) => isDouble(sprite, usual))) return rows;
  const usualInk = median(sprites.map((sprite) => inkAmount(sheet, sprite)));

  const separate = (sprite: Rect): Rect[] => {
    const [first, second] = isDouble(sprite, usual) ? splitSprite(sheet, sprite) : [];
    const arePoses =
      first &&
      second &&
      [first, second].every((part) => inkAmount(sheet, part) >= POSE_INK * usualInk) &&
      meetThinly(sheet, first, second);
    return arePoses ? [...separate(first), ...separate(second)] : [sprite];
  };
  return inRows(sprites.flatMap(separate));
}

function meetThinly(sheet: InkedSheet, first: Rect, second: Rect): boolean {
  const [axis, side, across] =
    second.x >= first.x + first.width
      ? (['x', 'width', 'height'] as const)
      : (['y', 'height', 'width'] as const);
  const end = first[axis] + first[side];
  const edges = [
    { ...first, [axis]: end - 1, [side]: 1 },
    { ...second, [axis]: end, [side]: 1 },
  ];
  return edges.some((edge) => inkAmount(sheet, edge) <= NECK * edge[across]);
}

/** A warning about the sprites that may still be several. */
export function describeDoubles(rows: Rows): Message | undefined {
  const sprites = rows.flat();
  const usual = usualSizeOf(sprites);
  const doubles = sprites.length < LEAST_SPRITES ? [] : sprites.filter((sprite) => isDouble(sprite, usual));
  const [first] = doubles;
  return first && { key: 'sheet.mayTouch', params: { count: doubles.length, x: first.x, y: first.y } };
}
