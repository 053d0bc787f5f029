// Giving animations a sheet: in their files, or in their folder's settings.
import { setTexture } from '#shared/animation/edits';
import { namesNoSheet } from '#shared/animation/model';
import { foundSheet } from '#shared/animation/sheet-lookup';
import { groupBy } from '#shared/basics/group-by';
import { patched } from '#shared/basics/patched';
import { fileNameOf, folderOf } from '#shared/basics/paths';
import {
  animationOf,
  ifAnimation,
  type AnimationDocument,
  type Edit,
} from '#shared/editing/animation-document';
import type { MessageKey } from '#shared/locales/message';
import type { FolderSettings } from '#shared/project/folder-settings';
import {
  animationAt,
  animationsOfGame,
  characterOf,
  gameOfFile,
  projectAnimationOf,
} from '#shared/project/project';
import { lostAlike } from '#shared/project/references';
import { withEntry } from '#shared/project/renaming';
import { codeChoosesSheet, knownEngine } from '#shared/project/survey';
import type { Editor } from '../core/editor';
import { notify } from '../core/notices';
import type { EditorState } from '../core/state';
import { changeFolderSettings } from '../workspace/companions';
import { openDocuments, updateDocument } from '../workspace/documents';
import { readEverything } from '../workspace/surveys';
import { editTogether } from './editing';

export const nameSheet = (editor: Editor, document: AnimationDocument, image: string) =>
  editor.call('nameSheet', { file: document.path, image, present: animationOf(document).texturePath });

/** For each document, the edit that writes its image into it. */
export async function sheetEdits(
  editor: Editor,
  images: Iterable<readonly [AnimationDocument, string]>,
): Promise<Map<string, Edit>> {
  const edits = new Map<string, Edit>();
  for (const [document, image] of images) {
    const { texturePath, sheet } = await nameSheet(editor, document, image);
    edits.set(document.id, (animation) => setTexture(animation, texturePath, sheet));
  }
  return edits;
}

/** As one linked step. */
export const writeSheets = async (
  editor: Editor,
  images: Iterable<readonly [AnimationDocument, string]>,
): Promise<void> => editTogether(editor, 'step.setSheet', await sheetEdits(editor, images));

/**
 * Remembers the sheet of a file that names none in its folder's settings, and for `others` of that folder.
 * It also replaces a `lost` one there.
 */
export async function rememberSheet(
  editor: Editor,
  document: AnimationDocument,
  image: string,
  step?: MessageKey,
  others: readonly string[] = [],
): Promise<void> {
  const { path } = document;
  if (!path) return;
  const { sheet, fromFolder } = await nameSheet(editor, document, image);
  const lost = lostSheetOf(document);
  const remember = (settings: FolderSettings) => {
    const alike = Object.keys(settings.sheets ?? {}).filter((name) => settings.sheets?.[name] === lost);
    const sheets = [...[path, ...others].map(fileNameOf), ...alike].reduce(
      (all, name) => withEntry(all, name, fromFolder),
      settings.sheets,
    );
    return patched(settings, { sheets });
  };
  await changeFolderSettings(editor, folderOf(path), remember, step);
  updateDocument(editor, document, (): Partial<AnimationDocument> => ({
    sheet: { ...sheet, via: 'remembered' },
  }));
}

const lostSheetOf = ({ sheet }: AnimationDocument): string | undefined =>
  sheet?.status === 'unnamed' ? sheet.lost : undefined;

/** Where the game's code chooses the sheet, one choice serves the whole character. */
function kinWithNoSheet(state: EditorState, path: string): string[] {
  const kin = codeChoosesSheet(gameOfFile(state, path)) ? characterOf(state, path)?.files : [];
  return kin?.filter((each) => animationAt(state, each)?.sheet?.status === 'unnamed') ?? [];
}

/** Where the game's code chooses the sheet, files that name none are left clean. */
export async function assignSheets(
  editor: Editor,
  documents: readonly AnimationDocument[],
  image: string,
): Promise<void> {
  if (documents.length === 1) return assignSheet(editor, documents[0], image);
  const clean = documents.filter(
    (each) =>
      namesNoSheet(animationOf(each).texturePath) && codeChoosesSheet(gameOfFile(editor.state, each.path)),
  );
  for (const [first, ...rest] of groupBy(clean, ({ path = '' }) => folderOf(path)).values()) {
    const others = rest.flatMap(({ path }) => path ?? []);
    if (first) await rememberSheet(editor, first, image, 'step.setSheet', others);
  }
  const written = documents.filter((each) => !clean.includes(each));
  if (written.length > 0)
    await writeSheets(
      editor,
      written.map((each) => [each, image]),
    );
}

/** A file that names no sheet is left clean. Any other gets the new path, and so do all that lost the same sheet. */
export async function assignSheet(
  editor: Editor,
  document: AnimationDocument | undefined,
  image: string,
): Promise<void> {
  if (!document) return;
  if (!foundSheet(document)) await readEverything(editor);
  const game = gameOfFile(editor.state, document.path);
  const isClean = namesNoSheet(animationOf(document).texturePath) && !knownEngine(game)?.readsTexturePath;
  if (document.path && isClean)
    return rememberSheet(
      editor,
      document,
      image,
      'step.setSheet',
      kinWithNoSheet(editor.state, document.path),
    );
  const others = lostAlike(animationsOfGame(editor.state, game), projectAnimationOf(document), image);
  const opened = await openDocuments(
    editor,
    others.map(({ path }) => path),
  );
  const documents = [document, ...opened.flatMap((each) => ifAnimation(each) ?? [])];
  await writeSheets(
    editor,
    documents.map((each) => [each, image]),
  );
  if (others.length > 0) notify(editor, { key: 'sheet.fixedAll', params: { count: documents.length } });
}
