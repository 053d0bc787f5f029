import { setTexture } from '#shared/animation/edits';
import { namesNoSheet } from '#shared/animation/model';
import { foundSheet } from '#shared/animation/sheet-lookup';
import { patched } from '#shared/basics/patched';
import { fileNameOf, folderOf } from '#shared/basics/paths';
import { animationOf, type AnimationDocument, type Edit } from '#shared/editing/animation-document';
import type { MessageKey } from '#shared/locales/message';
import type { FolderSettings } from '#shared/project/folder-settings';
import { animationDocuments, documentOf, settingsOf } from '#shared/project/project';
import { withEntry } from '#shared/project/renaming';
import type { Grid } from '#shared/sheet/grid/grid';
import { sheetsOf } from '../canvas/sheet-cache';
import { pathOfSheetKey, sheetKey, type Sheet } from '../canvas/sheet-image';
import type { Editor } from '../core/editor';
import type { EditorState } from '../core/state';
import { changeFolderSettings } from '../workspace/companions';
import { updateDocument } from '../workspace/documents';
import { folderWatchers } from '../workspace/outside-changes';
import { activeDocument, activeSettings } from './active';
import { editTogether } from './editing';

/** Tabs in the background keep their sheets decoded up to this many pixels in all: 256 MB. */
const BACKGROUND_PIXELS = 8192 * 8192;
const BRIEF_WAIT_MS = 80;

export function sheetKeyOf(document: AnimationDocument | undefined): string | undefined {
  const sheet = foundSheet(document);
  return document && sheet && sheetKey(sheet.path, animationOf(document).colorKey);
}

/** The active document's sheet, once it is decoded. */
export const activeSheet = (editor: Editor): Sheet | undefined =>
  sheetsOf(editor).get(sheetKeyOf(activeDocument(editor.state)) ?? '');

/** The grid remembered for the active document's sheet. */
export function activeGrid(state: EditorState): Grid | undefined {
  const sheet = foundSheet(activeDocument(state));
  return sheet && activeSettings(state).grids?.[fileNameOf(sheet.path)];
}

/** Remembers a sheet's grid in a folder's settings, or forgets it. */
export const rememberGrid = (editor: Editor, folder: string, image: string, grid?: Grid): Promise<void> =>
  changeFolderSettings(editor, folder, (settings) =>
    patched(settings, { grids: withEntry(settings.grids, fileNameOf(image), grid) }),
  );

const sheetQuestion = (document: AnimationDocument): string =>
  `${document.path}\0${animationOf(document).texturePath}`;

async function lookUpSheet(editor: Editor, document: AnimationDocument): Promise<void> {
  const { texturePath } = animationOf(document);
  const sheet = await editor.call('lookUpSheet', { file: document.path, texturePath });
  const current = documentOf(editor.state, document);
  if (!current || sheetQuestion(current) !== sheetQuestion(document)) return;
  if (JSON.stringify(sheet) === JSON.stringify(current.sheet)) return;

  // A sheet caught half-written, or chosen where the choice could not be stored, stays as it is.
  const shown = foundSheet(current);
  const isBeingWritten =
    sheet.status === 'unreadable' &&
    sheet.path === shown?.path &&
    sheetsOf(editor).get(sheetKeyOf(current) ?? '');
  const { path = '' } = current;
  const isChosen = settingsOf(editor.state, editor.state.folders[folderOf(path)]).sheets?.[fileNameOf(path)];
  if (isBeingWritten || (sheet.status === 'unnamed' && !sheet.lost && shown && isChosen)) return;
  updateDocument(editor, document, () => ({ sheet }));
}

function sheetsToHold(state: EditorState): Set<string> {
  const keys = new Set([sheetKeyOf(activeDocument(state))]);
  let pixels = 0;
  for (const document of animationDocuments(state)) {
    const [key, sheet] = [sheetKeyOf(document), foundSheet(document)];
    if (!sheet || keys.has(key)) continue;
    pixels += sheet.width * sheet.height;
    if (pixels <= BACKGROUND_PIXELS) keys.add(key);
  }
  return new Set([...keys].filter((key) => key !== undefined));
}

