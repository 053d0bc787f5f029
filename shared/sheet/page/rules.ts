// Rules are the thin straight lines of a page: dividers, ground lines, and the sides of frames.
import { union, type Rect } from '../../basics/geometry';
import type { InkedSheet } from '../ink';
import { countableBlobs, findBlobs, typicalOf, type Blob } from '../sprites/blobs';
import { Nearby } from '../sprites/nearby';
import { gapAcross, gapDown } from '../sprites/spacing';
import { findLines, mayHoldLine, withoutLines, type Line } from './lines';

/** A line this many times as long as a typical sprite is no spear or beam. */
const LONG = 2.5;
/** A line with no more than this share against any art stands by itself. */
const ALONE = 0.02;
/** With this many lines that end in others, the sheet is drawn in outlined boxes, however small. */
const LEAST_OUTLINES = 12;

export interface Ruled {
  readonly rules: readonly Rect[];
  /** The sheet without them, and its blobs. */
  readonly sheet: InkedSheet;
  readonly blobs: readonly Blob[];
}

export function liftRules(sheet: InkedSheet): Ruled {
  const blobs = findBlobs(sheet);
  const lines = blobs.some((blob) => mayHoldLine(sheet, blob)) ? findLines(sheet) : [];
  const unruled = { rules: [], sheet, blobs };
  if (lines.length === 0) return unruled;
  // Until the lines are gone, there is no telling how large a sprite is.
  const bare = withoutLines(sheet, lines);
  const typical = typicalOf(countableBlobs(bare.left));
  const rules = typical ? rulesAmong(lines, typical) : [];
  if (rules.length === 0) return unruled;
  const lifted = rules.length === lines.length ? bare : withoutLines(sheet, rules);
  return { rules, sheet: lifted.sheet(), blobs: findBlobs(lifted.left) };
}

function rulesAmong(lines: readonly Line[], typical: Rect): Line[] {
  const nearby = new Nearby(lines);
  const crossing = (line: Line) =>
    nearby.around(line, 0).filter((other) => other.isUpright !== line.isUpright);
  const spans = (line: Line) => line.length / (line.isUpright ? typical.height : typical.width);
  const isRule = (line: Line) =>
    line.length >= LONG * Math.max(typical.width, typical.height) ||
    (spans(line) >= 1 &&
      ((!line.isHeld && line.free >= 1 - ALONE) || crossing(line).some((other) => spans(other) >= 1)));
  const outlines = lines.filter((line) => crossing(line).length >= 2);
  const rules = new Set([...lines.filter(isRule), ...(outlines.length >= LEAST_OUTLINES ? outlines : [])]);
  for (const rule of rules) for (const branch of crossing(rule)) rules.add(branch);
  return [...rules];
}

/** A test of whether a rule runs between two areas. */
export function dividedBy(rules: readonly Rect[]): (a: Rect, b: Rect) => boolean {
  const nearby = new Nearby(rules);
  const runsBetween = (rule: Rect, a: Rect, b: Rect) =>
    rule.width < rule.height
      ? gapAcross(a, b) > 0 && a.x < rule.x !== b.x < rule.x
      : gapDown(a, b) > 0 && a.y < rule.y !== b.y < rule.y;
  return (a, b) => rules.length > 0 && nearby.around(union(a, b), -1).some((rule) => runsBetween(rule, a, b));
}
