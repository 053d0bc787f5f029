// What is known of the files that open animations were imported from.
import type { Animation } from '#shared/animation/model';
import { folderOf } from '#shared/basics/paths';
import { animationOf, type AnimationDocument } from '#shared/editing/animation-document';
import { hasNews, type OriginState } from '#shared/formats/again/summary';
import { animationsIn } from '#shared/project/project';
import { Slice } from '../core/extending';
import type { EditorState } from '../core/state';
import { activeDocument } from './active';

export interface KnownOrigin extends OriginState {
  /** The designer has said Not Now to this version. */
  readonly isPutOff?: boolean;
}

/** `known` is by `originKeyOf`. */
export const origins = new Slice<{
  known: ReadonlyMap<string | undefined, KnownOrigin>;
  isImporting?: boolean;
}>({
  known: new Map(),
});

export function originKeyOf(document: AnimationDocument | undefined): string | undefined {
  const origin = document && animationOf(document).origin;
  return origin && document.path && `${folderOf(document.path)}\0${origin.path}`;
}

export const activeOrigin = (state: EditorState): KnownOrigin | undefined =>
  origins.of(state).known.get(originKeyOf(activeDocument(state)));

/** The animations of its folder that came from its source, itself among them. */
export function importedWith(state: EditorState, document: AnimationDocument): Animation[] {
  const own = animationOf(document);
  const all = animationsIn(state, state.folders[folderOf(document.path ?? '')]).map(
    ({ animation }) => animation,
  );
  return [own, ...all.filter(({ origin }) => origin?.path === own.origin?.path)];
}

/** Whether the active animation's source has something new for it, or for the others of its folder. */
export function hasSourceNews(state: EditorState): boolean {
  const [document, known] = [activeDocument(state), activeOrigin(state)];
  if (!document || !known?.revisions || known.isPutOff) return false;
  return hasNews(importedWith(state, document), known.revisions);
}
