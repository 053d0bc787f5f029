// The animation in the active tab.
import { pick } from '#shared/animation/edits';
import type { Engine } from '#shared/animation/game-engine';
import type { Keyframe } from '#shared/animation/model';
import { remembered } from '#shared/basics/remembered';
import {
  ifAnimation,
  type AnimationDocument,
  type AnimationSnapshot,
} from '#shared/editing/animation-document';
import { snapshotOf } from '#shared/editing/document';
import type { TimeDisplay } from '#shared/editing/typed-values';
import type { FolderSettings } from '#shared/project/folder-settings';
import { settingsOf, updateRateIn } from '#shared/project/project';
import { engineFor, knowsPivots } from '#shared/project/survey';
import type { EditorState } from '../core/state';
import { activeTab } from '../workspace/documents';
import { activeFolder, activeGame } from '../workspace/library';

export const activeDocument = (state: EditorState): AnimationDocument | undefined =>
  ifAnimation(activeTab(state));

export function activeSnapshot(state: EditorState): AnimationSnapshot | undefined {
  const document = activeDocument(state);
  return document && snapshotOf(document);
}

const NO_KEYFRAMES: readonly Keyframe[] = [];

export const activeKeyframes = (state: EditorState): readonly Keyframe[] =>
  activeSnapshot(state)?.content.keyframes ?? NO_KEYFRAMES;

export const activeSettings = (state: EditorState): FolderSettings => settingsOf(state, activeFolder(state));

export const updateRate = (state: EditorState): number => updateRateIn(state, activeFolder(state));

export const activeEngine = (state: EditorState): Engine =>
  engineFor(activeGame(state), activeSnapshot(state)?.content.dialect);

export const activeKnowsPivots = (state: EditorState): boolean => knowsPivots(activeGame(state));

export const timeDisplay = (state: EditorState): TimeDisplay => ({
  unit: state.preferences.timeUnit,
  rate: updateRate(state),
  rule: activeEngine(state),
});

export const hasDocument = (state: EditorState): boolean => activeDocument(state) !== undefined;

export const hasKeyframes = (state: EditorState): boolean => activeKeyframes(state).length > 0;

export const hasSelection = (state: EditorState): boolean =>
  (activeSnapshot(state)?.selection.ids.size ?? 0) > 0;

const selections = new WeakMap<AnimationSnapshot, readonly Keyframe[]>();

/** Worked out once a snapshot, since the loop asks every frame. */
export function selectedKeyframes(state: EditorState): readonly Keyframe[] {
  const snapshot = activeSnapshot(state);
  if (!snapshot) return NO_KEYFRAMES;
  return remembered(selections, snapshot, () => pick(snapshot.content, snapshot.selection.ids));
}
