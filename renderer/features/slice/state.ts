import type { Rect } from '#shared/basics/geometry';
import { remembered } from '#shared/basics/remembered';
import { record, startHistory, type History } from '#shared/editing/history';
import type { Message } from '#shared/locales/message';
import type { ColorKey } from '#shared/sheet/background';
import type { Cut } from '#shared/sheet/cut';
import { sameGrid, type Grid } from '#shared/sheet/grid/grid';
import { inColumns } from '#shared/sheet/sprites/arrange';

export const MOST_ANIMATIONS = 500;

export interface SliceSource {
  readonly image: string;
  /** Where the animations go. Without one, the designer is asked. */
  readonly folder?: string;
  /** The key colour that animations on this sheet already have. */
  readonly key?: string;
}

/** With no `key` the background is found; with null, only transparency counts. */
export interface Background {
  readonly key?: string | null;
  readonly tolerance?: number;
}

/** What becomes an animation. */
export type Grouping = 'rows' | 'columns' | 'picked';

/** What picking, merging and splitting change, and the view's own undo brings back. */
export interface Handwork {
  readonly cut?: Cut;
  readonly picked: readonly Rect[];
  readonly grouping: Grouping;
}

export interface SliceState extends Handwork {
  readonly background: Background;
  /** The key colour in force, found or chosen. */
  readonly key?: ColorKey;
  /** The likeliest first. */
  readonly guesses: readonly Cut[];
  readonly unsure: boolean;
  /** The designer's choice, ahead of `cut` while that is worked out. Without one, the best guess holds. */
  readonly by?: Grid | 'sprites';
  readonly remembered?: Grid;
  readonly warnings: readonly Message[];
  /** Why there is no cut. */
  readonly fault?: Message;

  /** Its present is only brought up to date at each step, so that a drag can show its picks meanwhile. */
  readonly history: History<Handwork>;
  /** The frame that the keyboard is on. */
  readonly cursor?: Rect;
  readonly isPickingColor: boolean;

  readonly names: Readonly<Record<Grouping, readonly string[]>>;
  /** The lists that are not to become animations, and the one that plays. */
  readonly skipped: ReadonlySet<number>;
  readonly shown: number;
  readonly folder?: string;
}

export const firstState = ({ folder, key }: SliceSource): SliceState => ({
  background: { key },
  guesses: [],
  unsure: false,
  warnings: [],
  picked: [],
  grouping: 'rows',
  history: startHistory<Handwork>({ picked: [], grouping: 'rows' }),
  isPickingColor: false,
  names: { rows: [], columns: [], picked: [] },
  skipped: new Set(),
  shown: 0,
  folder,
});

export const gridOf = ({ by, cut }: SliceState): Grid | undefined =>
  by === 'sprites' ? undefined : (by ?? cut?.grid);

/** False while a newly chosen cut is worked out. The old frames are then hidden, so they must not be picked. */
export const isCut = (state: SliceState): boolean =>
  state.cut !== undefined && sameGrid(gridOf(state), state.cut.grid);

export const isLoose = (state: SliceState): boolean => isCut(state) && !gridOf(state);

export const handworkOf = ({ cut, picked, grouping }: Handwork): Handwork => ({ cut, picked, grouping });

export const framesOf = ({ cut }: Handwork): Rect[] => cut?.rows.flat() ?? [];

const columns = new WeakMap<Cut, Rect[][]>();

/** The frames of each animation to be. */
export function listsOf({ cut, picked, grouping }: Handwork): readonly (readonly Rect[])[] {
  if (grouping === 'picked') return picked.length > 0 ? [picked] : [];
  if (!cut || grouping === 'rows') return cut?.rows ?? [];
  return remembered(columns, cut, () => inColumns(cut.rows.flat()));
}

export const hasHandwork = ({ history, names }: SliceState): boolean =>
  history.past.length > 0 || Object.values(names).some((typed) => typed.some(Boolean));

/** The history with a step from `before` to `after`. */
export const withHandwork = ({ history }: SliceState, before: Handwork, after: Handwork): History<Handwork> =>
  record({ ...history, present: handworkOf(before) }, handworkOf(after), { label: { key: 'slice.cut' } });
