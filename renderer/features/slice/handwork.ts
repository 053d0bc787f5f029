// Picking, merging and splitting frames in the slice view. Each is one step of the view's own undo.
import { reportOf } from '#shared/basics/fault';
import { sameRect, union, type Rect } from '#shared/basics/geometry';
import { travel, type Direction } from '#shared/editing/history';
import { inRows, mergeSprites } from '#shared/sheet/sprites/arrange';
import type { Slicer } from './slicer';
import {
  framesOf,
  handworkOf,
  isCut,
  isLoose,
  listsOf,
  withHandwork,
  type Grouping,
  type Handwork,
} from './state';

/** Makes an undo step of what has changed since `before`. */
export const recordSince = (slicer: Slicer, before: Handwork): void =>
  slicer.set({ history: withHandwork(slicer.state, before, slicer.state) });

function step(slicer: Slicer, change: () => void): void {
  const before = slicer.state;
  change();
  recordSince(slicer, before);
}

export function travelInSlicer(slicer: Slicer, direction: Direction): void {
  const { state } = slicer;
  if (state.history[direction].length === 0) return;
  const history = travel({ ...state.history, present: handworkOf(state) }, direction);
  const target = history.present;
  slicer.splitting.stop();
  if (target.cut && target.cut !== state.cut) slicer.adopt(target.cut);
  groupBy(slicer, target.grouping);
  slicer.set({ ...target, history, cursor: target.cut === state.cut ? state.cursor : undefined });
}

export function groupBy(slicer: Slicer, grouping: Grouping): void {
  if (grouping !== slicer.state.grouping) slicer.set({ grouping, skipped: new Set(), shown: 0 });
}

/** The picked frames are the animation for as long as there are any. */
export function showPicks(slicer: Slicer, picked: readonly Rect[]): void {
  slicer.set({ picked });
  if (picked.length > 0) groupBy(slicer, 'picked');
  else if (slicer.state.grouping === 'picked') groupBy(slicer, 'rows');
}

export const setPicks = (slicer: Slicer, picked: readonly Rect[]): void =>
  step(slicer, () => showPicks(slicer, picked));

export const withPick = (picked: readonly Rect[], frame: Rect): readonly Rect[] =>
  picked.some((each) => sameRect(each, frame)) ? picked : [...picked, frame];

export function togglePick(slicer: Slicer, frame: Rect): void {
  const { picked } = slicer.state;
  const others = picked.filter((each) => !sameRect(each, frame));
  setPicks(slicer, others.length < picked.length ? others : [...picked, frame]);
}

export function toggleAtCursor(slicer: Slicer): void {
  const cursor = slicer.state.cursor ?? framesOf(slicer.state)[0];
  if (!cursor || !isCut(slicer.state)) return;
  slicer.set({ cursor });
  togglePick(slicer, cursor);
}

export function pickAll(slicer: Slicer): void {
  if (isCut(slicer.state)) setPicks(slicer, framesOf(slicer.state));
}

/** The preview follows the keyboard to its row or column. */
export function moveCursor(slicer: Slicer, cursor: Rect): void {
  const list = listsOf(slicer.state).findIndex((frames) => frames.some((each) => sameRect(each, cursor)));
  slicer.set({ cursor, shown: Math.max(list, 0) });
}

function rearrange(slicer: Slicer, sprites: readonly Rect[], cursor: Rect): void {
  step(slicer, () => {
    slicer.adopt({ rows: inRows(sprites) });
    showPicks(
      slicer,
      slicer.state.picked.filter((pick) => sprites.some((sprite) => sameRect(sprite, pick))),
    );
    moveCursor(slicer, cursor);
  });
}

export function merge(slicer: Slicer, parts: readonly Rect[]): void {
  if (!isLoose(slicer.state) || parts.length < 2) return;
  const sprites = framesOf(slicer.state);
  const chosen = new Set(parts.map((part) => sprites.findIndex((sprite) => sameRect(sprite, part))));
  rearrange(slicer, mergeSprites(sprites, chosen), parts.reduce(union));
}

/** The picked sprites, or else the one at the cursor and the next in its row. */
export function partsToMerge({ cut, picked, cursor }: Handwork & { cursor?: Rect }): readonly Rect[] {
  if (picked.length > 1 || !cursor) return picked;
  const row = cut?.rows.find((frames) => frames.some((each) => sameRect(each, cursor))) ?? [];
  const index = row.findIndex((each) => sameRect(each, cursor));
  return row.slice(index, index + 2);
}

export function split(slicer: Slicer, sprite: Rect | undefined): void {
  const { editor, image, state } = slicer;
  if (!isLoose(state) || !sprite) return;
  slicer.splitting.start(
    (job) => editor.call('splitInImage', { job, image, ...state.background, sprite }),
    ([first, second]) => {
      const sprites = framesOf(slicer.state);
      const others = sprites.filter((each) => !sameRect(each, sprite));
      if (!first || !second) slicer.set({ warnings: [{ key: 'slice.cannotSplit' }] });
      else if (others.length < sprites.length) rearrange(slicer, [...others, first, second], first);
    },
    (error) => slicer.set({ warnings: [reportOf(error).cause] }),
  );
}
