import { Search } from 'lucide-react';
import { Autocomplete, Input, Menu, TextField } from 'react-aria-components';
import type { CommandId } from '#shared/commands/catalog';
import { commandsIn, MENU_BAR } from '#shared/commands/menus';
import { isEnabled } from '../../core/commands';
import { useEditorState, useTranslate } from '../../core/hooks';
import { CommandItem } from '../../ui/CommandItem';
import { Modal } from '../../ui/Modal';
import './help.css';

const COMMANDS = MENU_BAR.flatMap((menu) => commandsIn(menu).map((id) => ({ id, menu }))).filter(
  ({ id }) => id !== 'palette',
);

/** Every word typed must be there, in any order. */
const matches = (text: string, query: string): boolean =>
  query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.toLowerCase().includes(word));

export function Palette({ close }: { close: (id?: CommandId) => void }) {
  const t = useTranslate();
  // A command may become possible while the palette is open, as when its folder has been read.
  const commands = useEditorState((state) => COMMANDS.filter(({ id }) => isEnabled(state, id)));
  return (
    <Modal title={t('command.palette')} className="palette" isLight onDismiss={() => close()}>
      <Autocomplete filter={matches}>
        <TextField className="palette-search" aria-label={t('palette.placeholder')}>
          <Search />
          <Input
            placeholder={t('palette.placeholder')}
            role="combobox"
            aria-expanded
            aria-haspopup="menu"
            data-autofocus
            onKeyDown={({ key }) => key === 'Escape' && close()}
          />
        </TextField>
        <Menu
          className="menu"
          aria-label={t('command.palette')}
          onAction={(id) => close(id as CommandId)}
          renderEmptyState={() => <p className="menu-item muted">{t('palette.noMatch')}</p>}
        >
          {commands.map(({ id, menu }) => (
            <CommandItem key={id} id={id} group={t(menu.title)} />
          ))}
        </Menu>
      </Autocomplete>
    </Modal>
  );
}
