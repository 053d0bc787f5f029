// The way in and out. This file loads with the editor; the stage itself loads when it is first opened.
import { folderOf } from '#shared/basics/paths';
import type { Target } from '#shared/bridge';
import type { CommandId } from '#shared/commands/catalog';
import { activeDocument, hasDocument } from '../../animation/active';
import type { Editor } from '../../core/editor';
import { focusPanel } from '../../core/focus';
import type { SomeHandlers } from '../../core/handler';
import type { EditorState } from '../../core/state';
import { hasFolder, library } from '../../workspace/library';
import { activate } from '../../workspace/tabs';

/** With the editor out of sight, nothing may be edited unseen. */
const COMMANDS_WHEN_ALONE: readonly CommandId[] = [
  'playtest',
  'chooseSheet',
  'quit',
  'systemTheme',
  'lightTheme',
  'darkTheme',
  'systemLanguage',
  'english',
  'korean',
  'chinese',
  'largerInterface',
  'smallerInterface',
  'usualInterface',
];

export const isOutOfReach = ({ playtest }: EditorState, id: CommandId): boolean =>
  playtest === 'alone' && !COMMANDS_WHEN_ALONE.includes(id);

/** Opens the stage, or gives the keyboard back to it. */
function enterPlaytest(editor: Editor): void {
  editor.set({ playtest: editor.state.playtest ?? 'docked' });
  focusPanel(editor, 'playtest');
}

export function showEditor(editor: Editor): void {
  editor.set({ playtest: undefined });
  focusPanel(editor, 'timeline');
}

export function leavePlaytest(editor: Editor): void {
  if (editor.state.playtest === 'alone') void editor.call('requestClose', {});
  else showEditor(editor);
}

/** Once targets are open: plays the one from `keyreel play`. Any other is meant for the editor. */
export function playIfAsked(editor: Editor, targets: readonly Target[]): void {
  const played = targets.find(({ isPlayed }) => isPlayed);
  if (!played)
    return editor.state.playtest === 'alone' && targets.length > 0 ? showEditor(editor) : undefined;
  if (played.kind === 'animation' && activeDocument(editor.state)?.path !== played.path) {
    // It could not be read. The rest of its folder plays, and not whichever character was open before.
    activate(editor, undefined);
    library.set(editor, { folder: folderOf(played.path) });
  }
  enterPlaytest(editor);
}

export const playtestHandlers = {
  playtest: {
    run: enterPlaytest,
    isEnabled: (state) => hasDocument(state) || hasFolder(state),
  },
} satisfies SomeHandlers;
