import type { ReactNode } from 'react';
import { EXPORT_FORMATS } from '#shared/formats/export-list';
import { BACKDROPS, EXPORT_FORMAT_IDS, type ExportOptions } from '#shared/formats/requests';
import type { MessageKey } from '#shared/locales/message';
import { useTranslate } from '../../core/hooks';
import { Select } from '../../ui/Select';

const SCALES = [0.25, 0.5, 1, 2, 3, 4, 6, 8, 12, 16];
const MARGINS = [0, 1, 2, 4, 8, 16];

interface Props {
  options: ExportOptions;
  onChange: (changes: Partial<ExportOptions>) => void;
}

export function FormatPicker({ options, onChange }: Props) {
  const t = useTranslate();
  const { layout, extension } = EXPORT_FORMATS[options.format];
  return (
    <>
      <div className="export-formats" role="radiogroup" aria-label={t('export.format')}>
        {EXPORT_FORMAT_IDS.map((format) => (
          <label key={format}>
            <input
              type="radio"
              name="format"
              checked={format === options.format}
              onChange={() => onChange({ format })}
            />
            {EXPORT_FORMATS[format].label}
          </label>
        ))}
      </div>
      <p className="export-hint muted">{t(`export.layout.${layout}`, { extension })}</p>
    </>
  );
}

/** The rows of a form, for the options that the format has a use for. */
export function OptionRows({ options, onChange }: Props) {
  const t = useTranslate();
  const { layout } = EXPORT_FORMATS[options.format];
  const row = <Key extends 'scale' | 'backdrop' | 'padding' | 'extrusion'>(
    key: Key,
    choices: readonly (readonly [ExportOptions[Key], string])[],
    extra?: ReactNode,
  ) => {
    const label = t(`export.${key}` satisfies MessageKey);
    return (
      <>
        <span className="form-label">{label}</span>
        <div className="export-control">
          <Select
            label={label}
            value={options[key]}
            options={choices}
            onChange={(value) => onChange({ [key]: value })}
          />
          {extra}
        </div>
      </>
    );
  };
  const margins = MARGINS.map((pixels) => [pixels, t('export.pixels', { pixels })] as const);
  const colorInput = options.backdrop === 'color' && (
    <input
      type="color"
      aria-label={t('export.color')}
      value={options.color}
      onChange={({ target }) => onChange({ color: target.value })}
    />
  );

  if (layout === 'table' || layout === 'page') return null;
  return (
    <>
      {row(
        'scale',
        SCALES.map((scale) => [scale, t('export.times', { scale })]),
      )}
      {row(
        'backdrop',
        BACKDROPS.map((backdrop) => [backdrop, t(`export.backdrop.${backdrop}`)]),
        colorInput,
      )}
      {layout === 'atlas' && row('padding', margins)}
      {layout === 'atlas' && row('extrusion', margins)}
    </>
  );
}
