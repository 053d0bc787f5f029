// The active animation's frame data, laid along the timeline's time.
import { hasHitBox } from '#shared/animation/blows';
import type { Keyframe } from '#shared/animation/model';
import { remembered, rememberingLast } from '#shared/basics/remembered';
import { frameDataOf, type FrameData } from '#shared/character/rig/frame-data';
import { rigClip, rigEffects, type Timing } from '#shared/character/rig/rig-clip';
import { effectPathsIn, type Clips } from '#shared/character/clips';
import { Schedule } from '#shared/engine/schedule';
import { timingOf, type Cast } from '#shared/project/cast';
import { activeKeyframes } from '../../../animation/active';
import { activeCast } from '../../../animation/cast';
import type { EditorState } from '../../../core/state';

export interface Phase {
  readonly name: 'startup' | 'active' | 'recovery';
  readonly updates: number;
  /** Seconds, as authored. */
  readonly start: number;
  readonly end: number;
}

export interface FrameBand extends NonNullable<FrameData['hit']> {
  readonly phases: readonly Phase[];
}

const bandIn = rememberingLast((keyframes: readonly Keyframe[], effects: Clips, timing: Timing) => {
  const played = effectPathsIn([{ keyframes }]).map((path) => effects.get(path)?.keyframes ?? []);
  if (![keyframes, ...played].some(hasHitBox)) return undefined;
  const rigged = rigClip('', { keyframes, loop: false }, timing).keyframes;
  const { total, hit } = frameDataOf(rigged, rigEffects(effects, timing));
  if (!hit) return undefined;

  const [held, authored] = [Schedule.of(rigged), Schedule.of(keyframes)];
  const timeOf = (update: number) => {
    const index = held.indexAt(update);
    const share = (update - held.startOf(index)) / (rigged[index]?.time || 1);
    return authored.startOf(index) + share * (authored.startOf(index + 1) - authored.startOf(index));
  };
  const phase = (name: Phase['name'], from: number, to: number, updates = to - from): Phase[] =>
    to > from ? [{ name, updates, start: timeOf(from), end: timeOf(to) }] : [];
  const phases = [
    ...phase('startup', 0, hit.startup - 1, hit.startup),
    ...hit.spans.flatMap(({ from, to }) => phase('active', from, to)),
    ...phase('recovery', total - hit.recovery, total),
  ];
  return { ...hit, phases };
});

const timings = new WeakMap<Cast, Timing>();

/** Undefined for an animation that cannot hit. A drag under way counts. */
export function frameBandOf(state: EditorState): FrameBand | undefined {
  const cast = activeCast(state);
  const timing = remembered(timings, cast, () => timingOf(state, cast));
  return bandIn(activeKeyframes(state), cast.effects, timing);
}
