// The active animation's frame data, laid along the timeline's time.
import { isHitBox } from '#shared/animation/marks-defaults';
import type { Keyframe } from '#shared/animation/model';
import { rememberingLast } from '#shared/basics/remembered';
import { frameDataOf, type FrameData } from '#shared/character/frame-data';
import { rigClip, rigEffects } from '#shared/character/rig-clip';
import { effectPathsIn, type Clips } from '#shared/character/clips';
import { Schedule } from '#shared/engine/schedule';
import { timingOf } from '#shared/project/cast';
import { activeKeyframes } from '../../../animation/active';
import { activeCast } from '../../../animation/cast';
import { activeSpans } from '../../../animation/chosen-mark';
import type { EditorState } from '../../../core/state';
import { playsEvents } from './rows';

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

const effectsHit = (keyframes: readonly Keyframe[], effects: Clips): boolean =>
  effectPathsIn([{ keyframes }]).some((path) =>
    effects.get(path)?.keyframes.some(({ boxes }) => boxes?.some(isHitBox)),
  );

function bandIn(state: EditorState): FrameBand | undefined {
  const [keyframes, cast] = [activeKeyframes(state), activeCast(state)];
  if (!hasHitBox(state) && !effectsHit(keyframes, cast.effects)) return undefined;
  const timing = timingOf(state, cast);
  const rigged = rigClip('', { keyframes, loop: false }, timing).keyframes;
  const { total, hit } = frameDataOf(rigged, rigEffects(cast.effects, timing));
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
}

const hasHitBox = (state: EditorState): boolean => activeSpans(state).some(({ lane }) => lane === 'hit');

let last: { inputs: unknown[]; band: FrameBand | undefined } | undefined;

/** Undefined for an animation that cannot hit. A drag under way counts. */
export const frameBandOf = rememberingLast((state: EditorState): FrameBand | undefined => {
  const keyframes = activeKeyframes(state);
  if (!hasHitBox(state) && !playsEvents(keyframes)) return undefined;
  const inputs = [keyframes, activeCast(state)];
  if (!last?.inputs.every((input, index) => input === inputs[index])) last = { inputs, band: bandIn(state) };
  return last?.band;
});
