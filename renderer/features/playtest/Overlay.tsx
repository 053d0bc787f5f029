import { Circle, Pause, Repeat } from 'lucide-react';
import { positionOf } from '#shared/character/play/run';
import type { MessageKey } from '#shared/locales/message';
import { useEditor, useTranslate } from '../../core/hooks';
import { LiveText } from '../../ui/LiveText';
import { nameOf } from './cast';
import { playtesting } from './entering';
import { EventLog } from './EventLog';
import { FightCard } from './FightCard';
import { KeyLegend } from './KeyLegend';
import type { Session } from './session';
import { useSessionState } from './use-session';

export const Overlay = ({ session }: { session: Session }) => (
  <>
    <Readings session={session} />
    <FightCard session={session} />
    <EventLog session={session} />
    <KeyLegend session={session} />
  </>
);

function Readings({ session }: { session: Session }) {
  const { time } = useEditor().loop;
  const t = useTranslate();
  const { playtest } = session;
  const frame = () => {
    const { clip: { file = '' } = {}, keyframe: { index = 0 } = {} } = playtest.run.player.pose;
    return `${index + 1} / ${session.state.cast.clips.get(file)?.keyframes.length ?? 1}`;
  };
  const position = () => {
    const { x, y } = positionOf(playtest.run.player);
    return `${Math.round(x)}, ${Math.round(y)}`;
  };
  const readings: [MessageKey, () => string][] = [
    ['playtest.frame', frame],
    ['playtest.position', position],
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
