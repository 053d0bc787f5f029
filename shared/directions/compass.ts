// The files of a move's directions, and which of them shows each way.
import type { Frame } from '../animation/model';
import type { Point, Rect } from '../basics/geometry';
import { foldName } from '../basics/paths';
import { buildRig, type Troupe } from '../character/rig/build-rig';
import { turnaroundsOf } from '../character/guess/directions';
import { DIRECTIONS, filesIn, looksOf, type Direction, type Look } from '../character/model';
import { nearest, POINTING } from '../character/rules/facing';
import { Schedule } from '../engine/schedule';

/** One point of the compass. */
export interface Bearing {
  readonly direction: Direction;
  readonly file: string;
  readonly isMirrored: boolean;
  /** No art faces this way, so the rules show the nearest, or one keyframe of the walk. */
  readonly isStandIn: boolean;
  /** Its part of the compass, in shares of the whole. */
  readonly area: Rect;
}

/** The directions that a file is one of, if it is. */
export function lookAround({ character, clips }: Troupe, file: string): Look | undefined {
  const holdsIt = (look: Look) =>
    DIRECTIONS.some((direction) => look[direction] !== undefined) &&
    filesIn(look).some((each) => foldName(each) === foldName(file));
  const byName = () => turnaroundsOf([...clips.keys()], character.view).map(({ look }) => look);
  return looksOf(character).find(holdsIt) ?? byName().find(holdsIt);
}

/** The way that each file's art faces. */
export function pointingsOf(look: Look, facesLeft: boolean): Map<string, Point> {
  const pointings = new Map<string, Point>();
  for (const direction of [...DIRECTIONS, 'any'] as const) {
    const [file, side] = [look[direction], facesLeft ? POINTING.left : POINTING.right];
    if (file !== undefined && !pointings.has(file))
      pointings.set(file, direction === 'any' ? side : POINTING[direction]);
  }
  return pointings;
}

const isDiagonal = ({ x, y }: Point): boolean => x !== 0 && y !== 0;

/** The compass that has room for these, and the size of each of its parts. */
function roseOf(pointings: readonly Point[]) {
  if (pointings.every(({ y }) => y === 0)) return { has: ({ y }: Point) => y === 0, width: 1 / 2, height: 1 };
  if (pointings.every(isDiagonal)) return { has: isDiagonal, width: 1 / 2, height: 1 / 2 };
  if (pointings.some(isDiagonal)) return { has: () => true, width: 1 / 3, height: 1 / 3 };
  return { has: (each: Point) => !isDiagonal(each), width: 1 / 3, height: 1 / 2 };
}

/** What the rules show for each way that a character can face, clockwise. */
export function bearingsOf({ character, clips }: Troupe, look: Look): Bearing[] {
  // Which file shows depends only on whether it has a keyframe.
  const firsts = new Map(
    [...clips].map(([file, clip]) => [file, { ...clip, keyframes: clip.keyframes.slice(0, 1) }]),
  );
  const role = look === character.roles.idle ? 'idle' : 'walk';
  const roles = role === 'idle' ? character.roles : { walk: look };
  const troupe = { character: { ...character, roles, moves: [] }, clips: firsts, effects: new Map() };
  const aspects = buildRig(troupe, { rate: 1 }).roles[role];
  const own = new Set(filesIn(look).map(foldName));
  if (!aspects.some(({ clip }) => own.has(foldName(clip.file)))) return [];
  const { has, width, height } = roseOf(aspects.map(({ pointing }) => pointing));
  return DIRECTIONS.flatMap((direction) => {
    const { x, y } = POINTING[direction];
    const aspect = has({ x, y }) && nearest(aspects, { x, y, side: x < 0 ? -1 : 1 });
    if (!aspect) return [];
    const { pointing, clip, mirrored } = aspect;
    return {
      direction,
      file: clip.file,
      isMirrored: mirrored,
      isStandIn: pointing.x !== x || pointing.y !== y || !own.has(foldName(clip.file)),
      area: { x: ((x + 1) / 2) * (1 - width), y: ((y + 1) / 2) * (1 - height), width, height },
    };
  });
}

/** The keyframe of another direction that shows while number `index` of `open` does, `time` seconds in. */
export function keyframeInStep<Each extends Frame>(
  open: readonly Frame[],
  { index, time }: { index: number; time: number },
  { keyframes, loop }: { keyframes: readonly Each[]; loop: boolean },
): Each | undefined {
  const [theirs, ours] = [Schedule.of(keyframes), Schedule.of(open)];
  const isInStep =
    theirs.startOf(index) === ours.startOf(index) && keyframes[index]?.time === open[index]?.time;
  return keyframes[
    isInStep ? index : theirs.indexAt(loop && theirs.duration > 0 ? time % theirs.duration : time)
  ];
}
