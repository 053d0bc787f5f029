import { Film, LibraryBig, PlaySquare, Rows3, SlidersHorizontal } from 'lucide-react';
import { runCommand } from '../core/commands';
import { useEditor, useEditorState } from '../core/hooks';
import { useCommand } from '../core/use-command';
import { Button } from './buttons';
import { isFolded, room } from './folding';
import { isOpenAtFirst } from './room';

/** The problems have their count in the status bar. */
const BUTTONS = {
  library: { command: 'showLibrary', Icon: LibraryBig },
  preview: { command: 'showPreview', Icon: PlaySquare },
  inspector: { command: 'showInspector', Icon: SlidersHorizontal },
  timeline: { command: 'showTimeline', Icon: Film },
  lanes: { command: 'showLanes', Icon: Rows3 },
} as const;

/** What a folded panel leaves behind. It stays while the panel is open in a window that would fold it. */
export function FoldButton({ fold }: { fold: keyof typeof BUTTONS }) {
  const editor = useEditor();
  const { command, Icon } = BUTTONS[fold];
  const { label, shortcut, isChecked } = useCommand(command);
  const isNeeded = useEditorState((state) => isFolded(state, fold) || !isOpenAtFirst(room.of(state), fold));
  if (!isNeeded) return null;
  return (
    <Button
      look="quiet"
      className="fold-button"
      data-opens={fold}
      data-keeps-panel
      aria-pressed={isChecked}
      data-tooltip={shortcut && label}
      data-shortcut={shortcut}
      onClick={() => runCommand(editor, command)}
    >
      <Icon />
      {label}
    </Button>
  );
}
