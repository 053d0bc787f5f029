import { Separator } from 'react-aria-components';
import type { CommandId } from '#shared/commands/catalog';
import { runCommand } from '../core/commands';
import { focusPanel } from '../core/focus';
import { useEditor, useTranslate } from '../core/hooks';
import type { MenuAt } from '../core/state';
import { CommandItem } from './CommandItem';
import { MenuPopover } from './MenuPopover';

export default function ContextMenu({ at, entries }: MenuAt) {
  const editor = useEditor();
  const t = useTranslate();
  const close = () => editor.set({ contextMenu: undefined });
  const choose = (id: CommandId) => {
    close();
    // Once the menu has gone, so that a dialog the command opens gives the keyboard back to the panel.
    setTimeout(() => {
      focusPanel(editor);
      runCommand(editor, id);
    });
  };
  return (
    <MenuPopover
      at={at}
      corner="start"
      label={t('app.menu')}
      onClose={close}
      onAction={(id) => choose(id as CommandId)}
    >
      {entries.map((entry, index) =>
        entry === '-' ? <Separator key={index} /> : <CommandItem key={entry} id={entry} />,
      )}
    </MenuPopover>
  );
}
