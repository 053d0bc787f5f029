// Bindings are a field of the folder's settings. An animation with no folder has settings that are never saved.
import { readControls, storeControls, type Controls } from '#shared/character/bindings';
import { createDocument, hasEdits, ifKind, snapshotOf } from '#shared/editing/document';
import { travel, withoutStep, type StepName } from '#shared/editing/history';
import type { MessageKey } from '#shared/locales/message';
import { controlsOf } from '#shared/project/characters';
import { FOLDER_SETTINGS, NO_FOLDER_SETTINGS, type FolderSettings } from '#shared/project/folder-settings';
import { documentById, settingsDocumentOf, settingsOf, type Folder } from '#shared/project/project';
import type { Editor } from '../../core/editor';
import type { EditorState } from '../../core/state';
import { changeFolderSettings } from '../../workspace/companions';
import { addDocuments, dropDocuments, updateDocument } from '../../workspace/documents';
import { contentChangeOf, makeStep } from '../../workspace/steps';
import type { Cast } from './cast';

const STEP = 'step.changeBindings';
const UNFILED = 'the bindings of an untitled animation';

const settingsDocumentFor = (state: EditorState, folder: Folder | undefined) =>
  folder ? settingsDocumentOf(state, folder.path) : ifKind(FOLDER_SETTINGS, documentById(state, UNFILED));

export function settingsFor(state: EditorState, folder: Folder | undefined): FolderSettings {
  const document = settingsDocumentFor(state, folder);
  return document ? snapshotOf(document).content : settingsOf(state, folder);
}

/** `change` gets the controls as they are when it is made, since a field may apply its text later than it was drawn. */
export function changeControls(
  editor: Editor,
  { folder, character, characters, controls: guessed }: Cast,
  change: (controls: Controls) => Partial<Controls>,
): void {
  const apply = (settings: FolderSettings): FolderSettings => {
    const { stored, replacedBy } = controlsOf(settings, character, characters);
    const controls = stored ? readControls(stored) : guessed;
    return replacedBy(storeControls({ ...controls, ...change(controls) }, stored));
  };
  if (folder) return void changeFolderSettings(editor, folder.path, apply, STEP);
  if (!settingsDocumentFor(editor.state, folder))
    addDocuments(editor, [createDocument(FOLDER_SETTINGS, UNFILED, NO_FOLDER_SETTINGS)]);
  const document = settingsDocumentFor(editor.state, folder);
  makeStep(editor, STEP, contentChangeOf(document, apply));
}

const isOfBindings = ({ label }: StepName): boolean => label.key === STEP;

export const canUndoControls = (state: EditorState, { folder }: Cast): boolean =>
  settingsDocumentFor(state, folder)?.history.past.some(isOfBindings) ?? false;

/** Undoes the last change of the bindings, and no other setting that was changed since. */
export function undoControls(editor: Editor, { folder }: Cast): void {
  updateDocument(editor, settingsDocumentFor(editor.state, folder), ({ history }) => {
    const index = history.past.findLastIndex(isOfBindings);
    if (index === history.past.length - 1) return { history: travel(history, 'past') };
    const { playtest, playtests } = history.past[index]?.state.content ?? {};
    return {
      history: withoutStep(history, index, (each) => ({
        ...each,
        content: { ...each.content, playtest, playtests },
      })),
    };
  });
}

export const dropUnfiledControls = (editor: Editor): void => dropDocuments(editor, [UNFILED]);

export function whereControlsAreKept(
  state: EditorState,
  { folder, character, characters }: Cast,
): MessageKey {
  const document = settingsDocumentFor(state, folder);
  const storedIn = (settings = NO_FOLDER_SETTINGS) => controlsOf(settings, character, characters).stored;
  const stored = storedIn(settingsFor(state, folder));
  const isRefused = document && hasEdits(document) && (!document.path || document.refused);
  if (isRefused && stored !== storedIn(document.saved)) return 'playtest.notStored';
  return stored ? 'playtest.stored' : 'playtest.guessed';
}
