// The commands of the slice view. It is a dialog, so only those that it has a handler for reach it.
import { Merge, Split } from 'lucide-react';
import { clamp, sameRect, type Point, type Rect } from '#shared/basics/geometry';
import type { Direction } from '#shared/editing/history';
import type { Context } from '../../core/contexts';
import type { Handler } from '../../core/handler';
import type { ViewContext } from '../../core/use-command';
import {
  merge,
  moveCursor,
  partsToMerge,
  pickAll,
  setPicks,
  split,
  toggleAtCursor,
  travelInSlicer,
  withPick,
} from './handwork';
import type { SlicePainter } from './slice-painter';
import type { Slicer } from './slicer';
import { framesOf, isCut, type SliceState } from './state';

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

interface WaysOut {
  create(): void;
  dismiss(): void;
}

export function slicerCommands(painter: SlicePainter, ways: WaysOut): ViewContext<'slicer'> {
  const { slicer } = painter;
  const dialogs = slicer.editor.state.modals.length;
  const walking = (x: number, y: number): Handler => ({
    run: (_editor, { shift }) => walk(painter, { x, y }, shift),
  });
  const travelling = (direction: Direction): Handler => ({
    run: () => travelInSlicer(slicer, direction),
    isEnabled: () => slicer.state.history[direction].length > 0,
  });
  return {
    id: 'slicer',
    // Not while a question lies on top of it.
    holds: ({ modals }) => modals.length === dialogs,
    commands: {
      frameLeft: walking(-1, 0),
      frameRight: walking(1, 0),
      frameAbove: walking(0, -1),
      frameBelow: walking(0, 1),
      pickFrame: { run: () => toggleAtCursor(slicer) },
      mergeSprites: {
        icon: Merge,
        run: () => merge(slicer, partsToMerge(slicer.state)),
        isEnabled: () => partsToMerge(slicer.state).length >= 2,
      },
      splitSprite: {
        icon: Split,
        run: () => split(slicer, slicer.state.cursor),
        isEnabled: () => slicer.state.cursor !== undefined,
      },
      createAnimations: { run: () => ways.create() },
      cancel: { run: () => ways.dismiss() },
      undo: travelling('past'),
      redo: travelling('future'),
      selectAll: { run: () => pickAll(slicer) },
      delete: {
        run: () => setPicks(slicer, slicer.state.picked.slice(0, -1)),
        isEnabled: () => slicer.state.picked.length > 0,
      },
      zoomIn: { run: () => painter.zoomBy(1) },
      zoomOut: { run: () => painter.zoomBy(-1) },
      zoomToFit: { run: () => painter.zoomToFit() },
    },
  };
}

export const eyedropperContext = (slicer: Slicer): Context => ({
  id: 'eyedropper',
  holds: () => true,
  commands: { cancel: { run: () => slicer.set({ isPickingColor: false }) } },
});
