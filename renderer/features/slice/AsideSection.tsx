import { Undo2 } from 'lucide-react';
import { rectKey } from '#shared/sheet/relink/result';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { IconButton } from '../../ui/buttons';
import { Cutout } from './Cutout';
import { bringBack } from './handwork';
import { layoutOf } from './seen';

/** Any others are brought back on the sheet. */
const MOST_LISTED = 100;

/** Captions, credits and regions that are no sprites. */
export function AsideSection({ image }: { image: ImageBitmap }) {
  const editor = useEditor();
  const t = useTranslate();
  const ignored = useEditorState((state) => layoutOf(state).ignored);
  if (ignored.length === 0) return null;
  return (
    <section>
      <h3>{t('slice.aside', { count: ignored.length })}</h3>
      <ul className="slice-aside">
        {ignored.slice(0, MOST_LISTED).map((area) => (
          <li key={rectKey(area)}>
            <Cutout image={image} area={area} label={t('slice.asideAt', { x: area.x, y: area.y })} />
            <IconButton icon={Undo2} label={t('slice.bringBack')} onClick={() => bringBack(editor, area)} />
          </li>
        ))}
      </ul>
    </section>
  );
}
