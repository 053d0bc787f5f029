import { memo } from 'react';
import { namesFile } from '#shared/animation/event-files';
import { stemOf } from '#shared/basics/paths';
import type { FiredEvent } from '#shared/character/play/run';
import { useTranslate } from '../../core/hooks';
import { nameOf } from './cast';
import type { Session } from './session';
import { useSessionState } from './use-session';

export function EventLog({ session }: { session: Session }) {
  const t = useTranslate();
  const { log, cast } = useSessionState(session, ({ log, cast, dummy }) => ({ log, cast, dummy }));
  if (log.length === 0) return null;
  return (
    <div className="playtest-card playtest-log">
      {/* Not read aloud as it grows: a walk would never stop talking. */}
      <div role="log" aria-live="off" aria-label={t('playtest.events')} tabIndex={0}>
        {log.toReversed().map((event) => (
          <Line
            key={event.id}
            event={event}
            animation={nameOf(session.castOf(event.by) ?? cast, event.file)}
          />
        ))}
      </div>
    </div>
  );
}

const Line = memo(function Line({ event, animation }: { event: FiredEvent; animation: string }) {
  const t = useTranslate();
  const place = t('playtest.eventPlace', { name: animation, number: event.index + 1 });
  return (
    <p data-tooltip={`${event.name} ${event.value} (${place})`}>
      <span className="muted">{event.update}</span>
      <span className="ellipsis">
        {event.name} <strong>{namesFile(event) ? stemOf(event.value) : event.value}</strong>
      </span>
      <span className="muted ellipsis">{place}</span>
    </p>
  );
});
