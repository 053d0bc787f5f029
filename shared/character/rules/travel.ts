// How what a character is doing moves its body.
import type { Point } from '../../basics/geometry';
import { isJump } from '../model';
import type { Actor } from './actor';
import { along, STILL } from './facing';
import type { Steering } from './intent';

/** A walk or run with root motion goes at the pace of its own feet. */
const isPaced = ({ hand, role, pose }: Actor): boolean =>
  !hand && (role === 'walk' || role === 'run') && pose.clip?.travels === true;

function velocityOf(actor: Actor, steering: Steering): Point {
  const { hand, body, facing } = actor;
  const movement = hand?.move.movement;
  if (actor.isDead || actor.stun > 0 || isPaced(actor)) return STILL;
  if (!hand || isJump(movement)) return along(steering, steering.speed);
  if (movement) return along(movement.kind === 'steered' ? steering : facing, movement.amount);
  return body.isOnGround ? STILL : body.velocity;
}

/** On a floor four animations serve eight directions, so a gait gives only the distance. */
function rootMotionOf(actor: Actor): Point {
  const { pose, rig, facing } = actor;
  if (rig.view === 'side' || !isPaced(actor)) return pose.motion;
  const { x, y } = pose.keyframe?.motion ?? STILL;
  return along(facing, pose.shareOf(Math.round(Math.sqrt(x * x + y * y))));
}

export function travel(actor: Actor, steering: Steering): void {
  const { body, pose, hand, rig, stun } = actor;
  const floats = hand !== undefined && pose.clip?.lifts === true && !pose.isFinished;
  body.velocity = velocityOf(actor, steering);
  body.move(rig, rootMotionOf(actor), floats, stun > 0);
  pose.at = body.at;
}
