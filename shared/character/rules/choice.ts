// Which move starts, and whether the one in hand goes on.
import { leastBy } from '../../basics/least-by';
import { isJump, lasts } from '../model';
import type { Intent, Steering } from './intent';
import type { Rig, RigMove } from './rig';
import type { Sprite } from './sprite';

/** The move that a character is making. */
export interface Hand {
  move: RigMove;
  /** By the clock of its `Intent`. */
  readonly since: number;
  /** It has gone on to what it leads into. */
  isLedOn: boolean;
  hasHit: boolean;
  hasJumped: boolean;
  /** An edit has taken it from the character. */
  isGone?: boolean;
}

/** All that the choice looks at. */
export interface Situation {
  readonly rig: Rig;
  readonly intent: Intent;
  readonly steering: Steering;
  readonly pose: Sprite;
  readonly isOnGround: boolean;
  readonly hand?: Hand;
}

export const isSteered = ({ movement }: RigMove): boolean => movement?.kind === 'steered' || isJump(movement);

const fitsPlace = ({ where }: RigMove, { isOnGround }: Situation): boolean =>
  where === 'both' || (where === 'ground') === isOnGround;

const isNextOf = ({ follows }: RigMove, hand: Hand | undefined): boolean =>
  follows !== undefined && follows === hand?.move.name;

/** Of the held and toggled moves that are on, the latest, unless a direction key came later still. */
export function stanceIn(now: Situation): RigMove | undefined {
  const { rig, intent, steering, hand } = now;
  const stances = rig.moves.filter(
    (move) =>
      lasts(move) &&
      intent.since(move) >= (isSteered(move) ? 1 : Math.max(steering.since, 1)) &&
      (move === hand?.move || (fitsPlace(move, now) && (move.follows === undefined || isNextOf(move, hand)))),
  );
  return leastBy(stances, (move) => -intent.since(move));
}

const cancelsInto = (name: string, { pose, hand }: Situation): boolean =>
  pose.keyframe?.cancels.some(({ into, onHit }) => into === name && (!onHit || hand?.hasHit)) ?? false;

/** To a key that came on at that time. Only a cancel lets in one that was on before the move began. */
function givesWay(now: Situation, since = Infinity): boolean {
  const { hand } = now;
  return cancelsInto('', now) || (hand !== undefined && hand.move.interruptible && since > hand.since);
}

/** Whether the move in hand has ended by itself, or been let go. */
export function isOver(now: Situation): boolean {
  const { hand, pose, steering } = now;
  if (!hand || hand.isGone) return true;
  const { move } = hand;
  if (move.where === 'air' && now.isOnGround) return true;
  if (lasts(move) && !isJump(move.movement))
    return stanceIn(now) !== move && (pose.isFinished || givesWay(now));
  return pose.isFinished || (steering.since > 0 && !isSteered(move) && givesWay(now, steering.since));
}

/** The move that starts now. The next of a combo comes before any other, and then the order decides. */
export function nextMove(now: Situation, isFree: boolean): RigMove | undefined {
  const { rig, intent, hand } = now;
  const stance = stanceIn(now);
  const allowed = rig.moves.filter((move) => {
    const isAsked = lasts(move) ? move === stance && (isFree || move !== hand?.move) : intent.remembers(move);
    if (!isAsked || !fitsPlace(move, now)) return false;
    if (hand && cancelsInto(move.name, now)) return true;
    const cutsIn = givesWay(now, lasts(move) ? intent.since(move) : Infinity);
    return (isFree || cutsIn) && (move.follows === undefined || isNextOf(move, hand));
  });
  return allowed.find((move) => isNextOf(move, hand) || cancelsInto(move.name, now)) ?? allowed[0];
}
