import { followsSheetOfFile } from '#shared/animation/game-engine';
import { gameOfFile, nameOf } from '#shared/project/project';
import { bakes, changesNothing, type SteadyPlan } from '#shared/project/steady';
import { engineFor } from '#shared/project/survey';
import { useEditorState, useTranslate } from '../../core/hooks';
import { describeObstacle } from '#shared/sheet/steady/describe';
import { Note } from '../../ui/dialog-parts';

const MOST_OBSTACLES = 3;

/** What steadying one sheet's animations comes to, and what is in the way. */
export function Verdict({ plan }: { plan: SteadyPlan }) {
  const t = useTranslate();
  const { size, obstacles, subjects } = plan;
  const { path, animation } = subjects[0] ?? {};
  const readsPath = useEditorState((state) =>
    followsSheetOfFile(engineFor(gameOfFile(state, path), animation?.dialect)),
  );
  if (changesNothing(plan)) return <Note severity="note">{t('steady.already')}</Note>;
  if (!bakes(plan))
    return <Note severity="note">{size ? t('steady.fits', { ...size }) : t('steady.pivots')}</Note>;
  if (size && subjects.every((each) => each.animation.bakedFrom))
    return <Note severity="note">{t('steady.bakesAgain', { ...size })}</Note>;

  const animations = subjects.map((each) => each.animation);
  // A neighbour by name says more than the edge of the sheet does.
  const named = obstacles
    .toSorted((a, b) => Number(!a.neighbor) - Number(!b.neighbor))
    .slice(0, MOST_OBSTACLES);
  return (
    <Note severity="warning">
      <strong>{size ? t('steady.bakes', { ...size }) : t('steady.bakesStrays')}</strong>
      {!readsPath && <p>{t('steady.mustLoad')}</p>}
      {named.map((obstacle, index) => {
        const message = describeObstacle(obstacle, animations);
        const subject = subjects.length > 1 && subjects[obstacle.clip];
        return (
          <p key={index}>{subject ? t('sheet.inFile', { file: nameOf(subject), message }) : t(message)}</p>
        );
      })}
      {obstacles.length > named.length && (
        <p>{t(size ? 'steady.more' : 'steady.moreStrays', { count: obstacles.length - named.length })}</p>
      )}
    </Note>
  );
}
