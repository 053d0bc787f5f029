// Artists lay a row's poses on one line, and then the sheet itself tells how high each one is, jumps and bobs
// included. A packer lays them by their edges or anywhere, and then it tells nothing.
import { median, quantile } from '../../basics/quantile';
import type { Figure } from './figure';
import { movesOf, runsOf, turnsIn } from './sequences';

/** In shares of a body's size. */
const LEAST_JUMP = 1 / 3;
const WOBBLE = 1 / 8;
const SHARPEST_BEND = 1 / 2;

/** Fewer poses cannot show a curve. */
const LEAST_POSES = 4;

/** The lines of a figure, counted from the `origin` that it has in common with its row. */
interface Levels {
  readonly origin: number;
  readonly top: number;
  readonly spot: number;
  readonly ground: number;
  readonly bottom: number;
  readonly size: number;
}

const levelsOf = ({ art, spot, ground, size }: Figure, origin: number): Levels => ({
  origin,
  top: art.y - origin,
  spot: spot.y - origin,
  ground: ground - origin,
  bottom: art.y + art.height - origin,
  size,
});

const inCells = (figures: readonly Figure[]) => figures.map((figure) => levelsOf(figure, figure.cell.y));

/** For each figure, the line of the sheet that the character would stand on. */
export const rowBaselinesOf = (figures: readonly Figure[]): number[] =>
  runsOf(figures, isInRow).flatMap((row) => {
    // Poses from all over an atlas may lie in a telling way by chance.
    const isInOrder = turnsIn(movesOf(row.map(({ art }) => art.x))) === 0;
    return isInOrder ? linesUnder(row.map((figure) => levelsOf(figure, 0))) : row.map(({ ground }) => ground);
  });

/** The same for figures in equal cells, which are as one row however they lie. */
export const cellBaselinesOf = (figures: readonly Figure[]): number[] => linesUnder(inCells(figures));

/** How far down equal cells the character stands. */
export const floorInCells = (figures: readonly Figure[]): number => floorOf(inCells(figures));

/** A jump may clear the pose before it, but only as the row goes on to the right. */
function isInRow({ art: before }: Figure, { art }: Figure): boolean {
  const gap = Math.max(before.y - art.y - art.height, art.y - before.y - before.height);
  return gap < (art.x > before.x ? art.height / 2 : -art.height / 2);
}

function linesUnder(row: readonly Levels[]): number[] {
  const baseline = baselineOf(row);
  return row.map(({ origin, ground }) => origin + (baseline ?? ground));
}

function baselineOf(row: readonly Levels[]): number | undefined {
  const floor = floorOf(row);
  if (isPacked(row, floor)) return undefined;
  if (mostStand(row, floor)) return floor;
  if (row.length < LEAST_POSES) return undefined;
  if (isJump(row)) return lowestOf(row)[0]?.ground;
  return isSteadierAsLaid(row) ? floor : undefined;
}

/** The lowest line that several stand on, or else where those stand whose bodies are lowest. */
function floorOf(row: readonly Levels[]): number {
  const grounds = row.map(({ ground }) => ground).sort((a, b) => b - a);
  const shared = grounds.find((ground, index) => ground === grounds[index + 1]);
  if (shared !== undefined && shared >= median(grounds)) return shared;
  return median(lowestOf(row).map(({ ground }) => ground));
}

function lowestOf(row: readonly Levels[]): Levels[] {
  const lowest = quantile(
    row.map(({ spot }) => spot),
    1,
  );
  return row.filter(({ spot, size }) => lowest - spot <= WOBBLE * size);
}

const spreadOf = (values: readonly number[]): number => quantile(values, 1) - quantile(values, 0);

/** The rectangles are in line by their tops, middles or bottoms, or swords and arcs rest on the floor as feet do. */
function isPacked(row: readonly Levels[], floor: number): boolean {
  const isInLine = (share: number) =>
    spreadOf(row.map(({ top, bottom }) => top + share * (bottom - top))) < 1;
  const propped = row.filter(({ ground, bottom }) => bottom === floor && ground < bottom);
  return [0, 0.5, 1].some(isInLine) || propped.length >= 2;
}

function mostStand(row: readonly Levels[], floor: number): boolean {
  const standing = row.filter(({ ground }) => ground === floor).length;
  const hasLower = row.some(({ ground }) => ground > floor);
  return standing >= Math.max(row.length / 2, hasLower ? 3 : 2);
}

/** As in a run, where the feet leave the ground and the body hardly moves. */
function isSteadierAsLaid(row: readonly Levels[]): boolean {
  const travelOf = (places: number[]) => movesOf(places).reduce((sum, move) => sum + Math.abs(move), 0);
  return travelOf(row.map(({ spot }) => spot)) < travelOf(row.map(({ spot, ground }) => spot - ground));
}

/** The body rises well clear of the ground, once, and either rests at its lowest or flies smoothly. */
function isJump(row: readonly Levels[]): boolean {
  const size = median(row.map((levels) => levels.size));
  const spots = row.map(({ spot }) => spot);
  if (spreadOf(spots) < LEAST_JUMP * size) return false;
  const moves = movesOf(spots).map((move) => (Math.abs(move) > WOBBLE * size ? move : 0));
  const isSmooth = movesOf(moves).every((bend) => Math.abs(bend) <= SHARPEST_BEND * size);
  return turnsIn(moves) <= 1 && (isSmooth || lowestOf(row).length >= 2);
}
