import { HOME_PANEL } from '#shared/commands/contexts';
import type { AnimationSnapshot } from '#shared/editing/animation-document';
import { activeSnapshot } from '../../animation/active';
import { isIn } from '../../core/contexts';
import type { Editor } from '../../core/editor';
import { focusPanel } from '../../core/focus';
import { library } from '../../workspace/library';

/**
 * A key that steps or edits works from the library too. After it, Delete must be about keyframes and not the file.
 * An edit of several selected files leaves the keyboard there, for the next one.
 */
export function giveWayToEdits(editor: Editor): void {
  let before: { id?: string; snapshot?: AnimationSnapshot } = {};
  editor.observe(
    (state) => ({ id: state.activeId, snapshot: activeSnapshot(state) }),
    (now) => {
      const { state } = editor;
      const isOneFile = library.of(state).selection.ids.size <= 1;
      const isWorkedOn =
        now.id === before.id && (isOneFile || now.snapshot?.selection !== before.snapshot?.selection);
      before = now;
      if (isWorkedOn && state.focus === 'library' && !isIn(state, 'text')) focusPanel(editor, HOME_PANEL);
    },
  );
}
