import { keysOf, type CommandId, type Panel } from '#shared/commands/catalog';
import { describeChord } from '#shared/commands/keys';
import { useEditor, useEditorState, useTranslate } from './hooks';
import { ICONS, PAUSE_ICON } from './icons';
import { labelOf } from './native-menu';
import { isChecked, isEnabled } from './run';

/** How a command looks just now. With a `panel`, as it would if that had the focus. */
export function useCommand(id: CommandId, panel?: Panel) {
  const editor = useEditor();
  const t = useTranslate();
  const [chord] = keysOf(id);
  return useEditorState((state) => ({
    label: labelOf(t, state, id),
    shortcut: chord && describeChord(chord, editor.isMac),
    icon: id === 'playPause' && state.isPlaying ? PAUSE_ICON : ICONS[id],
    isEnabled: isEnabled(panel ? { ...state, focus: panel } : state, id),
    isChecked: isChecked(state, id),
  }));
}
