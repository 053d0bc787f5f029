import type { FiredEvent } from '#shared/character/play/run';
import type { Cast } from '#shared/project/cast';
import type { Dummy } from './dummy';
import type { StageView } from './entering';
import { NO_SCORE, type Score } from './fight';

/** What the panels show of a play-test. What changes in every update is read from its run instead. */
export interface SessionState extends StageView {
  readonly cast: Cast;
  readonly dummy: Dummy;
  /** Whether the player's game does. */
  readonly knowsPivots: boolean;
  readonly score: Score;
  readonly mode: 'live' | 'recording' | 'replaying';
  readonly isPaused: boolean;
  readonly speed: number;
  readonly hasGamepad: boolean;
  readonly log: readonly (FiredEvent & { readonly id: number })[];
}

export const isOnOneQuad = ({ asAuthored, knowsPivots }: SessionState): boolean =>
  !asAuthored && !knowsPivots;

export const FIRST_STATE: Omit<SessionState, 'cast' | 'dummy' | 'knowsPivots'> = {
  score: NO_SCORE,
  mode: 'live',
  isPaused: false,
  speed: 1,
  asAuthored: false,
  showsBoxes: false,
  showsOverlay: true,
  showsMoves: false,
  hasGamepad: false,
  log: [],
};
