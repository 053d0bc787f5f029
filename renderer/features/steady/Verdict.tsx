import { loadNotice } from '#shared/project/one-sheet';
import { nameOf } from '#shared/project/project';
import { changesNothing } from '#shared/project/steady';
import { NO_USES } from '#shared/project/uses';
import { describeObstacle } from '#shared/sheet/steady/describe';
import { useTranslate } from '../../core/hooks';
import { Note } from '../../ui/dialog-parts';
import type { GroupPlan } from './apply';

const MOST_OBSTACLES = 3;

/** What steadying one sheet's animations comes to, and what is in the way. */
export function Verdict({ plan, isPartial }: { plan: GroupPlan; isPartial: boolean }) {
  const t = useTranslate();
  const { size, obstacles, subjects, baked, company } = plan;
  if (!baked)
    return (
      <Note severity="note">{t(changesNothing(plan) ? 'steady.already' : 'steady.fits', { ...size })}</Note>
    );

  const animations = subjects.map(({ animation }) => animation);
  // A neighbour by name says more than the edge of the sheet does.
  const named = obstacles
    .toSorted((a, b) => Number(!a.neighbor) - Number(!b.neighbor))
    .slice(0, MOST_OBSTACLES);
  return (
    <Note severity="warning">
      <strong>{isPartial ? t('steady.needsWhole') : t('steady.bakes', { ...size, name: baked.name })}</strong>
      {company && !isPartial && (
        <p>
          {t(loadNotice(baked.name, plan.image, NO_USES))} {company.keepsOldArt && t('engine.keepsOldArt')}{' '}
          {company.followers.length > 0 && t('engine.followers', { count: company.followers.length })}
        </p>
      )}
      {named.map((obstacle, index) => {
        const message = describeObstacle(obstacle, animations);
        const subject = subjects.length > 1 && subjects[obstacle.clip];
        return (
          <p key={index}>{subject ? t('sheet.inFile', { file: nameOf(subject), message }) : t(message)}</p>
        );
      })}
      {obstacles.length > named.length && (
        <p>{t('steady.more', { count: obstacles.length - named.length })}</p>
      )}
    </Note>
  );
}
