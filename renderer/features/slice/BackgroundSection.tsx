import { Blend, Pipette } from 'lucide-react';
import { Fault } from '#shared/basics/fault';
import { parseColor } from '#shared/sheet/background';
import { MOST_TOLERANCE } from '#shared/sheet/requests';
import type { SpriteMap } from '#shared/sheet/map/sprite-map';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { IconButton } from '../../ui/buttons';
import { Segmented } from '../../ui/dialog-parts';
import { Field } from '../../ui/Field';
import { colorAt, setBackground } from './gestures';
import { changeMap } from './map-document';
import { colorKeyOf } from './seen';
import { slicing } from './state';
import { WholeField } from './WholeField';

const USUAL_KEY = '#ff00ff';

export function BackgroundSection({ image }: { image: ImageBitmap }) {
  const editor = useEditor();
  const t = useTranslate();
  const key = useEditorState(colorKeyOf);
  const { isPickingColor, isKnown } = useEditorState((state) => {
    const { tool, reading, fault } = slicing.of(state);
    return { isPickingColor: tool === 'eyedropper', isKnown: (reading ?? fault) !== undefined };
  });

  // The corner is nearly always background.
  const chooseKind = (kind: 'alpha' | 'key') =>
    setBackground(editor, kind === 'alpha' ? null : (colorAt(image, { x: 0, y: 0 }) ?? USUAL_KEY));
  const typeColor = (text: string) => {
    const color = parseColor(text);
    if (!color) throw Fault.of('slice.notColor');
    setBackground(editor, color);
  };
  const withTolerance = (tolerance: number) => (map: SpriteMap) => ({ ...map, key: key?.color, tolerance });

  return (
    <section>
      <h3>{t('slice.background')}</h3>
      <div className="slice-line">
        <Segmented
          label={t('slice.background')}
          value={key ? 'key' : isKnown ? 'alpha' : undefined}
          options={[
            ['alpha', t('slice.alpha')],
            ['key', t('slice.keyColor')],
          ]}
          onChange={chooseKind}
        />
        <IconButton
          icon={Pipette}
          label={t('slice.eyedropper')}
          aria-pressed={isPickingColor}
          onClick={() => slicing.set(editor, { tool: isPickingColor ? 'pick' : 'eyedropper' })}
        />
      </div>
      {key && (
        <div className="form">
          <span className="form-label">{t('slice.color')}</span>
          <Field
            label={t('slice.keyColor')}
            prefix={<span className="slice-swatch" style={{ background: key.color }} />}
            value={key.color}
            onCommit={typeColor}
          />
          <span className="form-label">{t('slice.tolerance')}</span>
          <WholeField
            label={t('slice.tolerance')}
            prefix={<Blend />}
            value={key.tolerance}
            least={0}
            most={MOST_TOLERANCE}
            trying={withTolerance}
            onChange={(tolerance) => changeMap(editor, 'step.changeBackground', withTolerance(tolerance))}
          />
        </div>
      )}
    </section>
  );
}
