// A sheet with no grid is read as a page: first what is drawn on it to help the reader, then the sprites.
import type { Rect } from '../../basics/geometry';
import type { InkedSheet } from '../ink';
import { inRows } from '../sprites/arrange';
import { assemble } from '../sprites/assemble';
import type { Blob } from '../sprites/blobs';
import { normsOf, type Norms, type Sprite } from '../sprites/norms';
import { separateTouching } from '../sprites/touching';
import { setAside } from './asides';
import { findCells } from './cells';
import { liftDashes } from './dashes';
import { dividedBy, liftRules } from './rules';

export interface Layout {
  /** The frames in reading order: drawn boxes, and the `sprites` that are in none. */
  readonly rows: readonly (readonly Rect[])[];
  readonly sprites: readonly Sprite[];
  /** The pieces that were cut out of larger ones. */
  readonly parted: ReadonlySet<Blob>;
  readonly captions: readonly Rect[];
  readonly ignored: readonly Rect[];
  readonly areDivided: (a: Rect, b: Rect) => boolean;
  readonly norms: Norms;
}

export function layoutOf(inked: InkedSheet): Layout {
  const { sheet, blobs, rules: solid } = liftRules(inked);
  const { dashed, rest: undashed } = liftDashes(blobs);
  const rules = [...solid, ...dashed];
  const { art, captions, ignored } = setAside(sheet, undashed);

  const norms = normsOf(sheet, art);
  const areDivided = dividedBy(rules);
  const { cells, rest } = findCells(sheet, rules, art, norms);
  const { pieces, parted } = separateTouching(sheet, rest, norms);
  const sprites = assemble(pieces, norms, areDivided);
  return {
    rows: inRows([...cells, ...sprites]),
    sprites,
    parted,
    captions,
    ignored,
    areDivided,
    norms,
  };
}

/** Most of the frames are boxes that the artist drew. */
export const isBoxed = ({ rows, sprites }: Layout): boolean => rows.flat().length > 2 * sprites.length;
