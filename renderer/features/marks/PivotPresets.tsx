import { Crosshair } from 'lucide-react';
import {
  isAtPreset,
  PIVOT_PRESETS,
  setPivotPreset,
  type PivotPreset,
} from '#shared/animation/marks-defaults';
import type { Keyframe } from '#shared/animation/model';
import { useEditor, useTranslate } from '../../core/hooks';
import { Button } from '../../ui/buttons';
import { editMarks } from './actions';

export function PivotPresets({ keyframes }: { keyframes: readonly Keyframe[] }) {
  const editor = useEditor();
  const t = useTranslate();
  const apply = (preset: PivotPreset) => {
    editor.finishTyping?.();
    editMarks(editor, 'step.setPivot', (animation, ids) => setPivotPreset(animation, ids, preset));
  };
  return (
    <>
      <div className="pivot-presets" role="group" aria-label={t('marks.presets')}>
        {(Object.keys(PIVOT_PRESETS) as PivotPreset[]).map((preset) => (
          <Button
            key={preset}
            look="quiet"
            aria-label={t(`marks.preset.${preset}`)}
            data-tooltip={t(`marks.preset.${preset}`)}
            aria-pressed={keyframes.every((keyframe) => isAtPreset(keyframe, preset))}
            onClick={() => apply(preset)}
          />
        ))}
      </div>
      <span className="pivot-name">
        <Crosshair className="mark-sign" />
        {t('marks.pivot')}
      </span>
    </>
  );
}
