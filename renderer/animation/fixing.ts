import type { Problem } from '#shared/animation/problems/problem';
import type { AnimationDocument, Edit } from '#shared/editing/animation-document';
import type { MessageKey } from '#shared/locales/message';
import { planFixes, type FileProblems } from '#shared/project/check';
import { documentOf, gameOfFile } from '#shared/project/project';
import type { Editor } from '../core/editor';
import type { EditorState } from '../core/state';
import { activeDocument } from './active';
import { edit, editTogether } from './editing';
import { openTogether } from './opening';
import { listedProblems } from './problems';

/** Finds the problems afresh, since the list on screen may be a moment behind the document. */
const fixing =
  (state: EditorState, { path, sheet }: AnimationDocument, isWanted?: (problem: Problem) => boolean): Edit =>
  (animation) =>
    planFixes({ path, sheet, animation }, gameOfFile(state, path), isWanted).fixed;

/** Fixes one problem of the active document. */
export function fixProblem(editor: Editor, listed: Problem): void {
  const active = activeDocument(editor.state);
  const isSame = ({ keyframeId, message }: Problem) =>
    keyframeId === listed.keyframeId && JSON.stringify(message) === JSON.stringify(listed.message);
  if (active) edit(editor, 'step.fix', fixing(editor.state, active, isSame));
}

export const filesWith = (state: EditorState, isWanted: (problem: Problem) => boolean): FileProblems[] =>
  listedProblems.of(state).files.filter(({ problems }) => problems.some(isWanted));

export const isConvertible = ({ code, fix }: Problem): boolean =>
  code === 'other-dialect' && fix !== undefined;

/** Fixes such problems in the whole project, as one step. */
export async function fixEverywhere(
  editor: Editor,
  step: MessageKey,
  isWanted: (problem: Problem) => boolean,
): Promise<void> {
  const files = filesWith(editor.state, isWanted);
  const untitled = files.flatMap(({ path, documentId }) =>
    path ? [] : (documentOf(editor.state, { id: documentId }) ?? []),
  );
  const opened = await openTogether(
    editor,
    files.flatMap(({ path }) => path ?? []),
  );
  const edits = [...untitled, ...opened].map(
    (document) => [document.id, fixing(editor.state, document, isWanted)] as const,
  );
  editTogether(editor, step, new Map(edits));
}
