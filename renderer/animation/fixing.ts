import { hasPlainFix, type Problem } from '#shared/animation/problems/problem';
import type { AnimationDocument, Edit } from '#shared/editing/animation-document';
import { planFixes, type FileProblems } from '#shared/project/check';
import { documentOf } from '#shared/project/project';
import type { Editor } from '../core/editor';
import type { EditorState } from '../core/state';
import { activeDocument } from './active';
import { edit, editTogether } from './editing';
import { openTogether } from './opening';
import { listedProblems } from './problems';

/** Finds the problems afresh, since the list on screen may be a moment behind the document. */
const fixing =
  ({ path, sheet }: AnimationDocument, isWanted?: (problem: Problem) => boolean): Edit =>
  (animation) =>
    planFixes({ path, sheet, animation }, isWanted).mended;

/** Mends one problem of the active document. */
export function fixProblem(editor: Editor, listed: Problem): void {
  const active = activeDocument(editor.state);
  const isSame = ({ keyframeId, message }: Problem) =>
    keyframeId === listed.keyframeId && JSON.stringify(message) === JSON.stringify(listed.message);
  if (active) edit(editor, 'step.fix', fixing(active, isSame));
}

export const plainlyFixable = (state: EditorState): FileProblems[] =>
  listedProblems.of(state).files.filter(({ problems }) => problems.some(hasPlainFix));

/** What `check --fix` does to the folder, as one step. */
export async function fixPlainProblems(editor: Editor): Promise<void> {
  const files = plainlyFixable(editor.state);
  const untitled = files.flatMap(({ path, documentId }) =>
    path ? [] : (documentOf(editor.state, { id: documentId }) ?? []),
  );
  const opened = await openTogether(
    editor,
    files.flatMap(({ path }) => path ?? []),
  );
  const edits = [...untitled, ...opened].map((document) => [document.id, fixing(document)] as const);
  editTogether(editor, 'command.fixProblems', new Map(edits));
}
