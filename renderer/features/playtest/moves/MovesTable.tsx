import { useTranslate } from '../../../core/hooks';
import type { Session } from '../session';
import { useSessionState } from '../use-session';
import './moves.css';

export function MovesTable({ session }: { session: Session }) {
  const t = useTranslate();
  const moves = useSessionState(session, (state) => state.cast.character.moves);
  return (
    <section className="bindings" aria-label={t('playtest.bindings')}>
      {moves.map(({ name }) => (
        <p key={name}>{name}</p>
      ))}
    </section>
  );
}
