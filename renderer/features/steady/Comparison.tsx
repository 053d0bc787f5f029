import { useLayoutEffect, useState } from 'react';
import { pick } from '#shared/animation/edits';
import type { Animation, Frame } from '#shared/animation/model';
import { steadied, type SteadyPlan, type Subject } from '#shared/project/steady';
import { artKeysOf, sourceKeyOf } from '../../animation/art';
import { pictureOf, type ArtKeys } from '../../canvas/pictures';
import { sheetsOf, useSheet } from '../../canvas/sheet-cache';
import { Surface } from '../../canvas/Surface';
import { prefersStillness } from '../../core/appearance';
import { useEditor, useTranslate } from '../../core/hooks';
import { PlayToggle } from '../../ui/dialog-parts';
import { ComparisonPainter } from './comparison-painter';

interface Props {
  subject: Subject;
  plan: SteadyPlan | undefined;
  byPivots: boolean;
}

/** One animation before and after. There is no after until `plan` has come. */
export function Comparison({ subject, plan, byPivots }: Props) {
  const editor = useEditor();
  const { loop } = editor;
  const sheets = sheetsOf(editor);
  const t = useTranslate();
  const [painter] = useState(() => new ComparisonPainter());
  const [isPlaying, setPlaying] = useState(!prefersStillness());
  const { sheet, source } = artKeysOf(subject);
  const artistKey = sourceKeyOf(subject);
  useSheet(sheet);
  useSheet(artistKey);

  useLayoutEffect(() => {
    const { animation, keyframes } = subject;
    const takeOf = (shown: Animation, keys: ArtKeys) => ({
      keyframes: pick(shown, new Set(keyframes.map(({ id }) => id))),
      byPivots,
      pictureOf: (frame: Frame) => pictureOf(sheets, keys, frame),
    });
    const after = plan && steadied(animation, plan, plan.subjects.indexOf(subject));
    painter.show(
      takeOf(animation, { sheet, source }),
      after && takeOf(after, { sheet, source: artistKey }),
      isPlaying,
    );
    loop.wake();
  }, [painter, loop, sheets, subject, plan, byPivots, sheet, source, artistKey, isPlaying]);

  return (
    <div className="steady-comparison">
      <h3>{t('steady.before')}</h3>
      <h3>{t('steady.after')}</h3>
      <div>
        <Surface painter={painter} label={t(byPivots ? 'steady.comparisonOnPivots' : 'steady.comparison')} />
      </div>
      <PlayToggle isPlaying={isPlaying} onChange={setPlaying} />
    </div>
  );
}
