import { useVirtualizer } from '@tanstack/react-virtual';
import { ArrowRight, Brush, Check, CircleHelp, CircleSlash, Move, type LucideIcon } from 'lucide-react';
import { useMemo, useRef } from 'react';
import type { Keyframe } from '#shared/animation/model';
import type { Point } from '#shared/basics/geometry';
import type { Message } from '#shared/locales/message';
import { nameOf } from '#shared/project/project';
import { moves, newKeyOf, type Finding } from '#shared/project/relink';
import { describeDoubt, type Link } from '#shared/sheet/relink/result';
import { sheetKey } from '../../canvas/sheet-image';
import { Thumbnail } from '../../canvas/Thumbnail';
import { useTranslate } from '../../core/hooks';
import type { Review } from './state';

const ROW_HEIGHT = 60;

const ICONS: Record<Link['status'], LucideIcon> = {
  moved: Move,
  redrawn: Brush,
  doubtful: CircleHelp,
  missing: CircleSlash,
  unchanged: Check,
};

export function Status({ status, count }: { status: Link['status']; count?: number }) {
  const t = useTranslate();
  const Icon = ICONS[status];
  return (
    <span className={`relink-status ${status}`}>
      <Icon /> {t(`relink.status.${status}`)} {count !== undefined && <strong>{count}</strong>}
    </span>
  );
}

function describe({ link, number }: Finding): Message {
  if (!moves(link) || !('to' in link))
    return describeDoubt(link, number) ?? { key: 'relink.inPlace', params: { number } };
  return { key: 'relink.moves', params: { number, fromX: link.from.x, fromY: link.from.y, ...link.to } };
}

function Picture({ keyframe, at, sheet }: { keyframe: Keyframe; at?: Point; sheet: string }) {
  const keyframes = useMemo(() => (at ? [{ ...keyframe, x: at.x, y: at.y }] : []), [keyframe, at]);
  return (
    <div className={at ? 'relink-picture checkered' : 'relink-picture none'}>
      <Thumbnail keyframes={keyframes} sheet={sheet} isPlaying={false} />
    </div>
  );
}

/** Each keyframe's old art beside what was found for it. */
export function FindingList({ review, findings }: { review: Review; findings: readonly Finding[] }) {
  const t = useTranslate();
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count: findings.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 4,
  });
  return (
    <div ref={scroller} className="relink-list" role="group" aria-label={t('relink.keyframes')} tabIndex={0}>
      <ul style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start, size }) => {
          const finding = findings[index];
          if (!finding) return null;
          const { user, keyframe, link } = finding;
          return (
            <li key={index} style={{ top: start, height: size }}>
              <Picture
                keyframe={keyframe}
                at={keyframe}
                sheet={sheetKey(review.before.path, user.animation.colorKey)}
              />
              <ArrowRight className="muted" />
              <Picture
                keyframe={keyframe}
                at={'to' in link ? link.to : undefined}
                sheet={sheetKey(review.after.path, newKeyOf(review, user))}
              />
              <p>
                <strong>{nameOf(user)}</strong>
                <span className="muted">{t(describe(finding))}</span>
              </p>
              <Status status={link.status} />
            </li>
          );
        })}
      </ul>
    </div>
  );
}
