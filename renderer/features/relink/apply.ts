import { setProperties, setTexture, updateKeyframes } from '#shared/animation/edits';
import type { Edit } from '#shared/editing/document';
import { editTogether } from '../../animation/editing';
import type { Editor } from '../../core/editor';
import { activeDocument } from '../../core/state';
import { openUsers } from '../../animation/sheet-users';
import { activate } from '../../workspace/tabs';
import { findingsOf, moves, newKeyOf, stays, usersToUpdate } from './review';
import type { Flag, Review } from './state';

/** Moves the keyframes whose art was found, as one step of all their animations, and flags the rest. */
export async function applyReview(editor: Editor, review: Review): Promise<void> {
  const listed = findingsOf(editor.state, review);
  const flagged = listed.filter(({ link }) => stays(link)).map(({ user }) => user);
  await openUsers(editor, [...new Set([...usersToUpdate(review, listed), ...flagged])]);

  const findings = findingsOf(editor.state, review);
  const edits = new Map<string, Edit>();
  for (const user of usersToUpdate(review, findings)) {
    const places = new Map(
      findings.flatMap(({ user: owner, keyframe, link }) =>
        owner === user && moves(link) && 'to' in link ? [[keyframe.id, link.to]] : [],
      ),
    );
    edits.set(user.id ?? '', (animation) => {
      const moved = updateKeyframes(animation, new Set(places.keys()), ({ id }) => ({ ...places.get(id) }));
      const keyed = setProperties(moved, { colorKey: newKeyOf(review, user) });
      return setTexture(keyed, animation.texturePath, review.after);
    });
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
  editor.set({ flags: [...editor.state.flags.filter((flag) => !isJudgedAgain(flag)), ...flags] });
  editor.state.followers.get(review.image)?.settle(review.after);
}
