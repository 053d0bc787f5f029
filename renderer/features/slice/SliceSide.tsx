import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { Button, CommandButton } from '../../ui/buttons';
import { Segmented } from '../../ui/dialog-parts';
import { AsideSection } from './AsideSection';
import { BackgroundSection } from './BackgroundSection';
import { CutSection } from './CutSection';
import { MoveList } from './MoveList';
import { drawByHand } from './outcomes';
import { keepName } from './picks';
import { isCut } from './seen';
import { useKeyedImage, wholeImage } from './sheet-image';
import { SpriteSection } from './SpriteSection';
import { slicing } from './state';

/** In the inspector's place: the animations to be, or how the sheet is cut. */
export default function SliceSide() {
  const editor = useEditor();
  const t = useTranslate();
  const side = useEditorState((state) => slicing.of(state).side);
  const keyed = useKeyedImage();
  const whole = wholeImage(editor);
  const hasSprites = useEditorState(isCut);
  // A sheet that is copied into the game is decoded again. Its list stays meanwhile, and keeps the keyboard.
  if (!whole && !hasSprites) return null;

  return (
    <aside className="slice-side" aria-label={t('slice.sprites')}>
      <Segmented
        label={t('slice.sprites')}
        value={side}
        options={[
          ['moves', t('slice.animations')],
          ['cut', t('slice.cut')],
        ]}
        onChange={(chosen) => {
          keepName(editor);
          slicing.set(editor, { side: chosen, asksForName: false });
        }}
      />
      {side === 'moves' && <MoveList image={keyed} whole={whole} />}
      {side === 'cut' && whole && (
        <div className="slice-settings">
          <SpriteSection sheet={whole} />
          <CutSection sheet={whole} />
          <BackgroundSection image={whole} />
          <AsideSection image={whole} />
          <section className="slice-line">
            <Button data-tooltip={t('slice.byHandTip')} onClick={() => void drawByHand(editor)}>
              {t('slice.byHand')}
            </Button>
            <CommandButton id="resetSprites" look="quiet" />
          </section>
        </div>
      )}
    </aside>
  );
}
