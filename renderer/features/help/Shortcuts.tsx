import { X } from 'lucide-react';
import { keyGroups } from '#shared/commands/key-groups';
import { describeChord } from '#shared/commands/keys';
import { useEditor, useTranslate } from '../../core/hooks';
import { IconButton } from '../../ui/buttons';
import { Modal } from '../../ui/Modal';
import './help.css';

export function Shortcuts({ close }: { close: () => void }) {
  const { isMac } = useEditor();
  const t = useTranslate();
  const key = (chord: string) => describeChord(chord, isMac);
  const groups = [
    ...keyGroups().map(({ title, commands }) => ({
      title: t(title),
      rows: commands.map(({ id, keys }) => [t(`command.${id}`), ...keys.map(key)]),
    })),
    {
      title: t('shortcuts.mouse'),
      rows: [
        [t('shortcuts.pan'), t('shortcuts.panHow')],
        [t('shortcuts.zoom'), t('shortcuts.zoomHow')],
        [t('shortcuts.range'), t('shortcuts.click', { key: key('Shift') })],
        [t('shortcuts.toggle'), t('shortcuts.click', { key: key('Mod') })],
        [t('shortcuts.noSnap'), t('shortcuts.hold', { key: key('Mod') })],
      ],
    },
  ];
  return (
    <Modal title={t('command.shortcuts')} className="shortcuts" isLight onDismiss={close}>
      <IconButton icon={X} label={t('app.close')} data-tooltip={undefined} onClick={close} />
      <div className="shortcut-groups">
        {groups.map(({ title, rows }) => (
          <section key={title}>
            <h3>{title}</h3>
            {rows.map(([name, ...keys]) => (
              <p key={name}>
                <span>{name}</span>
                {keys.map((each) => (
                  <kbd key={each}>{each}</kbd>
                ))}
              </p>
            ))}
          </section>
        ))}
      </div>
    </Modal>
  );
}
