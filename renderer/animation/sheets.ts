import { foundSheet } from '#shared/animation/sheet-lookup';
import { patched } from '#shared/basics/patched';
import { fileNameOf, folderOf } from '#shared/basics/paths';
import { animationOf, type AnimationDocument } from '#shared/editing/animation-document';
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
import { sheetsMayHaveMoved } from '../workspace/surveys';
import { activeDocument, activeSettings } from './active';
import { artKeysIn } from './art';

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
  [document.path, animationOf(document).texturePath, animationOf(document).bakedFrom?.path].join('\0');

async function lookUpSheet(editor: Editor, document: AnimationDocument): Promise<void> {
  const { texturePath, bakedFrom } = animationOf(document);
  const lookUp = (path: string) => editor.call('lookUpSheet', { file: document.path, texturePath: path });
  const [sheet, sourceSheet] = await Promise.all([lookUp(texturePath), bakedFrom && lookUp(bakedFrom.path)]);
  const current = documentOf(editor.state, document);
  if (!current || sheetQuestion(current) !== sheetQuestion(document)) return;
  if (JSON.stringify(sourceSheet) !== JSON.stringify(current.sourceSheet))
    updateDocument(editor, document, () => ({ sourceSheet }));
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
    keys.add(artKeysIn(document).source);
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

  const lookUpAll = () =>
    animationDocuments(editor.state).forEach((document) => void lookUpSheet(editor, document));
  sheetsMayHaveMoved.add(editor, lookUpAll);
  folderWatchers.add(editor, {
    foldersIn: (state) =>
      animationDocuments(state).flatMap(({ sheet, sourceSheet }) =>
        [sheet, sourceSheet].flatMap((each) => (each && 'path' in each ? folderOf(each.path) : [])),
      ),
    onChange(change) {
      const sheets = sheetsOf(editor);
      for (const key of sheets.keys) if (change.hasChanged(pathOfSheetKey(key))) void sheets.reload(key);
      if (change.concernsSheets) lookUpAll();
    },
  });

  editor.observe(sheetsToHold, sheetsOf(editor).holder());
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

export const hasSheet = (state: EditorState): boolean => foundSheet(activeDocument(state)) !== undefined;
