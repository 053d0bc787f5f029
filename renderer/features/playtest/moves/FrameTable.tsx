import { outlineOf } from '#shared/character/edits';
import { frameDataOfMove, type FrameData } from '#shared/character/rig/frame-data';
import { useTranslate } from '../../../core/hooks';
import type { Session } from '../session';
import { useSessionState } from '../use-session';
import { LookThumbnail } from './looks';
import { idOf, useTable } from './table';

const COLUMNS = ['total', 'startup', 'active', 'recovery', 'advantage', 'damage'] as const;

function figureOf({ total, hit }: FrameData, column: (typeof COLUMNS)[number]): string {
  const value = column === 'total' ? total : hit?.[column];
  if (value === undefined) return '–';
  return column === 'advantage' && value > 0 ? `+${value}` : String(value).replace('-', '−');
}

export function FrameTable({ session }: { session: Session }) {
  const t = useTranslate();
  const { moves } = useTable().cast.character;
  const { rig, rate } = useSessionState(session, () => session.scene);
  const rows = outlineOf(moves).flatMap(({ move }) => {
    const data = frameDataOfMove(rig, move.name);
    return data ? { ...move, data } : [];
  });
  if (rows.length === 0) return <p className="moves-note">{t('moves.empty')}</p>;
  const longest = Math.max(...rows.map(({ data }) => data.total), 1);
  return (
    <>
      <p className="moves-note">{t('moves.frames.note', { rate })}</p>
      <table className="moves-frames" aria-label={t('moves.tab.frames')}>
        <thead>
          <tr>
            <th scope="col">{t('moves.frames.move')}</th>
            {COLUMNS.map((column) => (
              <th key={column} scope="col" data-phase={column}>
                {t(`moves.frames.${column}`)}
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, look, data }) => (
            <tr key={name} data-part={idOf({ kind: 'Move', name })}>
              <th scope="row">
                <div className="moves-row">
                  <LookThumbnail look={look} />
                  <span className="moves-name ellipsis">{name}</span>
                </div>
              </th>
              {COLUMNS.map((column) => (
                <td key={column}>{figureOf(data, column)}</td>
              ))}
              <td>
                <Bar data={data} longest={longest} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

/** All bars have one scale. A pause between two hits has no colour. */
function Bar({ data: { total, hit }, longest }: { data: FrameData; longest: number }) {
  return (
    <svg className="moves-bar" viewBox={`0 0 ${longest} 1`} preserveAspectRatio="none" aria-hidden>
      <rect width={total} height={1} />
      {hit && <rect data-phase="startup" width={hit.startup - 1} height={1} />}
      {hit?.spans.map(({ from, to }) => (
        <rect key={from} data-phase="active" x={from} width={to - from} height={1} />
      ))}
      {hit && <rect data-phase="recovery" x={total - hit.recovery} width={hit.recovery} height={1} />}
    </svg>
  );
}
