// The looks of a rig: mirrored sides, and stand-ins for roles.
import type { Point } from '../../basics/geometry';
import type { Character, Look } from '../model';
import { clipOfKeyframes } from './rig-clip';
import { STILL } from '../rules/facing';
import type { Aspect, Rig, RigKeyframe, RigLook } from '../rules/rig';

const samePoint = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;

/** The aspects, and those of `more` that point another way. */
export const filledFrom = (look: RigLook, more: RigLook): RigLook => [
  ...look,
  ...more.filter(({ pointing }) => !look.some((own) => samePoint(own.pointing, pointing))),
];

export const mirrorOf = ({ pointing: { x, y }, clip }: Aspect): Aspect => ({
  pointing: { x: 0 - x, y },
  clip,
  mirrored: true,
});

const reworked = (
  look: RigLook,
  change: (keyframes: readonly RigKeyframe[]) => readonly RigKeyframe[],
  loop?: boolean,
): RigLook =>
  look.map(({ clip, ...aspect }) => ({
    ...aspect,
    clip: clipOfKeyframes(clip.file, change(clip.keyframes), loop ?? clip.loop),
  }));

const once = (look: RigLook, from = 0, to?: number): RigLook =>
  reworked(look, (all) => all.slice(from, to), false);

const unmoving = (keyframe: RigKeyframe): RigKeyframe => ({ ...keyframe, motion: STILL });

/** One keyframe, which stands in for a role and does nothing of its own. */
const still = (look: RigLook, place: number): RigLook =>
  reworked(
    look,
    (all) =>
      all
        .slice(place)
        .slice(0, 1)
        .map((each) => ({ ...unmoving(each), events: [], effects: [], hits: [] })),
    false,
  );

export const firstOf = (...looks: RigLook[]): RigLook => looks.find(({ length }) => length > 0) ?? [];

/** Every role, with a neighbour in the place of one that is missing. */
export function rigRoles(
  { view, roles, crouchesToJump }: Character,
  lookOf: (look: Look | undefined) => RigLook,
  restingFile: string | undefined,
): Rig['roles'] & { crouch: RigLook } {
  const gait = firstOf(lookOf(roles.walk), lookOf(roles.run));
  // At rest nothing travels. On a floor, the walk shows the directions that the idle lacks.
  const resting = reworked(lookOf(roles.idle), (all) => all.map(unmoving));
  const standIn = firstOf(gait, lookOf({ any: restingFile }));
  const idle =
    view === 'top' && roles.idle?.any === undefined
      ? firstOf(filledFrom(resting, still(gait, 0)), still(standIn, 0))
      : firstOf(
          resting,
          reworked(standIn, (all) => all.map(unmoving)),
        );
  const walk = firstOf(gait, idle);

  const whole = lookOf(roles.jump);
  const crouches = crouchesToJump && whole.every(({ clip }) => clip.keyframes.length >= 3);
  const inAir = crouches ? once(whole, 1, -1) : once(whole);
  const fall = firstOf(lookOf(roles.fall), still(inAir, -1), idle);
  const hurt = firstOf(lookOf(roles.hurt), idle);
  return {
    idle,
    walk,
    run: firstOf(lookOf(roles.run), walk),
    crouch: crouches ? once(whole, 0, 1) : [],
    jump: firstOf(inAir, fall),
    fall,
    land: firstOf(once(lookOf(roles.land)), crouches ? once(whole, -1) : []),
    hurt,
    death: firstOf(once(lookOf(roles.death)), hurt),
  };
}
