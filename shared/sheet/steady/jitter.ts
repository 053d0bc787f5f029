// In equal cells, art moves because the artist meant it or because it was badly placed. What is meant is a move
// of the body over its feet, a move now and then, or a smooth one. Jitter moves the whole pose, to and fro.
import type { Point } from '../../basics/geometry';
import { median, quantile } from '../../basics/quantile';
import type { Figure, Step } from './figure';
import { movesOf, pairsOf, shareOf, turnsIn } from './sequences';

/** A slip of more than this share of a body's size, and than a pixel, is plain to see. */
const PLAIN_SLIP = 1 / 14;
/** Shares of a clip's steps. */
const SLIPPING = { onGrid: 0.5, offGrid: 0.3 };
const TURNING = 0.27;
/** With fewer of its poses on the lowest line, a clip is not hopping but has no floor. */
const LEAST_STANDING = 0.45;

/** How far a whole pose moved in its cell. */
interface Slip extends Point {
  readonly hasSameFeet: boolean;
}

export const plainSlipOf = (size: number): number => Math.max(1, PLAIN_SLIP * size);

/** Along which axes a clip in equal cells jitters. */
export function jitterOf(figures: readonly Figure[], steps: readonly Step[]): Record<keyof Point, boolean> {
  const slips = steps.map(slipOf);
  if (isShaken(slips)) return { x: true, y: true };

  const [across, down] = [slips.map(({ x }) => x), slips.map(({ y }) => y)];
  // Cells on a grid were drawn that way, and get the benefit of the doubt. Others were typed or dragged.
  const wavers = isOnGrid(figures)
    ? isErratic(across) && slips.some(({ x, hasSameFeet }) => Math.abs(x) > (hasSameFeet ? 0 : 1))
    : shareOf(across, Boolean) >= SLIPPING.offGrid && turnsIn(across) > 0;
  const grounds = figures.map(({ ground, cell }) => ground - cell.y);
  const lowest = quantile(grounds, 1);
  const hasFloor = shareOf(grounds, (ground) => ground === lowest) >= LEAST_STANDING;
  const plain = plainSlipOf(median(figures.map(({ size }) => size)));
  return {
    x: wavers || drifts(across) || skids(slips, plain),
    y: (!hasFloor && isErratic(down)) || drifts(down),
  };
}

function slipOf({ from, to, isSure, planted }: Step): Slip {
  if (!isSure) return { x: 0, y: 0, hasSameFeet: false };
  /** The part that a move of the body has in common with another. */
  const along = (axis: keyof Point, other: number) => {
    const cell = to.cell[axis] - from.cell[axis];
    return median([0, to.spot[axis] - from.spot[axis] - cell, other - cell]);
  };
  return {
    x: along('x', planted ?? to.middle.x - from.middle.x),
    y: along('y', to.ground - from.ground),
    hasSameFeet: planted !== undefined,
  };
}

/** To and fro along both axes at once. */
function isShaken(slips: readonly Slip[]): boolean {
  const [across, down] = [turnsIn(slips.map(({ x }) => x)), turnsIn(slips.map(({ y }) => y))];
  // A jump turns once.
  const isToAndFro = down >= TURNING * slips.length && across + down >= Math.max(2, slips.length / 2);
  return isToAndFro && shareOf(slips, ({ x, y }) => x !== 0 && y !== 0) >= SLIPPING.onGrid;
}

const isErratic = (slips: readonly number[]): boolean =>
  shareOf(slips, Boolean) >= SLIPPING.onGrid && turnsIn(slips) >= Math.max(2, TURNING * slips.length);

/** The same slip at every step, as when the cells have the wrong pitch. */
const drifts = (slips: readonly number[]): boolean =>
  slips.length >= 3 && slips.every((slip) => slip !== 0 && slip === slips[0]);

/**
 * The same feet slip plainly, and straight back, if only as the clip starts again.
 * A clip that is long enough to hold a recoil must come back to the very pixel.
 */
function skids(slips: readonly Slip[], plain: number): boolean {
  const home = {
    x: -slips.reduce((sum, { x }) => sum + x, 0),
    hasSameFeet: slips.every((slip) => slip.hasSameFeet),
  };
  const isPlain = ({ x, hasSameFeet }: typeof home) => hasSameFeet && Math.abs(x) > plain;
  return pairsOf([home, ...slips, home]).some(
    ([out, back]) =>
      isPlain(out) && isPlain(back) && (slips.length <= 3 ? out.x * back.x < 0 : out.x === -back.x),
  );
}

const isOnGrid = (figures: readonly Figure[]): boolean =>
  (['x', 'y'] as const).every((axis) => {
    const gaps = movesOf([...new Set(figures.map(({ cell }) => cell[axis]))].sort((a, b) => a - b));
    const pitch = quantile(gaps, 0);
    return gaps.every((gap) => gap % pitch === 0);
  });