/** Keeps each document's sheet looked up and decoded, whatever changed its path: an edit, undo, Save As. */
export function followSheets(editor: Editor): void {
  let asked = new Map<string, string>();
  editor.observe(
    (state) => new Map(animationDocuments(state).map((document) => [document.id, sheetQuestion(document)])),
    (questions) => {
      for (const document of animationDocuments(editor.state)) {
        const isAnswered = asked.has(document.id)
          ? asked.get(document.id) === questions.get(document.id)
          : document.sheet;
        if (!isAnswered) void lookUpSheet(editor, document);
      }
      asked = questions;
    },
  );

  folderWatchers.add(editor, {
    foldersIn: (state) =>
      animationDocuments(state).flatMap(({ sheet }) =>
        sheet && 'path' in sheet ? folderOf(sheet.path) : [],
      ),
    onChange(change) {
      const sheets = sheetsOf(editor);
      for (const key of sheets.keys) if (change.hasChanged(pathOfSheetKey(key))) void sheets.reload(key);
      if (!change.concernsSheets) return;
      for (const document of animationDocuments(editor.state)) void lookUpSheet(editor, document);
    },
  });

  let releases: (() => void)[] = [];
  editor.observe(sheetsToHold, (keys) => {
    const held = [...keys].map((key) => sheetsOf(editor).hold(key));
    for (const release of releases) release();
    releases = held;
  });
}

/** Settles once the active sheet is decoded, or has taken longer than is worth a blank window. */
export function waitBrieflyForSheet(editor: Editor): Promise<void> {
  if (!sheetKeyOf(activeDocument(editor.state)) || activeSheet(editor)) return Promise.resolve();
  let stop: () => void;
  return new Promise<void>((resolve) => {
    setTimeout(resolve, BRIEF_WAIT_MS);
    stop = editor.store.subscribe(() => activeSheet(editor) && resolve());
  }).finally(() => stop());
}

export const nameSheet = (editor: Editor, document: AnimationDocument, image: string) =>
  editor.call('nameSheet', { file: document.path, image, present: animationOf(document).texturePath });

/** Writes each document's image into it, as one linked step. */
export async function writeSheets(
  editor: Editor,
  images: ReadonlyMap<AnimationDocument, string>,
): Promise<void> {
  const edits = new Map<string, Edit>();
  for (const [document, image] of images) {
    const { texturePath, sheet } = await nameSheet(editor, document, image);
    edits.set(document.id, (animation) => setTexture(animation, texturePath, sheet));
  }
  editTogether(editor, 'step.setSheet', edits);
}

/** Remembers the sheet of a file that names none in its folder's settings. */
export async function rememberSheet(
  editor: Editor,
  document: AnimationDocument,
  image: string,
  step?: MessageKey,
): Promise<void> {
  const { path } = document;
  if (!path) return;
  const { sheet, fromFolder } = await nameSheet(editor, document, image);
  const remember = (settings: FolderSettings) =>
    patched(settings, { sheets: withEntry(settings.sheets, fileNameOf(path), fromFolder) });
  await changeFolderSettings(editor, folderOf(path), remember, step);
  updateDocument(editor, document, (): Partial<AnimationDocument> => ({
    sheet: { ...sheet, via: 'remembered' },
  }));
}

/** A file that names no sheet is left clean. Any other gets the new path. */
export function assignSheet(editor: Editor, document: AnimationDocument, image: string): Promise<void> {
  return document.path && namesNoSheet(animationOf(document).texturePath)
    ? rememberSheet(editor, document, image, 'step.setSheet')
    : writeSheets(editor, new Map([[document, image]]));
}

export const hasSheet = (state: EditorState): boolean => foundSheet(activeDocument(state)) !== undefined;
