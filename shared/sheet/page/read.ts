// A sheet with no grid is read as a page: first what is drawn on it to help the reader, then the sprites.
import { rectOf, type Rect } from '../../basics/geometry';
import { plainReading, type Reading } from '../cut';
import type { InkedSheet } from '../ink';
import { inRows } from '../sprites/arrange';
import { assemble } from '../sprites/assemble';
import { findBlobs, typicalOf } from '../sprites/blobs';
import { Nearby } from '../sprites/nearby';
import { normsOf } from '../sprites/norms';
import { separateTouching } from '../sprites/touching';
import { setAside } from './asides';
import { findCells } from './cells';
import { liftDashes } from './dashes';
import { isDoubtful } from './doubts';
import { findMoves } from './groups';
import { dividedBy, liftRules } from './rules';

export interface Page {
  readonly reading: Reading;
  /** Most of its frames are boxes that the artist drew. */
  readonly isBoxed: boolean;
}

export function readPage(inked: InkedSheet): Page {
  const { sheet, rules: solid } = liftRules(inked);
  const { dashed, rest: blobs } = liftDashes(findBlobs(sheet));
  const rules = [...solid, ...dashed];
  const { art, captions, ignored } = setAside(sheet, blobs);
  const typical = typicalOf(art);
  if (!typical) return { reading: { ...plainReading({ rows: [] }), ignored }, isBoxed: false };

  const norms = normsOf(sheet, art, typical);
  const areDivided = dividedBy(rules);
  const { cells, rest } = findCells(sheet, rules, art, norms);
  const { pieces, parted } = separateTouching(sheet, rest, norms);
  const sprites = assemble(pieces, norms, areDivided);

  const rows = inRows([...cells, ...sprites]);
  const frames = rows.flat();
  const numbers = new Map(frames.map((frame, index) => [frame, index]));
  const numbered = (list: readonly Rect[]) => list.flatMap((frame) => numbers.get(frame) ?? []);
  const nearby = new Nearby(sprites);
  const doubtful = sprites.filter((sprite) => parted.has(sprite.body) || isDoubtful(sprite, nearby, norms));
  const reading = {
    rows: rows.map((row) => row.map(rectOf)),
    groups: findMoves(frames, { captions, areDivided }, norms)
      .map((move) => ({ ...move, frames: numbered(move.frames) }))
      .sort((a, b) => (a.frames[0] ?? 0) - (b.frames[0] ?? 0)),
    ignored,
    doubtful: numbered(doubtful).sort((a, b) => a - b),
  };
  return { reading, isBoxed: cells.length > sprites.length };
}
