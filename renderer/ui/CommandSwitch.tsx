import type { CommandId } from '#shared/commands/catalog';
import { runCommand } from '../core/commands';
import { useEditor } from '../core/hooks';
import { useCommand } from '../core/use-command';
import { Button } from './buttons';
import './command-switch.css';

/** A toggle command whose two states both deserve a name. */
export function CommandSwitch({ id, off, on }: { id: CommandId; off: string; on: string }) {
  const editor = useEditor();
  const { label, shortcut, isChecked = false } = useCommand(id);
  const side = (name: string, isOn: boolean) => (
    <Button
      look="quiet"
      aria-pressed={isChecked === isOn}
      data-tooltip={isOn ? label : undefined}
      data-shortcut={shortcut}
      onClick={() => isChecked !== isOn && runCommand(editor, id)}
    >
      {name}
    </Button>
  );
  return (
    <div className="command-switch" role="group" aria-label={label}>
      {side(off, false)}
      {side(on, true)}
    </div>
  );
}
