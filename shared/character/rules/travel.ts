// How what a character is doing moves its body.
import type { Point } from '../../basics/geometry';
import { isJump } from '../model';
import type { Actor } from './actor';
import { along, STILL } from './facing';
import type { Steering } from './intent';

/** A walk or run goes at the pace of its own feet, unless they get it nowhere. */
function isPaced({ hand, role, pose, rig }: Actor): boolean {
  const { x, y } = pose.clip?.travel ?? STILL;
  return !hand && (role === 'walk' || role === 'run') && (x !== 0 || (y !== 0 && rig.view === 'top'));
}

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
  return along(facing, pose.shareOf(pose.keyframe?.stride ?? 0));
}

export function travel(actor: Actor, steering: Steering): void {
  const { body, pose, hand, rig, stun } = actor;
  const floats = hand !== undefined && pose.clip?.lifts === true && !pose.isFinished;
  body.velocity = velocityOf(actor, steering);
  body.move(rig, rootMotionOf(actor), floats, stun > 0);
  pose.at = body.at;
}
