import { useMemo } from 'react';
import { colorOfName } from '#shared/animation/marks-defaults';
import { frameDataOfMove, signed, type FrameData } from '#shared/character/rig/frame-data';
import { useTranslate } from '../../core/hooks';
import { attacksOf } from './scene';
import type { Session } from './session';
import { useSessionState } from './use-session';

/** The figures of the last attack, and the combo that it was part of. */
export function FightCard({ session }: { session: Session }) {
  const t = useTranslate();
  const { score, hasDummy, rig } = useSessionState(session, ({ score, dummy }) => ({
    score,
    hasDummy: dummy !== 'none',
    rig: session.scene.rig,
  }));
  const attacks = useMemo(() => attacksOf(rig), [rig]);
  const { name = '' } = attacks.find((move) => move.name === score.move) ?? attacks[0] ?? {};
  const { hit, total = 0 } = frameDataOfMove(rig, name) ?? {};
  if (!hit)
    return hasDummy && <p className="playtest-card playtest-fight muted">{t('playtest.dummy.cannotHit')}</p>;

  const advantage = score.advantage ?? hit.advantage;
  const source = score.advantage === undefined ? 'expected' : 'measured';
  return (
    <section className="playtest-card playtest-fight" aria-label={t('playtest.fight')}>
      <header>
        <strong className="ellipsis">{name}</strong>
        <span
          className="playtest-advantage"
          data-source={source}
          data-sign={Math.sign(advantage)}
          data-tooltip={t(`playtest.onHit.${source}`)}
        >
          {t('playtest.onHit', { updates: signed(advantage) })}
        </span>
      </header>
      <Phases total={total} spans={hit.spans} />
      <dl data-tooltip={t('playtest.startupHint')}>
        {(['startup', 'active', 'recovery'] as const).map((phase) => (
          <div key={phase}>
            <dt>{t(`playtest.${phase}`)}</dt>
            <dd>{hit[phase]}</dd>
          </div>
        ))}
      </dl>
      {score.hits > 0 && (
        <p className="playtest-combo">
          <strong key={score.hits}>{score.hits}</strong> <span>{t('playtest.combo')}</span>{' '}
          <span className="muted">{t('playtest.damage', { damage: score.damage })}</span>
        </p>
      )}
    </section>
  );
}

/** The whole move as a bar, with the updates that can hit marked on it. */
function Phases({ total, spans }: { total: number; spans: NonNullable<FrameData['hit']>['spans'] }) {
  const share = (updates: number) => `${(100 * updates) / total}%`;
  return (
    <div className="playtest-phases">
      {spans.map(({ from, to }) => (
        <span
          key={from}
          style={{ left: share(from), width: share(to - from), background: colorOfName('hit') }}
        />
      ))}
    </div>
  );
}
