import { setTexture } from '#shared/animation/edits';
import { namesNoSheet } from '#shared/animation/model';
import type { FoundSheet, SheetLookup } from '#shared/animation/sheet-lookup';
import { fileNameOf, folderOf } from '#shared/basics/paths';
import { animationOf, type Edit, type OpenDocument } from '#shared/editing/document';
import type { Grid } from '#shared/sheet/grid/grid';
import { sheetKey, type Sheet } from '../canvas/sheet-image';
import { editTogether, updateDocument } from './editing';
import type { Editor } from '../core/editor';
import { activeDocument, activeFolder, documentById, type EditorState } from '../core/state';
import { changeFolderSettings } from '../workspace/folders';

/** Tabs in the background keep their sheets decoded up to this many pixels in all: 256 MB. */
const BACKGROUND_PIXELS = 8192 * 8192;
const BRIEF_WAIT_MS = 80;

export const foundSheet = (owner: { sheet?: SheetLookup } | undefined): FoundSheet | undefined =>
  owner?.sheet?.status === 'found' ? owner.sheet : undefined;

export function sheetKeyOf(document: OpenDocument | undefined): string | undefined {
  const sheet = foundSheet(document);
  return document && sheet && sheetKey(sheet.path, animationOf(document).colorKey);
}

/** The active document's sheet, once it is decoded. */
export const activeSheet = (editor: Editor): Sheet | undefined =>
  editor.sheets.get(sheetKeyOf(activeDocument(editor.state)) ?? '');

/** The grid remembered for the active document's sheet. */
export function activeGrid(state: EditorState): Grid | undefined {
  const sheet = foundSheet(activeDocument(state));
  return sheet && activeFolder(state)?.settings.grids?.[fileNameOf(sheet.path)];
}

/** Remembers a sheet's grid in a folder's settings, or forgets it. */
export async function rememberGrid(
  editor: Editor,
  folder: string,
  image: string,
  grid?: Grid,
): Promise<void> {
  const name = fileNameOf(image);
  if (!grid && !editor.state.folders[folder]?.settings.grids?.[name]) return;
  await changeFolderSettings(editor, folder, ({ grids = {} }) => {
    const others = Object.entries(grids).filter(([other]) => other !== name);
    return { grids: Object.fromEntries(grid ? [...others, [name, grid]] : others) };
  });
}

const sheetQuestion = (document: OpenDocument): string =>
  `${document.path}\0${animationOf(document).texturePath}`;

export async function lookUpSheet(editor: Editor, document: OpenDocument): Promise<void> {
  const { texturePath } = animationOf(document);
  const sheet = await editor.call('lookUpSheet', { file: document.path, texturePath });
  const current = documentById(editor.state, document.id);
  if (!current || sheetQuestion(current) !== sheetQuestion(document)) return;
  if (JSON.stringify(sheet) === JSON.stringify(current.sheet)) return;

  // A sheet caught half-written, or chosen where the choice could not be stored, stays as it is.
  const shown = foundSheet(current);
  const isBeingWritten =
    sheet.status === 'unreadable' &&
    sheet.path === shown?.path &&
    editor.sheets.get(sheetKeyOf(current) ?? '');
  if (isBeingWritten || (sheet.status === 'unnamed' && !sheet.lost && shown?.via === 'remembered')) return;
  updateDocument(editor, document.id, () => ({ sheet }));
}

function sheetsToHold(state: EditorState): Set<string> {
  const keys = new Set([sheetKeyOf(activeDocument(state)), state.ghost?.sheetKey]);
  let pixels = 0;
  for (const document of state.documents) {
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
    ({ documents }) => new Map(documents.map((document) => [document.id, sheetQuestion(document)])),
    (questions) => {
      for (const document of editor.state.documents) {
        const isAnswered = asked.has(document.id)
          ? asked.get(document.id) === questions.get(document.id)
          : document.sheet;
        if (!isAnswered) void lookUpSheet(editor, document);
      }
      asked = questions;
    },
  );

  let releases: (() => void)[] = [];
  editor.observe(sheetsToHold, (keys) => {
    const held = [...keys].map((key) => editor.sheets.hold(key));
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

export const nameSheet = (editor: Editor, document: OpenDocument, image: string) =>
  editor.call('nameSheet', { file: document.path, image, present: animationOf(document).texturePath });

/** Writes each document's image into it, as one linked step. */
export async function writeSheets(editor: Editor, images: ReadonlyMap<OpenDocument, string>): Promise<void> {
  const edits = new Map<string, Edit>();
  for (const [document, image] of images) {
    const { texturePath, sheet } = await nameSheet(editor, document, image);
    edits.set(document.id, (animation) => setTexture(animation, texturePath, sheet));
  }
  editTogether(editor, 'step.setSheet', edits);
}

/** Remembers the sheet of a file that names none in its folder's settings. */
export async function rememberSheet(editor: Editor, document: OpenDocument, image: string): Promise<void> {
  const { path, id } = document;
  if (!path) return;
  const { sheet, fromFolder } = await nameSheet(editor, document, image);
  updateDocument(editor, id, () => ({ sheet: { ...sheet, via: 'remembered' } }));
  await changeFolderSettings(editor, folderOf(path), ({ sheets }) => ({
    sheets: { ...sheets, [fileNameOf(path)]: fromFolder },
  }));
}

/** A file that names no sheet is left clean. Any other gets the new path. */
export function assignSheet(editor: Editor, document: OpenDocument, image: string): Promise<void> {
  return document.path && namesNoSheet(animationOf(document).texturePath)
    ? rememberSheet(editor, document, image)
    : writeSheets(editor, new Map([[document, image]]));
}
