// What differs between the games that load Animation XML.
import type { Dialect, Spelling } from './model';

export const MOMENTS = ['reached', 'passed'] as const;

/** How a game counts a keyframe's time. */
export interface GameRule extends Pick<Spelling, 'timeUnit'> {
  /** It goes to the next keyframe once its sum has reached the time, or only once it has passed it. */
  readonly movesOn: (typeof MOMENTS)[number];
}

export interface Engine extends Spelling, GameRule {
  /** The folder where texture paths start, from the game's root. With null, each file's own. */
  readonly pathsStart: string | null;
  /** Otherwise its code chooses one sheet for a character, whatever the files say. */
  readonly readsTexturePath: boolean;
  /**
   * It plays animations with `keyreel.h`: each keyframe at its own size around its pivot, with the animation's own
   * sheet and colour key. Otherwise it stretches every keyframe over one quad.
   */
  readonly knowsPivots: boolean;
}

const STANDARD: Engine = {
  dialect: 'standard',
  timeUnit: 'seconds',
  movesOn: 'reached',
  pathsStart: null,
  readsTexturePath: false,
  knowsPivots: false,
};

/** The engine that each dialect usually comes with. */
export const ENGINES: Readonly<Record<Dialect, Engine>> = {
  standard: STANDARD,
  fork: { ...STANDARD, dialect: 'fork' },
  sister: {
    dialect: 'sister',
    timeUnit: 'milliseconds',
    movesOn: 'passed',
    pathsStart: '.',
    readsTexturePath: true,
    knowsPivots: false,
  },
};

/** Whether the game draws an animation from the sheet that its file names, with no change to its code. */
export const followsSheetOfFile = ({ readsTexturePath, knowsPivots }: Engine): boolean =>
  readsTexturePath || knowsPivots;

/** No game shows a typical keyframe for this many seconds, and few for fewer milliseconds. */
export const LEAST_MILLISECONDS = 10;

export const unitsPerSecond = ({ timeUnit }: Pick<Spelling, 'timeUnit'>): number =>
  timeUnit === 'milliseconds' ? 1000 : 1;

/** What a file of this dialect means in a game. One that the game cannot load keeps its usual meaning. */
export const spellingIn = (engine: Engine | undefined, dialect: Dialect): Spelling => ({
  dialect,
  timeUnit: (engine?.dialect === dialect ? engine : ENGINES[dialect]).timeUnit,
});
