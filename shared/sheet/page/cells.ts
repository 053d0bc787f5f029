// Where boxes are drawn, filled or in outline, they are the frames, unless they hold whole rows of sprites.
import { bottomOf, rectBetween, rightOf, sameSize, wholeOf, type Rect } from '../../basics/geometry';
import type { InkedSheet } from '../ink';
import { massOf, type Blob } from '../sprites/blobs';
import { Nearby } from '../sprites/nearby';
import { isPose, type Norms } from '../sprites/norms';
import { gapAcross, gapDown, shareInside } from '../sprites/spacing';

/** Outlines are the frames if they set this share of the art apart. Dividers set a lone pose apart now and then. */
const OUTLINED_SHARE = 0.5;
/** How far an outline may lie from its art, in sides of a typical sprite. */
const REACH = 2;

/** A box this many times as wide as high, with as many things in it, holds a row, however small they are. */
const STRIP = 3;
const SMALL_SPRITE = 1 / 20;

export interface Cells {
  /** The boxes that hold one frame each. */
  readonly cells: readonly Rect[];
  /** The art that lies in none of them. */
  readonly rest: readonly Blob[];
}

export function findCells(
  sheet: InkedSheet,
  rules: readonly Rect[],
  art: readonly Blob[],
  norms: Norms,
): Cells {
  const outlined = fill(outlinesAround(art, rules, wholeOf(sheet), norms), art, norms);
  const isOutlined = massOf(outlined.rest) <= (1 - OUTLINED_SHARE) * massOf(art);
  return isOutlined ? outlined : fill(sheet.boxes ?? [], art, norms);
}

function fill(boxes: readonly Rect[], art: readonly Blob[], norms: Norms): Cells {
  if (boxes.length === 0) return { cells: [], rest: art };
  const nearby = new Nearby(art);
  const taken = new Set<Blob>();
  const cells = boxes.filter((box) => {
    const pieces = nearby.around(box, -1).filter((blob) => !taken.has(blob) && shareInside(blob, box) === 1);
    const heaviest = { mass: pieces.reduce((most, { mass }) => Math.max(most, mass), 0) };
    const poses = pieces.filter(
      (piece) => isPose(piece, heaviest) && (isPose(piece, norms) || 2 * piece.height > box.height),
    ).length;
    // Two may be a pose and its effect, if other boxes are as large.
    const hasTwin = () => boxes.some((other) => other !== box && sameSize(other, box));
    const isStrip =
      box.width > STRIP * box.height &&
      pieces.filter(({ mass }) => mass >= SMALL_SPRITE * heaviest.mass).length > STRIP;
    if (pieces.length === 0 || (isStrip && !hasTwin()) || poses > 2 || (poses === 2 && !hasTwin()))
      return false;
    for (const piece of pieces) taken.add(piece);
    return true;
  });
  return { cells, rest: art.filter((blob) => !taken.has(blob)) };
}

/** The spaces that rules enclose around the art. The edge of the sheet may stand in for two of the four. */
function outlinesAround(art: readonly Blob[], rules: readonly Rect[], edge: Rect, norms: Norms): Rect[] {
  if (rules.length === 0) return [];
  const nearby = new Nearby(rules);
  const reach = REACH * norms.side;
  const outlines = new Map<string, Rect>();
  for (const blob of art) {
    const near = nearby.around(blob, reach);
    const upright = near.filter((rule) => rule.width < rule.height && -gapDown(rule, blob) === blob.height);
    const level = near.filter((rule) => rule.width > rule.height && -gapAcross(rule, blob) === blob.width);
    const left = Math.max(0, ...upright.map(rightOf).filter((x) => x <= blob.x));
    const top = Math.max(0, ...level.map(bottomOf).filter((y) => y <= blob.y));
    const right = Math.min(edge.width, ...upright.map(({ x }) => x).filter((x) => x >= rightOf(blob)));
    const bottom = Math.min(edge.height, ...level.map(({ y }) => y).filter((y) => y >= bottomOf(blob)));
    const isClosed =
      Math.max(blob.x - left, blob.y - top, right - rightOf(blob), bottom - bottomOf(blob)) <= reach;
    if (isClosed && upright.length > 0 && level.length > 0) {
      outlines.set(
        [left, top, right, bottom].join(),
        rectBetween({ x: left, y: top }, { x: right, y: bottom }),
      );
    }
  }
  return [...outlines.values()];
}
