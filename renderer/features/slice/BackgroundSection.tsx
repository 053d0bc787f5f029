import { Blend, Pipette } from 'lucide-react';
import { Fault } from '#shared/basics/fault';
import { parseColor } from '#shared/sheet/background';
import { MOST_TOLERANCE } from '#shared/sheet/requests';
import { useTranslate } from '../../core/hooks';
import { Segmented } from '../../ui/dialog-parts';
import { IconButton } from '../../ui/buttons';
import { Field } from '../../ui/Field';
import { pickBackground } from './gestures';
import type { Slicer } from './slicer';
import { useSliceState } from './use-slice-state';
import { WholeField } from './WholeField';

const USUAL_KEY = '#ff00ff';

export function BackgroundSection({ slicer, image }: { slicer: Slicer; image: ImageBitmap }) {
  const t = useTranslate();
  const { key, background, isPickingColor, isKnown } = useSliceState(slicer, (state) => ({
    key: state.key,
    background: state.background,
    isPickingColor: state.isPickingColor,
    isKnown: (state.cut ?? state.fault ?? state.key) !== undefined,
  }));

  const chooseKind = (kind: 'alpha' | 'key') => {
    if (kind === 'alpha') return slicer.setBackground({ key: null });
    // The corner is nearly always background.
    pickBackground(slicer, image, { x: 0, y: 0 });
    if (!slicer.state.key) slicer.setBackground({ key: USUAL_KEY });
  };
  const typeColor = (text: string) => {
    const color = parseColor(text);
    if (!color) throw Fault.of('slice.notColor');
    slicer.setBackground({ ...background, key: color });
  };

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
          onClick={() => slicer.set({ isPickingColor: !isPickingColor })}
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
            onChange={(tolerance) => slicer.setBackground({ key: key.color, tolerance })}
          />
        </div>
      )}
    </section>
  );
}
