// The keys of the slice view's sheet. It is a dialog, so the window's own commands do not reach it.
import { clamp, sameRect, type Point, type Rect } from '#shared/basics/geometry';
import type { CommandId } from '#shared/commands/catalog';
import { commandFor } from '#shared/commands/keys';
import {
  merge,
  moveCursor,
  partsToMerge,
  pickAll,
  setPicks,
  split,
  travelInSlicer,
  withPick,
} from './handwork';
import type { SlicePainter } from './slice-painter';
import { framesOf, isCut, type SliceState } from './state';

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Left and right go as one reads. Up and down go to the nearest frame of the next row. */
function neighborOf(state: SliceState, { x, y }: Point): Rect | undefined {
  const { cursor, cut } = state;
  const frames = framesOf(state);
  if (!cursor || !cut) return frames[0];
  const isCursor = (frame: Rect) => sameRect(frame, cursor);
  if (x !== 0) return frames[clamp(frames.findIndex(isCursor) + x, 0, frames.length - 1)];
  const row = cut.rows[cut.rows.findIndex((each) => each.some(isCursor)) + y] ?? [cursor];
  const distance = (frame: Rect) => Math.abs(frame.x + frame.width / 2 - cursor.x - cursor.width / 2);
  return row.reduce((best, frame) => (distance(frame) < distance(best) ? frame : best));
}

/** With Shift, the frames passed are picked. */
function walk(painter: SlicePainter, direction: Point, picks: boolean): void {
  const { slicer } = painter;
  const { cursor, picked } = slicer.state;
  const next = neighborOf(slicer.state, direction);
  if (!next || !isCut(slicer.state)) return;
  if (picks) setPicks(slicer, withPick(withPick(picked, cursor ?? next), next));
  moveCursor(slicer, next);
  painter.reveal(next);
}

/** What a chord does, if anything. Zoom, undo and the like have the keys that they have in the window. */
export function actionFor(painter: SlicePainter, chord: string): (() => void) | undefined {
  const { slicer } = painter;
  const arrow = ARROWS[chord.replace('Shift+', '')];
  if (arrow) return () => walk(painter, arrow, chord.startsWith('Shift+'));
  if (chord === 'M') return () => merge(slicer, partsToMerge(slicer.state));
  if (chord === 'S') return () => split(slicer, slicer.state.cursor);
  const commands: Partial<Record<CommandId, () => void>> = {
    zoomIn: () => painter.zoomBy(1),
    zoomOut: () => painter.zoomBy(-1),
    zoomToFit: () => painter.zoomToFit(),
    undo: () => travelInSlicer(slicer, 'past'),
    redo: () => travelInSlicer(slicer, 'future'),
    selectAll: () => pickAll(slicer),
    delete: () => slicer.state.picked.length > 0 && setPicks(slicer, slicer.state.picked.slice(0, -1)),
  };
  const id = commandFor(chord, undefined, slicer.editor.isMac);
  return id && commands[id];
}
