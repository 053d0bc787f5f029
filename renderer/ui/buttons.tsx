import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import type { CommandId } from '#shared/commands/catalog';
import type { Panel } from '#shared/commands/contexts';
import { runCommand } from '../core/commands';
import { focusPanel } from '../core/focus';
import { useEditor } from '../core/hooks';
import { useCommand } from '../core/use-command';

type Look = 'icon' | 'quiet' | 'text' | 'primary' | 'link';

/** A click leaves the keyboard where it was, so that Space still plays and does not press the button again. */
const keepFocus = (event: MouseEvent) => event.preventDefault();

interface ButtonProps extends ComponentProps<'button'> {
  look?: Look;
  isPrimary?: boolean;
  /** As `disabled`, but the button can keep the keyboard. */
  isUnavailable?: boolean;
}

export function Button({
  isPrimary,
  look = isPrimary ? 'primary' : 'text',
  className = '',
  isUnavailable,
  onClick,
  ...props
}: ButtonProps) {
  return (
    <button
      type="button"
      className={`button ${look} ${className}`}
      aria-disabled={isUnavailable}
      onMouseDown={keepFocus}
      onClick={isUnavailable ? undefined : onClick}
      {...props}
    />
  );
}

export function IconButton({
  icon: Icon,
  label,
  ...props
}: ButtonProps & { icon: LucideIcon; label: string }) {
  return (
    <Button look="icon" aria-label={label} data-tooltip={label} {...props}>
      <Icon />
    </Button>
  );
}

interface CommandButtonProps extends Omit<ComponentProps<'button'>, 'onClick'> {
  id: CommandId;
  look?: Look;
  /** The panel that the command is about, for commands that act on the focused one. */
  panel?: Panel;
  /** In place of the command's name. */
  children?: ReactNode;
}

export function CommandButton({ id, look = 'icon', panel, children, ...props }: CommandButtonProps) {
  const editor = useEditor();
  const { label, shortcut, icon: Icon, isEnabled, isChecked } = useCommand(id, panel);
  const run = ({ detail }: MouseEvent) => {
    // Pressed by key, the button keeps the keyboard, to be pressed again.
    if (panel && detail > 0) focusPanel(editor, panel);
    else if (panel) editor.set({ focus: panel });
    runCommand(editor, id);
  };
  const showsTooltip = look === 'icon' || children !== undefined || shortcut !== undefined;
  return (
    <Button
      look={look}
      aria-label={look === 'icon' ? label : undefined}
      aria-pressed={isChecked}
      data-tooltip={showsTooltip ? label : undefined}
      data-shortcut={shortcut}
      disabled={!isEnabled}
      onClick={run}
      {...props}
    >
      {Icon && look !== 'link' && <Icon />}
      {look !== 'icon' && (children ?? label)}
    </Button>
  );
}

export function MenuButton(props: {
  entries: readonly (CommandId | '-')[];
  panel: Panel;
  /** For one that shows only an icon. */
  label?: string;
  children: ReactNode;
}) {
  const editor = useEditor();
  const open = ({ currentTarget }: MouseEvent) => {
    const { left, bottom } = currentTarget.getBoundingClientRect();
    focusPanel(editor, props.panel);
    editor.set({ contextMenu: { at: { x: left, y: bottom + 4 }, entries: props.entries } });
  };
  return (
    <Button
      look={props.label ? 'icon' : 'quiet'}
      aria-label={props.label}
      data-tooltip={props.label}
      aria-haspopup="menu"
      onClick={open}
    >
      {props.children}
    </Button>
  );
}
