import { rectOf, type Rect } from '../../basics/geometry';
import type { Reading } from '../cut';
import { doubtsIn } from './doubts';
import { findMoves } from './groups';
import type { Layout } from './layout';

/** A page's frames as plain data, with the animations that they seem to make and the doubts about them. */
export function readingOf(layout: Layout): Reading {
  const numbers = new Map(layout.rows.flat().map((frame, index) => [frame, index]));
  const numbered = (frames: readonly Rect[]) => frames.flatMap((frame) => numbers.get(frame) ?? []);
  return {
    rows: layout.rows.map((row) => row.map(rectOf)),
    groups: findMoves(layout)
      .map((move) => ({ ...move, frames: numbered(move.frames) }))
      .sort((a, b) => (a.frames[0] ?? 0) - (b.frames[0] ?? 0)),
    ignored: layout.ignored,
    doubtful: numbered(doubtsIn(layout)).sort((a, b) => a - b),
  };
}
