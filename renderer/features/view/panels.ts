import type { Panel } from '#shared/commands/contexts';
import type { Context } from '../../core/contexts';
import type { Editor } from '../../core/editor';
import { focusPanel, shownPanels } from '../../core/focus';
import type { Handler, Handlers } from '../../core/handler';
import { shownIn, SLOTS } from '../../core/slots';
import type { EditorState } from '../../core/state';
import { closeDrawers, drawersIn, isFolded, setOpen, toggleFold, unfoldNow } from '../../ui/folding';
import { FOLDS, type Fold } from '../../ui/room';

const IN_TURN: readonly Panel[] = ['library', 'sheet', 'playtest', 'preview', 'timeline'];

const hasWorkbench = (state: EditorState): boolean => shownIn(state, SLOTS.cover).length === 0;

const folding = (fold: Fold): Handler => ({
  run: (editor) => toggleFold(editor, fold),
  isChecked: (state) => !isFolded(state, fold),
  isEnabled: hasWorkbench,
});

/** A folded panel opens for its turn. One with nothing to take the keyboard, such as an empty library, has none. */
function focusNextPanel(editor: Editor): void {
  const after = IN_TURN.indexOf(editor.state.focus) + 1;
  for (const panel of [...IN_TURN.slice(after), ...IN_TURN.slice(0, after)]) {
    const folded = FOLDS.find((fold) => fold === panel && isFolded(editor.state, fold));
    if (folded) unfoldNow(editor, folded);
    if (shownPanels().includes(panel)) return focusPanel(editor, panel);
    if (folded) setOpen(editor, folded, false);
  }
}

export const panelCommands = {
  showLibrary: folding('library'),
  showPreview: folding('preview'),
  showInspector: folding('inspector'),
  showTimeline: folding('timeline'),
  showLanes: folding('lanes'),
  nextPanel: { run: focusNextPanel },
} satisfies Handlers;

export const inDrawer: Context = {
  id: 'drawer',
  holds: (state) => drawersIn(state).length > 0,
  commands: { cancel: { run: closeDrawers } },
};
