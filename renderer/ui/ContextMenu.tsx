import { useRef } from 'react';
import { Menu, Popover, Separator } from 'react-aria-components';
import type { CommandId } from '#shared/commands/catalog';
import { runCommand } from '../core/commands';
import { focusPanel } from '../core/focus';
import { useEditor, useTranslate } from '../core/hooks';
import type { MenuAt } from '../core/state';
import { CommandItem } from './CommandItem';

export default function ContextMenu({ at, entries }: MenuAt) {
  const editor = useEditor();
  const t = useTranslate();
  const anchor = useRef<HTMLSpanElement>(null);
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
    <>
      <span ref={anchor} style={{ position: 'fixed', left: at.x, top: at.y }} />
      <Popover
        className="popover"
        triggerRef={anchor}
        placement="bottom start"
        offset={0}
        isOpen
        onOpenChange={close}
        aria-label={t('app.menu')}
      >
        <Menu
          className="menu"
          aria-label={t('app.menu')}
          autoFocus
          onAction={(id) => choose(id as CommandId)}
        >
          {entries.map((entry, index) =>
            entry === '-' ? <Separator key={index} /> : <CommandItem key={entry} id={entry} />,
          )}
        </Menu>
      </Popover>
    </>
  );
}
