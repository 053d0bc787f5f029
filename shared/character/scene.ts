import type { GameRule } from '../animation/game-engine';
import { heldUpdates } from '../animation/game-rule';
import type { Animation, Frame } from '../animation/model';
import type { Size } from '../basics/geometry';
import type { Controls } from './bindings';

export interface NamedClip extends Pick<Animation, 'name' | 'keyframes' | 'loop'> {
  /** The name that its file had, if that said more about its role. */
  readonly formerFile?: string;
}

/** A character's animations, by file name. */
export type Clips = ReadonlyMap<string, NamedClip>;

/** All that the rules play from. It is given anew at each update, which is how edits apply while playing. */
export interface Scene {
  readonly clips: Clips;
  readonly controls: Controls;
  /** Updates a second. */
  readonly rate: number;
  /** The standard game's, unless said. */
  readonly rule?: GameRule;
  /** Times count exactly, and not by the game's rule. */
  readonly asAuthored: boolean;
}

const USUAL_SIZE = { width: 48, height: 48 };

/** Undefined when the file is missing or has nothing to show. */
export function clipOf(clips: Clips, file: string | undefined): NamedClip | undefined {
  const clip = file === undefined ? undefined : clips.get(file);
  return clip?.keyframes.length ? clip : undefined;
}

/** The resting animation, or a stand-in if that is missing. */
export const restOf = (clips: Clips, rest: string | undefined): string | undefined =>
  [rest, ...clips.keys()].find((file) => clipOf(clips, file));

export const restingFrameOf = (clips: Clips, rest: string | undefined): Frame | undefined =>
  clipOf(clips, restOf(clips, rest))?.keyframes[0];

/** The one quad that the game stretches every frame over: here, the size of the first resting keyframe. */
export function quadOf(clips: Clips, rest: string | undefined): Size {
  const { width = 0, height = 0 } = restingFrameOf(clips, rest) ?? {};
  return width >= 1 && height >= 1 ? { width, height } : USUAL_SIZE;
}

export const updatesOf = ({ time }: Frame, { rate, rule, asAuthored }: Scene): number =>
  asAuthored ? Math.max(time * rate, 0) : heldUpdates(time, rate, rule);
