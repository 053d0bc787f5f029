import { fitsIn, rectOf, type Size } from '../basics/geometry';
import { FIELDS, OPTIONAL_FIELDS } from './fields';
import { DEFAULT_TIME, type Frame } from './model';

const FIRST_SIDE = 32;

/** The likeliest frame to follow one: the cell to its right, or the first of the next row. */
export function nextFrame(previous: Frame | undefined, sheet: Size | undefined): Frame {
  if (!previous) {
    const side = Math.min(FIRST_SIDE, sheet?.width ?? Infinity, sheet?.height ?? Infinity);
    return { x: 0, y: 0, width: side, height: side, time: DEFAULT_TIME };
  }
  const carried = OPTIONAL_FIELDS.filter((name) => FIELDS[name].carriesOn);
  const same: Frame = {
    ...rectOf(previous),
    time: previous.time,
    ...Object.fromEntries(carried.map((name) => [name, previous[name]])),
  };
  // The cells beside a baked one are not the artist's, and may go at any bake.
  if (same.cutout) return same;
  const right = { ...same, x: same.x + same.width };
  const below = { ...same, x: 0, y: same.y + same.height };
  return [right, below].find((frame) => !sheet || fitsIn(frame, sheet)) ?? same;
}
