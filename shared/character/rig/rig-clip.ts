// An animation, turned into the updates and units of the rules.
import type { GameRule } from '../../animation/game-engine';
import { heldUpdates } from '../../animation/game-rule';
import { blowOf, isHitBox, isHurtBox } from '../../animation/marks-defaults';
import type { Box, Frame, KeyframeEvent } from '../../animation/model';
import { placeOf } from '../../animation/placement';
import { hasArea, type Point, type Rect } from '../../basics/geometry';
import { LIMITS } from '../../basics/limits';
import { effectPathOf, type NamedClip } from '../clips';
import type { EffectCue, HitBox, RigClip, RigKeyframe } from '../rules/rig';
import { unitsOf, updatesIn, whole } from '../rules/units';

export interface Timing {
  /** Updates a second. */
  readonly rate: number;
  /** The standard game's, unless said. */
  readonly rule?: GameRule;
  /** Each keyframe ends on the update nearest to its time, and not by the game's rule. */
  readonly asAuthored?: boolean;
}

export interface Rigging extends Timing {
  /** Where a keyframe is drawn, from where the character stands: by its pivot, unless said. */
  readonly placeOf?: (frame: Frame) => Rect;
  /** The move that a cancel means. */
  readonly nameOfMove?: (into: string) => string;
}

const LONGEST_KEYFRAME = LIMITS.characterValue;

function durationsOf(frames: readonly Frame[], { rate, rule, asAuthored }: Timing): number[] {
  let [seconds, updates] = [0, 0];
  return frames.map(({ time }) => {
    seconds += Math.max(time, 0);
    const held = asAuthored
      ? Math.max(Math.round(seconds * rate) - updates, 1)
      : heldUpdates(time, rate, rule);
    updates += held;
    return Math.min(held, LONGEST_KEYFRAME);
  });
}

const pointOn = (frame: Frame, place: Rect, { x, y }: Point): Point => ({
  x: unitsOf(place.x + (frame.width > 0 ? (x * place.width) / frame.width : x)),
  y: unitsOf(place.y + (frame.height > 0 ? (y * place.height) / frame.height : y)),
});

/** A rectangle of a keyframe's art that is drawn at `place`, from where the character stands. */
export function rectOn(frame: Frame, place: Rect, { x, y, width, height }: Rect): Rect {
  const [from, to] = [
    pointOn(frame, place, { x, y }),
    pointOn(frame, place, { x: x + width, y: y + height }),
  ];
  return { ...from, width: to.x - from.x, height: to.y - from.y };
}

function cueOf(event: KeyframeEvent): EffectCue[] {
  const [path, { point = '', follows = false }] = [effectPathOf(event), event];
  return path === undefined ? [] : [{ path, point, follows }];
}

/** A keyframe before it has a place in a clip. */
type LooseKeyframe = Omit<RigKeyframe, 'id' | 'stride'>;

function rigKeyframe(frame: Frame, index: number, time: number, rigging: Rigging): LooseKeyframe {
  const { boxes = [], points = [], events = [], cancels = [], moveX = 0, moveY = 0 } = frame;
  const place = (rigging.placeOf ?? placeOf)(frame);
  const hitBoxOf = (box: Box): HitBox => {
    const { damage, hitStop, stun, push } = blowOf(box);
    return {
      ...rectOn(frame, place, box),
      name: box.name,
      damage: whole(Math.max(damage, 0)),
      hitStop: updatesIn(hitStop, rigging.rate),
      stun: Math.max(updatesIn(stun, rigging.rate), 1),
      push: unitsOf(push),
    };
  };
  const hurts = boxes.filter(isHurtBox).map((box) => rectOn(frame, place, box));
  return {
    time,
    motion: { x: unitsOf(moveX), y: unitsOf(moveY) },
    hits: boxes.filter(isHitBox).map(hitBoxOf).filter(hasArea),
    // A hurt box with no area makes a keyframe that cannot be hit.
    hurts: hurts.length > 0 ? hurts.filter(hasArea) : undefined,
    points: new Map(points.toReversed().map((point) => [point.name, pointOn(frame, place, point)])),
    events,
    effects: events.flatMap(cueOf),
    cancels: cancels.map(({ into, onHit = false }) => ({
      into: into.trim() && (rigging.nameOfMove?.(into) ?? into),
      onHit,
    })),
    frame,
    index,
    place,
  };
}

/** A clip of these keyframes, which may be only some of the file's. */
export function clipOfKeyframes(file: string, keyframes: readonly LooseKeyframe[], loop: boolean): RigClip {
  const total = (axis: keyof Point) => keyframes.reduce((sum, { motion }) => sum + motion[axis], 0);
  const travel = { x: total('x'), y: total('y') };
  const length = Math.sqrt(travel.x * travel.x + travel.y * travel.y) || 1;
  const strideOf = ({ x, y }: Point) => Math.round(x * (travel.x / length) + y * (travel.y / length));
  return {
    file,
    loop,
    keyframes: keyframes.map((keyframe, id) => ({ ...keyframe, id, stride: strideOf(keyframe.motion) })),
    travel,
    lifts: keyframes.some(({ motion }) => motion.y !== 0),
  };
}

export function rigClip(
  file: string,
  { keyframes, loop }: Pick<NamedClip, 'keyframes' | 'loop'>,
  rigging: Rigging,
): RigClip {
  const times = durationsOf(keyframes, rigging);
  const rigged = keyframes.map((frame, index) => rigKeyframe(frame, index, times[index] ?? 1, rigging));
  return clipOfKeyframes(file, rigged, loop);
}

/** An effect with no pivot is placed by its middle. */
const placeOfEffect = (frame: Frame): Rect =>
  placeOf({
    ...frame,
    pivot: frame.pivot ?? { x: Math.floor(frame.width / 2), y: Math.floor(frame.height / 2) },
  });

export const rigEffects = (
  effects: ReadonlyMap<string, NamedClip>,
  { rate, rule, asAuthored }: Timing,
): Map<string, RigClip> =>
  new Map(
    [...effects]
      .filter(([, { keyframes }]) => keyframes.length > 0)
      .map(([path, clip]) => [path, rigClip(path, clip, { rate, rule, asAuthored, placeOf: placeOfEffect })]),
  );
