import type { Size } from '#shared/basics/geometry';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { resize, soleTarget } from './handwork';
import { WholeField } from './WholeField';

const PARTS = [
  { part: 'x', prefix: 'X', side: 'width', least: 0 },
  { part: 'y', prefix: 'Y', side: 'height', least: 0 },
  { part: 'width', prefix: 'W', side: 'width', least: 1 },
  { part: 'height', prefix: 'H', side: 'height', least: 1 },
] as const;

/** The place and size of one sprite, for those who do not drag. */
export function SpriteSection({ sheet }: { sheet: Size }) {
  const editor = useEditor();
  const t = useTranslate();
  const [sprite] = useEditorState((state) => [soleTarget(state)]);
  if (!sprite) return null;
  return (
    <section>
      <h3>{t('slice.sprite')}</h3>
      <div className="pair">
        {PARTS.map(({ part, prefix, side, least }) => (
          <WholeField
            key={part}
            label={t(`slice.sprite.${part}`)}
            prefix={prefix}
            value={sprite[part]}
            least={least}
            most={sheet[side] - 1 + least}
            onChange={(value) => resize(editor, sprite, { ...sprite, [part]: value })}
          />
        ))}
      </div>
    </section>
  );
}
