// A character as the rules need it: every time in updates, every length in units, every name looked up.
import type { Frame, KeyframeEvent } from '../../animation/model';
import type { Point, Rect } from '../../basics/geometry';
import type { Clip } from '../../engine/playhead';
import type { Control, ControlName, Keys, Movement, Place, Role, View } from '../model';

/** Boxes and points are counted from where the character stands, as the art is drawn. */
export interface HitBox extends Rect {
  readonly name: string;
  readonly damage: number;
  readonly hitStop: number;
  readonly stun: number;
  readonly push: number;
}

/** An effect that a keyframe starts. */
export interface EffectCue {
  /** Its key among the rig's effects. */
  readonly path: string;
  readonly point: string;
  readonly follows: boolean;
}

export interface RigKeyframe {
  /** Its place in the clip, which may be a part of the file. */
  readonly id: number;
  /** Updates, and at least one. */
  readonly time: number;
  readonly motion: Point;
  /** How far that takes it along the way that the whole clip goes. A step back is less than 0. */
  readonly stride: number;
  readonly hits: readonly HitBox[];
  /** Undefined for the character's own. */
  readonly hurts?: readonly Rect[];
  readonly points: ReadonlyMap<string, Point>;
  readonly events: readonly KeyframeEvent[];
  readonly effects: readonly EffectCue[];
  /** An empty `into` is for anything. */
  readonly cancels: readonly { readonly into: string; readonly onHit: boolean }[];
  /** For whoever draws it: the keyframe, its place in the file, and where it goes, in pixels. */
  readonly frame: Frame;
  readonly index: number;
  readonly place: Rect;
}

export interface RigClip extends Clip<RigKeyframe> {
  readonly file: string;
  /** The root motion of all its keyframes together. */
  readonly travel: Point;
  /** Some keyframe has root motion up or down. */
  readonly lifts: boolean;
}

export interface Aspect {
  readonly pointing: Point;
  readonly clip: RigClip;
  readonly mirrored: boolean;
}

/** A role or move from every direction that it has art for. */
export type RigLook = readonly Aspect[];

export interface RigMove extends Keys {
  readonly name: string;
  readonly where: Place;
  readonly follows?: string;
  /** Empty for a jump that leaves it to the roles. */
  readonly look: RigLook;
  readonly leadsInto?: RigLook;
  /** Its `amount` is a speed, upwards for a jump. */
  readonly movement?: Movement;
  readonly interruptible: boolean;
}

/** Speeds are in units for each `second`, and gravity is what they gain in one. */
export interface Rig {
  readonly view: View;
  /** The whole number of updates that is nearest to a second. */
  readonly second: number;
  readonly runSpeed: number;
  readonly gravity: number;
  readonly pressMemory: number;
  /** Infinite for a character with no death to show. */
  readonly health: number;
  /** Facing right. */
  readonly hurt: Rect;
  readonly controls: Readonly<Record<ControlName, Required<Control>>>;
  /** Those that were missing have their stand-ins, and `land` may be empty. */
  readonly roles: Readonly<Record<Role, RigLook>>;
  /** Without a fall of its own, the jump plays until the landing. */
  readonly hasFall: boolean;
  readonly moves: readonly RigMove[];
  /** By `effectPathOf`. */
  readonly effects: ReadonlyMap<string, RigClip>;
}
