// A way of cutting a sheet, as plain data, and the animations that it gives.
import { createAnimation, DEFAULT_TIME, type Animation, type Properties } from '../animation/model';
import { safeStem, uniqueName } from '../basics/paths';
import { rectOf, type Rect } from '../basics/geometry';
import type { Grid } from './grid/grid';

export interface Cut {
  /** None for loose sprites. */
  readonly grid?: Grid;
  /** The frames in reading order, without empty cells or rows. */
  readonly rows: readonly (readonly Rect[])[];
}

/** Frames that look like one animation. */
export interface Group {
  /** Indices into the cut's frames, row after row, in the order of play. */
  readonly frames: readonly number[];
  /** The words on the sheet that name it. */
  readonly caption?: Rect;
}

/** A cut, and what else was read from the page. */
export interface Reading extends Cut {
  /** Each frame is in exactly one. */
  readonly groups: readonly Group[];
  /** Captions, credits and the like, which are no frames. */
  readonly ignored: readonly Rect[];
  /** The indices of the frames that may be cut wrong. */
  readonly doubtful: readonly number[];
}

/** The reading of a page that holds nothing but its frames, with an animation a row. */
export function plainReading(cut: Cut): Reading {
  let count = 0;
  const groups = cut.rows.map((row) => ({ frames: row.map(() => count++) }));
  return { ...cut, groups, ignored: [], doubtful: [] };
}

export interface Proposal extends Reading {
  /** Other cuts that could be meant, likeliest first. */
  readonly runnersUp: readonly Cut[];
  readonly unsure: boolean;
}

export interface Naming {
  /** One a list; a list that has none is called `stem-1`, `stem-2`… */
  readonly names?: readonly string[];
  readonly stem: string;
}

/** An animation of each row or column. Their names differ from one another and are fit for files. */
export function animationsOf(
  lists: readonly (readonly Rect[])[],
  { names = [], stem }: Naming,
  properties: Partial<Properties> = {},
  time = DEFAULT_TIME,
): Animation[] {
  const taken: string[] = [];
  return lists.map((rects, index) => {
    const typed = names[index]?.trim();
    const numbered = lists.length > 1 ? `${safeStem(stem)}-${index + 1}` : safeStem(stem);
    const name = uniqueName(typed ? safeStem(typed) : numbered, taken);
    taken.push(name);
    const frames = rects.map((rect) => ({ ...rectOf(rect), time }));
    return createAnimation({ ...properties, name }, frames);
  });
}
