import { Grid3x3, Image, Magnet, MousePointer2, Shrink, SquareDashed } from 'lucide-react';
import { namesNoSheet } from '#shared/animation/model';
import { foundSheet } from '#shared/animation/sheet-lookup';
import { animationsIn, characterOf } from '#shared/project/project';
import { activeDocument, hasDocument, hasSelection } from '../../animation/active';
import { assignSheets, writeSheets } from '../../animation/naming-sheets';
import { openTogether } from '../../animation/opening';
import { hasSheet } from '../../animation/sheets';
import type { Editor } from '../../core/editor';
import { togglePreference, type Handlers } from '../../core/handler';
import type { EditorState } from '../../core/state';
import { activeFolder, libraryPath } from '../../workspace/library';
import { isInLibrary, targetFiles } from '../../workspace/library-rows';
import { readEverything } from '../../workspace/surveys';
import { fitSelection } from './fit';
import { chooseSheetTool } from './tool';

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
  await assignSheets(editor, documents, image);
}

/** Each file gets the sheet remembered for it, or else the active document's. */
async function writeSheetToFolder(editor: Editor): Promise<void> {
  await readEverything(editor);
  const { state } = editor;
  const usual = foundSheet(activeDocument(state))?.path;
  if (!usual) return;
  // Another character of the folder would not be on this sheet.
  const kin = characterOf(state, activeDocument(state)?.path)?.files;
  const unnamed = animationsIn(state, activeFolder(state)).filter(
    (each) =>
      namesNoSheet(each.animation.texturePath) && (foundSheet(each) ?? kin?.includes(each.path) ?? true),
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

export const sheetCommands = {
  chooseSheet: {
    icon: Image,
    run: chooseSheet,
    isEnabled: (state) => hasDocument(state) || isInLibrary(state),
  },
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
    isEnabled: hasSheet,
  },
  selectTool: { icon: MousePointer2, ...chooseSheetTool('select') },
  drawTool: { icon: SquareDashed, ...chooseSheetTool('draw') },
  pixelGrid: { icon: Grid3x3, ...togglePreference('pixelGrid') },
  snapping: { icon: Magnet, ...togglePreference('snapping') },
  fitToSprite: {
    icon: Shrink,
    run: fitSelection,
    isEnabled: (state) => hasSheet(state) && hasSelection(state),
  },
} satisfies Handlers;
