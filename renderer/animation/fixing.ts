import { findProblems } from '#shared/animation/problems/find';
import { applyFixes, hasPlainFix, type Problem } from '#shared/animation/problems/problem';
import type { Edit, OpenDocument } from '#shared/editing/document';
import { stemOf } from '#shared/basics/paths';
import { edit, editTogether } from './editing';
import type { Editor } from '../core/editor';
import { activeDocument, documentById, type EditorState, type FileProblems } from '../core/state';
import { openTogether } from './opening';

/** Finds the problems afresh, since the list on screen may be a moment behind the document. */
const fixing =
  ({ path, sheet }: OpenDocument, isWanted: (problem: Problem) => boolean): Edit =>
  (animation) =>
    applyFixes(
      animation,
      findProblems(animation, { sheet, fileStem: path && stemOf(path) }).filter(isWanted),
    );

/** Mends one problem of the active document. */
export function fixProblem(editor: Editor, listed: Problem): void {
  const active = activeDocument(editor.state);
  const isSame = ({ keyframeId, message }: Problem) =>
    keyframeId === listed.keyframeId && JSON.stringify(message) === JSON.stringify(listed.message);
  if (active) edit(editor, 'step.fix', fixing(active, isSame));
}

export const plainlyFixable = ({ problems: files }: EditorState): FileProblems[] =>
  files.filter(({ problems }) => problems.some(hasPlainFix));

/** What `check --fix` does to the folder, as one step. */
export async function fixPlainProblems(editor: Editor): Promise<void> {
  const files = plainlyFixable(editor.state);
  const untitled = files.flatMap(({ path, documentId }) =>
    path ? [] : (documentById(editor.state, documentId) ?? []),
  );
  const opened = await openTogether(
    editor,
    files.flatMap(({ path }) => path ?? []),
  );
  const edits = [...untitled, ...opened].map(
    (document) => [document.id, fixing(document, hasPlainFix)] as const,
  );
  editTogether(editor, 'command.fixProblems', new Map(edits));
}
