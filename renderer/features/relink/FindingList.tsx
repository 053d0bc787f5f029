import { useVirtualizer } from '@tanstack/react-virtual';
import { ArrowRight, Brush, Check, CircleHelp, CircleSlash, Move, type LucideIcon } from 'lucide-react';
import { useMemo, useRef } from 'react';
import { artistKeyOf } from '#shared/animation/baked';
import type { Keyframe } from '#shared/animation/model';
import type { Point } from '#shared/basics/geometry';
import type { Message } from '#shared/locales/message';
import { nameOf } from '#shared/project/project';
import { moves, type Finding, type Lost } from '#shared/project/relink';
import { describeDoubt, type Link } from '#shared/sheet/relink/result';
import { sheetKey } from '../../canvas/sheet-image';
import { Thumbnail } from '../../canvas/Thumbnail';
import { useTranslate } from '../../core/hooks';

const ROW_HEIGHT = 60;

type Row = Finding | Lost;
type RowStatus = Link['status'] | 'changed';

const ICONS: Record<RowStatus, LucideIcon> = {
  changed: CircleHelp,
  moved: Move,
  redrawn: Brush,
  doubtful: CircleHelp,
  missing: CircleSlash,
  unchanged: Check,
};

export const statusOf = (row: Row): RowStatus => ('link' in row ? row.link.status : 'changed');

export function Status({ status, count }: { status: RowStatus; count?: number }) {
  const t = useTranslate();
  const Icon = ICONS[status];
  return (
    <span className={`relink-status ${status}`}>
      <Icon /> {t(`relink.status.${status}`)} {count !== undefined && <strong>{count}</strong>}
    </span>
  );
}

function describe(row: Row): Message {
  const { number } = row.keyframe;
  if (!('link' in row)) return { key: 'relink.showsOther', params: { number } };
  const { link } = row;
  if (!moves(link) || !('to' in link))
    return describeDoubt(link, number) ?? { key: 'relink.inPlace', params: { number } };
  return { key: 'relink.moves', params: { number, fromX: link.from.x, fromY: link.from.y, ...link.to } };
}

/** Where art was not sought, this is what the keyframe shows now. */
function placeAfter(row: Row): Point | undefined {
  if (!('link' in row)) return row.keyframe;
  return 'to' in row.link ? row.link.to : undefined;
}

function Picture({ keyframe, at, sheet }: { keyframe: Keyframe; at?: Point; sheet: string }) {
  const keyframes = useMemo(() => (at ? [{ ...keyframe, x: at.x, y: at.y }] : []), [keyframe, at]);
  return (
    <div className={at ? 'relink-picture checkered' : 'relink-picture none'}>
      <Thumbnail keyframes={keyframes} sheet={sheet} showsCell isPlaying={false} />
    </div>
  );
}

/** Each keyframe's old art beside what was found for it. */
export function FindingList({ image, listed }: { image: string; listed: readonly Row[] }) {
  const t = useTranslate();
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count: listed.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 4,
  });
  return (
    <div ref={scroller} className="relink-list" role="group" aria-label={t('relink.keyframes')} tabIndex={0}>
      <ul style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start, size }) => {
          const row = listed[index];
          if (!row) return null;
          const { user, keyframe, before } = row;
          const key = artistKeyOf(user.animation);
          return (
            <li key={index} style={{ top: start, height: size }}>
              <Picture
                keyframe={keyframe}
                at={before ? keyframe : undefined}
                sheet={sheetKey(before ?? image, key)}
              />
              <ArrowRight className="muted" />
              <Picture
                keyframe={keyframe}
                at={placeAfter(row)}
                sheet={sheetKey(image, 'link' in row ? row.key : key)}
              />
              <p>
                <strong>{nameOf(user)}</strong>
                <span className="muted">{t(describe(row))}</span>
              </p>
              <Status status={statusOf(row)} />
            </li>
          );
        })}
      </ul>
    </div>
  );
}
