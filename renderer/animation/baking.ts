// Saving an animation whose bake is due, and taking in what the bake has changed.
import { needsBake } from '#shared/animation/baked';
import type { Animation } from '#shared/animation/model';
import { foundSheet } from '#shared/animation/sheet-lookup';
import { rectOf } from '#shared/basics/geometry';
import type { FileToSave, Saved } from '#shared/bridge';
import { afterBake } from '#shared/editing/after-bake';
import { animationOf, ifAnimation } from '#shared/editing/animation-document';
import { isUnsaved, type OpenDocument } from '#shared/editing/document';
import { animationDocuments, documentAt } from '#shared/project/project';
import { sheetsOf } from '../canvas/sheet-cache';
import { pathOfSheetKey } from '../canvas/sheet-image';
import type { Editor } from '../core/editor';
import { notify } from '../core/notices';
import type { EditorState } from '../core/state';
import { updateDocument } from '../workspace/documents';
import { afterSaves, savedWith } from '../workspace/saving';

/** What unsaved work shows of sheets, with no record of where that came from. A bake must leave it there. */
export const unsavedRects = (state: EditorState): NonNullable<FileToSave['bake']>['inUse'] =>
  animationDocuments(state).flatMap((document) => {
    const sheet = foundSheet(document)?.path;
    const { keyframes } = animationOf(document);
    const rects = isUnsaved(document) ? keyframes.filter(({ cutout }) => !cutout).map(rectOf) : [];
    return sheet && rects.length > 0 ? { sheet, rects } : [];
  });

function bakeNote(state: EditorState, document: OpenDocument, content: unknown): Partial<FileToSave> {
  const owner = ifAnimation(document);
  const saved = ifAnimation(state.documents.find(({ id }) => id === document.id))?.saved;
  return owner && needsBake(content as Animation, saved) ? { bake: { inUse: unsavedRects(state) } } : {};
}

/** The new product is decoded first, so that no view shows new cells of the old one. */
export async function takeInBake(editor: Editor, { rewritten, notices }: Saved): Promise<void> {
  const products = new Set(rewritten.map((file) => foundSheet(file)?.path));
  const sheets = sheetsOf(editor);
  await Promise.all(
    sheets.keys.filter((key) => products.has(pathOfSheetKey(key))).map((key) => sheets.reload(key)),
  );
  for (const file of rewritten) {
    const document = ifAnimation(documentAt(editor.state, file.path));
    // Any other has a change on disk to deal with, and this is part of that.
    if (document?.revision === file.before) updateDocument(editor, document, (now) => afterBake(now, file));
  }
  for (const { message, severity } of notices) notify(editor, message, severity);
}

export function followBakes(editor: Editor): void {
  savedWith.add(editor, (document, content) => bakeNote(editor.state, document, content));
  afterSaves.add(editor, (saved) => takeInBake(editor, saved));
}
