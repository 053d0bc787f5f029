import { Check } from 'lucide-react';
import { MenuItem } from 'react-aria-components';
import type { CommandId } from '#shared/commands/catalog';
import { useCommand } from '../core/use-command';

/** A command in a menu or the palette. `group` is the menu bar's menu that holds it. */
export function CommandItem({ id, group }: { id: CommandId; group?: string }) {
  const { label, shortcut, icon, isEnabled, isChecked } = useCommand(id);
  const Icon = isChecked ? Check : icon;
  return (
    <MenuItem id={id} className="menu-item" textValue={`${label} ${group ?? ''}`} isDisabled={!isEnabled}>
      <span className="menu-icon">{Icon && <Icon />}</span>
      <span className="ellipsis">{label}</span>
      {group && <span className="muted">{group}</span>}
      <span className="spacer" />
      {shortcut && <kbd>{shortcut}</kbd>}
    </MenuItem>
  );
}
