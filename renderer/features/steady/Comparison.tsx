import { useLayoutEffect, useState } from 'react';
import { foundSheet } from '#shared/animation/sheet-lookup';
import type { Subject } from '#shared/project/steady';
import { applyPlacements } from '#shared/sheet/placement';
import { sheetsOf, useSheet } from '../../canvas/sheet-cache';
import { sheetKey } from '../../canvas/sheet-image';
import { Surface } from '../../canvas/Surface';
import { prefersStillness } from '../../core/appearance';
import { useEditor, useTranslate } from '../../core/hooks';
import { PlayToggle } from '../../ui/dialog-parts';
import type { GroupPlan } from './apply';
import { ComparisonPainter } from './comparison-painter';

/** One animation before and after. There is no after until `plan` has come. */
export function Comparison({ subject, plan }: { subject: Subject; plan: GroupPlan | undefined }) {
  const editor = useEditor();
  const { loop } = editor;
  const sheets = sheetsOf(editor);
  const t = useTranslate();
  const [painter] = useState(() => new ComparisonPainter());
  const [isPlaying, setPlaying] = useState(!prefersStillness());
  const oldKey = sheetKey(foundSheet(subject)?.path ?? '', subject.animation.colorKey);
  const newKey = plan?.baked ? sheetKey(plan.baked.scratch, plan.baked.key) : oldKey;
  useSheet(oldKey);
  useSheet(newKey);

  useLayoutEffect(() => {
    const { animation, keyframes } = subject;
    const placements = plan?.placements[plan.subjects.indexOf(subject)];
    const after = placements && {
      keyframes: applyPlacements({ ...animation, keyframes }, placements).keyframes,
      image: () => sheets.get(newKey)?.keyed,
    };
    painter.show({ keyframes, image: () => sheets.get(oldKey)?.keyed }, after, isPlaying);
    loop.wake();
  }, [painter, loop, sheets, subject, plan, oldKey, newKey, isPlaying]);

  return (
    <div className="steady-comparison">
      <h3>{t('steady.before')}</h3>
      <h3>{t('steady.after')}</h3>
      <div>
        <Surface painter={painter} label={t('steady.comparison')} />
      </div>
      <PlayToggle isPlaying={isPlaying} onChange={setPlaying} />
    </div>
  );
}
