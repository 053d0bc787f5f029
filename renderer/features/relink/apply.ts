import { setTexture } from '#shared/animation/edits';
import type { Edit } from '#shared/editing/animation-document';
import { relinked, stays, usersToUpdate } from '#shared/project/relink';
import { activeDocument } from '../../animation/active';
import { editTogether } from '../../animation/editing';
import { openAnimations } from '../../animation/opening';
import type { Editor } from '../../core/editor';
import { activate } from '../../workspace/tabs';
import { presentFindings } from './review';
import { relinking, type Flag, type Review } from './state';

/** Moves the keyframes whose art was found, as one step of all their animations, and flags the rest. */
export async function applyReview(editor: Editor, review: Review): Promise<void> {
  const listed = presentFindings(editor.state, review);
  const flagged = listed.filter(({ link }) => stays(link)).map(({ user }) => user);
  await openAnimations(editor, [...new Set([...usersToUpdate(review, listed), ...flagged])]);

  const findings = presentFindings(editor.state, review);
  const edits = new Map<string, Edit>();
  for (const user of usersToUpdate(review, findings)) {
    const moved = relinked(review, user, findings);
    edits.set(user.id ?? '', () => setTexture(moved, moved.texturePath, review.after));
  }
  editTogether(editor, 'step.relink', edits);
  // Undo acts on the tab that shows.
  const [firstEdited] = edits.keys();
  if (firstEdited && !edits.has(activeDocument(editor.state)?.id ?? '')) activate(editor, firstEdited);

  const isJudgedAgain = ({ documentId, keyframe }: Flag) =>
    findings.some(
      (each) => stays(each.link) && each.user.id === documentId && each.keyframe.id === keyframe.id,
    );
  const flags = findings.flatMap(({ user: { id }, keyframe, link }) =>
    id && stays(link) ? { documentId: id, keyframe, link } : [],
  );
  relinking.set(editor, {
    flags: [...relinking.of(editor.state).flags.filter((flag) => !isJudgedAgain(flag)), ...flags],
  });
  relinking.of(editor.state).followers.get(review.image)?.settle(review.after);
}
