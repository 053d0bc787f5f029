import { X } from 'lucide-react';
import { useMemo, useSyncExternalStore } from 'react';
import { sheetsOf } from '../../canvas/sheet-cache';
import { Surface } from '../../canvas/Surface';
import { useEditor, useTranslate } from '../../core/hooks';
import { watchedInput } from '../../core/watched-input';
import { IconButton } from '../../ui/buttons';
import { describeFrameRate } from '../../animation/frame-rate';
import { useWishWhileShown } from '../../ui/folding';
import { LiveText } from '../../ui/LiveText';
import { Toolbar } from '../../ui/Toolbar';
import { watching } from '../../workspace/outside-changes';
import { debugging } from './debugging';
import { frameGraph } from './frame-graph';
import './console.css';

const ROOM_FOR_CONSOLE = { timeline: false };

export default function DebugConsole() {
  const editor = useEditor();
  const t = useTranslate();
  useWishWhileShown(ROOM_FOR_CONSOLE);
  const graph = useMemo(() => frameGraph(editor), [editor]);
  const readings = {
    'console.sheets': () => String(sheetsOf(editor).keys.length),
    'console.watchers': () => String(watching.of(editor.state).count),
    'console.listeners': () => String(editor.ledger.count('listener')),
    'console.keys': () => [...watchedInput(editor).active].map((entry) => entry.join(': ')).join(', ') || '–',
  };

  return (
    <section className="console" aria-label={t('command.showConsole')}>
      <Toolbar
        label={t('command.showConsole')}
        end={
          <IconButton
            icon={X}
            label={t('app.close')}
            onClick={() => debugging.set(editor, { showsConsole: false })}
          />
        }
      >
        <h2>{t('command.showConsole')}</h2>
        <span className="spacer" />
        <LiveText className="muted" read={() => describeFrameRate(editor)} />
      </Toolbar>
      <LogLines />
      <dl>
        {Object.entries(readings).map(([label, read]) => (
          <div key={label}>
            <dt>{t(label as keyof typeof readings)}</dt>
            <dd>
              <LiveText read={read} />
            </dd>
          </div>
        ))}
      </dl>
      <div className="console-graph">
        <Surface painter={graph} label={t('console.frameTimes')} />
      </div>
    </section>
  );
}

function LogLines() {
  const { log } = useEditor();
  const t = useTranslate();
  const lines = useSyncExternalStore(log.listen, () => log.lines);
  return (
    <div className="console-log" role="log" aria-live="off" aria-label={t('console.log')} tabIndex={0}>
      <div>
        {lines.map(({ number, text, isError }) => (
          <p key={number} className={isError ? 'severity-error' : undefined}>
            {text}
          </p>
        ))}
      </div>
    </div>
  );
}
