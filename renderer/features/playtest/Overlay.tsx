import { Circle, Pause, Repeat } from 'lucide-react';
import { useLayoutEffect, useRef } from 'react';
import { isPadButton } from '#shared/character/buttons';
import { controlsIn } from '#shared/character/model';
import { positionOf } from '#shared/character/run';
import type { MessageKey } from '#shared/locales/message';
import { useEditor, useTranslate } from '../../core/hooks';
import { LiveText } from '../../ui/LiveText';
import { nameOf } from './cast';
import { playtesting } from './entering';
import { EventLog } from './EventLog';
import { KeyCap } from './KeyCap';
import type { Session } from './session';
import { useSessionState } from './use-session';

export function Overlay({ session }: { session: Session }) {
  const t = useTranslate();
  const { view, controls, moves } = useSessionState(session, (state) => state.cast.character);
  const bindings = [...controlsIn(view).map((name) => ({ ...controls[name], name })), ...moves];
  return (
    <>
      <Readings session={session} />
      <EventLog session={session} />
      <ul className="playtest-keys" aria-label={t('playtest.keys')}>
        {bindings.map(
          (binding, index) =>
            binding.keys.length > 0 && <BoundKeys key={index} session={session} {...binding} />,
        )}
      </ul>
    </>
  );
}

function Readings({ session }: { session: Session }) {
  const { time } = useEditor().loop;
  const t = useTranslate();
  const { playtest } = session;
  const frame = () => {
    const { clip: { file = '' } = {}, keyframe: { index = 0 } = {} } = playtest.run.player.pose;
    return `${index + 1} / ${session.state.cast.clips.get(file)?.keyframes.length ?? 1}`;
  };
  const readings: [MessageKey, () => string][] = [
    ['playtest.frame', frame],
    [
      'playtest.position',
      () =>
        Object.values<number>({ ...positionOf(playtest.run.player) })
          .map(Math.round)
          .join(', '),
    ],
    [
      'playtest.update',
      () => t('playtest.updateAt', { update: playtest.run.updates, rate: session.scene.rate }),
    ],
    ['playtest.fps', () => (time.fps > 0 ? time.fps.toFixed(0) : '–')],
    ['playtest.delta', () => t('playtest.milliseconds', { value: (time.deltaTime * 1000).toFixed(1) })],
  ];
  return (
    <div className="playtest-card playtest-readings">
      <LiveText
        className="playtest-animation ellipsis"
        read={() => nameOf(session.state.cast, playtest.run.player.pose.clip?.file)}
      />
      <dl>
        {readings.map(([label, read]) => (
          <div key={label}>
            <dt>{t(label)}</dt>
            <dd>
              <LiveText read={read} />
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

/** Says what a binding's keys do, and shows their state as the game would poll it. */
function BoundKeys({ session, name, keys }: { session: Session; name: string; keys: readonly string[] }) {
  const { loop } = useEditor();
  const ref = useRef<HTMLLIElement>(null);
  const hasGamepad = useSessionState(session, (state) => state.hasGamepad);
  const { playtest } = session;
  useLayoutEffect(() => {
    const render = () => {
      for (const cap of ref.current?.querySelectorAll('kbd') ?? []) {
        cap.toggleAttribute('data-held', playtest.run.input.held(cap.dataset.button ?? ''));
      }
    };
    return loop.add({ render });
  }, [loop, playtest]);

  return (
    <li ref={ref}>
      <span className="playtest-caps">
        {keys.map(
          (key) =>
            (hasGamepad || !isPadButton(key) || keys.every(isPadButton)) && <KeyCap key={key} button={key} />,
        )}
      </span>
      <span className="playtest-deed">
        <span className="ellipsis">{name}</span>
      </span>
    </li>
  );
}

/** Says why the character is not answering the keys, or that they are being recorded. */
export function ModeBadge({ session }: { session: Session }) {
  const editor = useEditor();
  const t = useTranslate();
  const { mode, isPaused } = useSessionState(session, ({ mode, isPaused }) => ({ mode, isPaused }));
  const times = () => ({
    now: session.playtest.run.seconds.toFixed(1),
    length: playtesting.of(editor.state).recording?.seconds.toFixed(1) ?? '',
  });
  return (
    <div className="playtest-badges">
      {mode !== 'live' && (
        <p data-mode={mode}>
          {mode === 'recording' ? <Circle /> : <Repeat />}
          <LiveText read={() => t(`playtest.${mode}`, times())} />
        </p>
      )}
      {isPaused && (
        <p>
          <Pause />
          {t('playtest.paused')}
        </p>
      )}
      {mode !== 'replaying' && <p className="playtest-unfocused">{t('playtest.takeKeyboard')}</p>}
    </div>
  );
}
