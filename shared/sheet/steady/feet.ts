// The anchor `feet`. Each clip is made steady in itself, and then moved as a whole to agree with those before it.
import { sameSize, type Point, type Rect } from '../../basics/geometry';
import type { InkedSheet } from '../ink';
import type { OnProgress } from '../progress';
import { Exposure } from './exposure';
import { figuresOf, stepBetween } from './figure';
import { plainSlipOf } from './jitter';
import { standsOf, type Stand } from './stands';

export function findFeet<P extends { readonly frame: Rect; readonly art: Rect }>(
  sheet: InkedSheet,
  clips: readonly (readonly P[])[],
  onProgress?: OnProgress,
): Map<P, Point> {
  const lists = clips.map((clip) => [...new Set(clip)]);
  const total = 2 * lists.flat().length;
  let done = 0;
  const onStep = () => onProgress?.(++done / total);
  const exposure = new Exposure();
  const anchors = new Map<P, Point>();
  const models: Model[] = [];

  for (const poses of lists) {
    const stands = standsOf(figuresOf(sheet, poses, exposure, onStep));
    const [first, last] = [stands[0], stands.at(-1)];
    if (!first || !last) continue;
    const known = poses.map((pose) => anchors.get(pose));
    const keepsCells = stands.every((stand) => isSameInCell(stand, first));
    const shift = shiftToShared(stands, known) ?? shiftToAgree([first, last], keepsCells, models, exposure);
    models.push({ ...first, anchor: moved(first.anchor, shift), keepsCells });
    poses.forEach((pose, index) =>
      anchors.set(pose, known[index] ?? moved((stands[index] ?? first).anchor, shift)),
    );
  }
  return anchors;
}

/** The first pose of a clip that has its place. */
interface Model extends Stand {
  /** The clip's cells are equal, and were left as they are. */
  readonly keepsCells: boolean;
}

const moved = (point: Point, shift: Point): Point => ({ x: point.x + shift.x, y: point.y + shift.y });
const between = (from: Point, to: Point): Point => ({ x: to.x - from.x, y: to.y - from.y });
const inCell = ({ cell, anchor }: Stand): Point => between(cell, anchor);

function isSameInCell(a: Stand, b: Stand): boolean {
  const { x, y } = between(inCell(a), inCell(b));
  return x === 0 && y === 0 && sameSize(a.cell, b.cell);
}

/** A pose that an earlier clip shows too has its anchor already, and takes the clip along. */
function shiftToShared(stands: readonly Stand[], known: readonly (Point | undefined)[]): Point | undefined {
  const index = known.findIndex(Boolean);
  const [stand, anchor] = [stands[index], known[index]];
  return stand && anchor && between(stand.anchor, anchor);
}

/** A move begins or ends in the pose that is most like the other moves, so its `ends` are looked for in those. */
function shiftToAgree(
  ends: readonly [Stand, Stand],
  keepsCells: boolean,
  models: readonly Model[],
  exposure: Exposure,
): Point {
  const [first] = ends;
  const sibling = models.find((model) => keepsCells && model.keepsCells && sameSize(model.cell, first.cell));
  const model = sibling ?? models[0];
  if (!model) return { x: 0, y: 0 };

  exposure.clear();
  exposure.add(model, model.spot);
  const matches = ends.map((end) => {
    const spot = exposure.find(end);
    const { isSure, planted } = stepBetween(model, { ...end, spot });
    const x = model.anchor.x + (planted ?? spot.x - model.spot.x) - end.anchor.x;
    return { x, isSure, hasSameFeet: isSure && planted !== undefined };
  });
  const best =
    matches.find(({ hasSameFeet }) => hasSameFeet) ?? matches.find(({ isSure }) => isSure) ?? matches[0];
  const byArt = { x: best?.x ?? 0, y: 0 };
  if (!sibling) return byArt;

  // Steady cells of one size were drawn to agree, unless the same feet plainly stand elsewhere in them.
  const byCell = between(inCell(first), inCell(model));
  const isElsewhere = ({ x, hasSameFeet }: (typeof matches)[number]) =>
    hasSameFeet && Math.max(Math.abs(x - byCell.x), Math.abs(byCell.y)) > plainSlipOf(model.size);
  return matches.every(isElsewhere) ? byArt : byCell;
}
