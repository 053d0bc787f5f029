// The effects of the active animation, and where the rules put them.
import type { Animation, Frame, Keyframe } from '#shared/animation/model';
import { placeOf } from '#shared/animation/placement';
import { boundsOf, hasArea, type Rect } from '#shared/basics/geometry';
import { rememberingBy, rememberingLast } from '#shared/basics/remembered';
import { effectTrackOf, type PlacedEffect } from '#shared/character/rig/effect-track';
import { rigClip, rigEffects } from '#shared/character/rig/rig-clip';
import { effectsOf } from '#shared/project/cast';
import type { AnimationWithFile, Project } from '#shared/project/project';
import {
  activeEngine,
  activeKeyframes,
  activeKnowsPivots,
  activeSnapshot,
  updateRate,
} from '../../animation/active';
import { lookInGame } from '../../animation/art';
import type { Sheet } from '../../canvas/sheet-image';
import type { EditorState } from '../../core/state';
import { activeFolder } from '../../workspace/library';

type Members = ReadonlyMap<string, AnimationWithFile>;

const NO_EFFECTS: Members = new Map();

const membersOf = rememberingLast(
  (
    keyframes: readonly Keyframe[],
    folder: string | undefined,
    documents: Project['documents'],
    folders: Project['folders'],
  ) => {
    const found = folder
      ? effectsOf({ documents, folders, surveys: [] }, folder, [{ keyframes }])
      : NO_EFFECTS;
    return found.size > 0 ? found : NO_EFFECTS;
  },
);

/** By `effectPathOf`. */
export const activeEffects = (state: EditorState): Members =>
  membersOf(activeKeyframes(state), activeFolder(state)?.path, state.documents, state.folders);

/** How the preview shows the sheet of the active animation, or of one of its effects. */
export const lookIn = (state: EditorState, animation: Animation | undefined): keyof Sheet =>
  state.preferences.playsAsGame && animation ? lookInGame(animation, activeKnowsPivots(state)) : 'keyed';

/** A game that knows no pivots stretches every keyframe over one quad. Here that has the first keyframe's size. */
export function quadIn(state: EditorState): Rect | undefined {
  return state.preferences.playsAsGame && !activeKnowsPivots(state)
    ? quadOver(activeKeyframes(state))
    : undefined;
}

function quadOver(keyframes: readonly Frame[]): Rect | undefined {
  const first = keyframes.find(hasArea);
  return first && placeOf({ ...first, pivot: undefined });
}

export interface Track {
  readonly updates: readonly (readonly PlacedEffect[])[];
  /** The first update of each keyframe, and then the one after the last. */
  readonly starts: readonly number[];
  /** The room that the effects need. */
  readonly extent?: Rect;
}

const NO_TRACK: Track = { updates: [], starts: [] };

function trackIn(state: EditorState): Track {
  const [animation, members] = [activeSnapshot(state)?.content, activeEffects(state)];
  if (!animation || members.size === 0) return NO_TRACK;
  const timing = {
    rate: updateRate(state),
    rule: activeEngine(state),
    asAuthored: !state.preferences.playsAsGame,
  };
  const quad = quadIn(state);
  const clip = rigClip('', animation, { ...timing, placeOf: quad && (() => quad) });
  const clips = new Map([...members].map(([path, member]) => [path, member.animation]));
  const updates = effectTrackOf(clip, { effects: rigEffects(clips, timing) });
  const starts = [0];
  for (const { time } of clip.keyframes) starts.push((starts.at(-1) ?? 0) + time);
  const places = updates.flat().map(({ place }) => place);
  return { updates, starts, extent: places.length > 0 ? boundsOf(places) : undefined };
}

/** The selection is no part of it. An effect's sheets are, so that a new one is painted. */
const inputsOfTrack = (state: EditorState) => [
  activeSnapshot(state)?.content,
  updateRate(state),
  activeEngine(state),
  state.preferences.playsAsGame,
  ...[...activeEffects(state)].flatMap(([path, { animation, sheet, sourceSheet }]) => [
    path,
    animation,
    sheet,
    sourceSheet,
  ]),
];

export const activeTrack = rememberingLast(rememberingBy(inputsOfTrack, trackIn));
