// The move that an animation is one direction of.
import { fileNameOf, folderOf, foldName, pathIn } from '#shared/basics/paths';
import { remembered, rememberingLast } from '#shared/basics/remembered';
import { bearingsOf, lookAround, pointingsOf, type Bearing } from '#shared/directions/compass';
import type { Facet } from '#shared/directions/carry';
import type { OpenDocument } from '#shared/editing/document';
import { castAround } from '#shared/project/cast';
import { animationAt, type AnimationWithFile, type Folder } from '#shared/project/project';
import { shallow } from 'zustand/shallow';
import { Slice } from '../../core/extending';
import type { EditorState } from '../../core/state';
import { activeTab } from '../../workspace/documents';

export const directing = new Slice({ showsCompass: false, editsAll: false });

export interface DirectedMove {
  readonly files: readonly (Pick<Facet, 'pointing'> & { readonly path: string })[];
  readonly bearings: readonly (Bearing & { readonly path: string })[];
}

function findMove(state: EditorState, folder: Folder, path: string): DirectedMove | undefined {
  const cast = castAround(state, folder, path);
  const look = lookAround(cast, fileNameOf(path));
  if (!look) return undefined;
  const pathOf = (file: string) =>
    cast.members.get(file)?.path ??
    folder.files.find((each) => foldName(fileNameOf(each)) === foldName(file)) ??
    pathIn(folder.path, file);
  const pointings = [...pointingsOf(look, cast.character.facesLeft)];
  return {
    files: pointings.map(([file, pointing]) => ({ path: pathOf(file), pointing })),
    bearings: bearingsOf(cast, look).map((bearing) => ({ ...bearing, path: pathOf(bearing.file) })),
  };
}

/** All that can change which files belong together. An ordinary edit is no part of it, and so costs nothing. */
const groundsIn = rememberingLast((documents: EditorState['documents']) =>
  documents.map(({ kind, path, history: { present } }) => {
    if (kind.companion) return present.content;
    return (present.content as Partial<Facet['animation']>).keyframes?.length === 0 && path;
  }),
);

const moves = new WeakMap<Folder, Map<string, { grounds: unknown[]; move?: DirectedMove }>>();

/** Undefined for an animation with no directions. */
export function moveOf(state: EditorState, document: OpenDocument | undefined): DirectedMove | undefined {
  const path = document?.path;
  const folder = path && state.folders[folderOf(path)];
  if (!path || !folder) return undefined;
  const [known, grounds] = [
    remembered(moves, folder, () => new Map<string, never>()),
    groundsIn(state.documents),
  ];
  const last = known.get(path);
  const isSame = last && (last.grounds === grounds || shallow(last.grounds, grounds));
  const move = isSame ? last.move : findMove(state, folder, path);
  known.set(path, { grounds, move });
  return move;
}

export const activeMove = (state: EditorState): DirectedMove | undefined => moveOf(state, activeTab(state));

export const hasCompass = (state: EditorState): boolean => (activeMove(state)?.bearings.length ?? 0) > 0;

export const hasSeveralFiles = (state: EditorState): boolean => (activeMove(state)?.files.length ?? 0) > 1;

export const editsAll = (state: EditorState): boolean =>
  directing.of(state).editsAll && hasSeveralFiles(state);

export type Member = AnimationWithFile & Facet;

/** The directions of a document's move as they are now: its own, the others, and those that cannot be read. */
export function membersAround(state: EditorState, document: OpenDocument) {
  const files = moveOf(state, document)?.files ?? [];
  const members = files.flatMap(({ path, pointing }): Member | [] => {
    const found = animationAt(state, path);
    return found ? { ...found, pointing } : [];
  });
  return {
    own: members.find(({ path }) => path === document.path),
    others: members.filter(({ path }) => path !== document.path),
    unread: files.flatMap(({ path }) => (animationAt(state, path) ? [] : path)),
  };
}
