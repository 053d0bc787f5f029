import { namesNoSheet } from '#shared/animation/model';
import { foundSheet } from '#shared/animation/sheet-lookup';
import { animationsIn } from '#shared/project/project';
import { activeDocument, hasDocument } from '../../animation/active';
import { fixPlainProblems, plainlyFixable } from '../../animation/fixing';
import { openTogether } from '../../animation/opening';
import { assignSheet, writeSheets } from '../../animation/sheets';
import type { Editor } from '../../core/editor';
import type { SomeHandlers } from '../../core/handler';
import type { EditorState } from '../../core/state';
import { activeFolder, isInLibrary, libraryPath, targetFiles } from '../../workspace/library';

const hasRememberedSheet = (state: EditorState) => foundSheet(activeDocument(state))?.via === 'remembered';

async function chooseSheet(editor: Editor): Promise<void> {
  const { state } = editor;
  const active = activeDocument(state);
  const files = isInLibrary(state) ? targetFiles(state) : undefined;
  const image = await editor.call('chooseImage', {
    near: foundSheet(active)?.path ?? active?.path ?? libraryPath(state),
  });
  if (!image) return;
  const documents = files ? await openTogether(editor, files) : active ? [active] : [];
  if (documents.length === 1 && documents[0]) await assignSheet(editor, documents[0], image);
  else await writeSheets(editor, new Map(documents.map((document) => [document, image])));
}

/** Each file gets the sheet remembered for it, or else the active document's. */
async function writeSheetToFolder(editor: Editor): Promise<void> {
  const { state } = editor;
  const usual = foundSheet(activeDocument(state))?.path;
  if (!usual) return;
  const unnamed = animationsIn(state, activeFolder(state)).filter(({ animation }) =>
    namesNoSheet(animation.texturePath),
  );
  const documents = await openTogether(
    editor,
    unnamed.map(({ path }) => path),
  );
  await writeSheets(
    editor,
    new Map(documents.map((document) => [document, foundSheet(document)?.path ?? usual])),
  );
}

export const sheetHandlers = {
  chooseSheet: { run: chooseSheet, isEnabled: (state) => hasDocument(state) || isInLibrary(state) },
  writeSheet: {
    async run(editor) {
      const active = activeDocument(editor.state);
      const sheet = foundSheet(active);
      if (active && sheet) await writeSheets(editor, new Map([[active, sheet.path]]));
    },
    isEnabled: hasRememberedSheet,
  },
  writeSheetToFolder: {
    run: writeSheetToFolder,
    isEnabled: (state) => foundSheet(activeDocument(state)) !== undefined,
  },
  fixProblems: { run: fixPlainProblems, isEnabled: (state) => plainlyFixable(state).length > 0 },
} satisfies SomeHandlers;
