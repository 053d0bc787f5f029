// The sprite map of the sheet being sliced, as a document: every change is an undo step, and is saved at once.
import { reportOf } from '#shared/basics/fault';
import { fileNameOf } from '#shared/basics/paths';
import { createDocument, ifKind, snapshotOf } from '#shared/editing/document';
import type { MessageKey } from '#shared/locales/message';
import { documentAt, documentById, gameAround } from '#shared/project/project';
import { isToBeCopied, SPRITE_MAP } from '#shared/project/sprite-maps';
import { BLANK_MAP, spriteMapPathOf, type SpriteMap } from '#shared/sheet/map/sprite-map';
import { bringIntoGame } from '../../animation/new-files';
import type { Editor } from '../../core/editor';
import { service } from '../../core/extending';
import { describeError, notify } from '../../core/notices';
import type { EditorState } from '../../core/state';
import { loadCompanion } from '../../workspace/companions';
import { addDocuments, updateDocument } from '../../workspace/documents';
import { compareWithDisk } from '../../workspace/outside-changes';
import { contentChangeOf, draftIn, makeStep, shownCompanion, type Draft } from '../../workspace/steps';
import { slicing, type SliceSource } from './state';

export type MapChange = (map: SpriteMap) => SpriteMap;

export const mapDocument = (state: EditorState) =>
  ifKind(SPRITE_MAP, documentById(state, shownCompanion.of(state).id));

export function mapOf(state: EditorState): SpriteMap {
  const document = mapDocument(state);
  return document ? snapshotOf(document).content : BLANK_MAP;
}

/** Gives the document's id. A sheet that has yet to be copied into its game has nowhere to keep a map until then. */
export async function openMap(editor: Editor, { image, folder }: SliceSource): Promise<string> {
  const game = gameAround(editor.state, folder);
  const path = isToBeCopied(editor.state, game, image) ? undefined : spriteMapPathOf(image);
  const known = documentAt(editor.state, path);
  if (known) return compareWithDisk(editor, known.id).then(() => known.id);

  const tell = (error: unknown) =>
    notify(editor, { key: 'slice.mapUnread', params: { cause: describeError(editor, error) } }, 'error');
  const document = path
    ? await loadCompanion(editor, SPRITE_MAP, path, tell)
    : createDocument(SPRITE_MAP, crypto.randomUUID(), BLANK_MAP);
  addDocuments(editor, [document]);
  return document.id;
}

const arrivals = service(() => new Map<string, Promise<string>>());

/** The sheet's path, once the sheet and its map are in the game. */
export function settleSheet(editor: Editor): Promise<string> {
  const [{ image, folder }, document] = [slicing.of(editor.state), mapDocument(editor.state)];
  if (!document || document.path || !folder) return Promise.resolve(image);
  const arrive = async () => {
    const copy = await bringIntoGame(editor, image, folder);
    updateDocument(editor, document, () => ({ path: spriteMapPathOf(copy) }));
    if (slicing.of(editor.state).image === image) slicing.set(editor, { image: copy });
    return copy;
  };
  const arrival =
    arrivals(editor).get(document.id) ?? arrive().finally(() => arrivals(editor).delete(document.id));
  arrivals(editor).set(document.id, arrival);
  return arrival;
}

export function changeMap(editor: Editor, label: MessageKey, change: MapChange): void {
  makeStep(editor, label, contentChangeOf(mapDocument(editor.state), change));
  const name = fileNameOf(slicing.of(editor.state).image);
  settleSheet(editor).catch((error: unknown) =>
    notify(editor, { key: 'slice.notCopied', params: { name, cause: reportOf(error).cause } }, 'error'),
  );
}

/** Shows a change without making it. */
export function draftInMap(editor: Editor): Omit<Draft<MapChange>, 'commit'> {
  const draft = draftIn(editor, mapDocument(editor.state), 'step.changeCut');
  return {
    update: (change) => draft.update((snapshot) => ({ ...snapshot, content: change(snapshot.content) })),
    drop: () => draft.drop(),
  };
}
