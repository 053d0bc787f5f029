import { ImageOff } from 'lucide-react';
import { useEffect, useState } from 'react';
import { reportOf } from '#shared/basics/fault';
import { fileNameOf } from '#shared/basics/paths';
import { CONTEXT_MENUS } from '#shared/commands/menus';
import { sheetsOf } from '../../canvas/sheet-cache';
import { Surface } from '../../canvas/Surface';
import { ZoomButtons } from '../../canvas/zooming';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { Button, CommandButton } from '../../ui/buttons';
import { EmptyState } from '../../ui/EmptyState';
import { setOpen, useWishWhileShown } from '../../ui/folding';
import { Spare, Toolbar } from '../../ui/Toolbar';
import { CutBanner } from './CutBanner';
import { doubtfulTargets } from './handwork';
import { leave } from './leaving';
import { cursorOf, doubtsIn, isCut, layoutOf, picksOf } from './seen';
import { plainSheetKey, useKeyedImage } from './sheet-image';
import { SlicePainter } from './slice-painter';
import { slicing } from './state';
import './slice.css';

/** The animations are named in the inspector's place, and have no keyframes for the timeline yet. */
const ROOM_TO_SLICE = { inspector: true, timeline: false };

/** The sheet's sprites, in the place of its keyframes. */
export default function SlicePanel() {
  const editor = useEditor();
  const t = useTranslate();
  const { name, visit, damage } = useEditorState((state) => ({
    name: fileNameOf(slicing.of(state).image),
    visit: slicing.of(state).visit,
    damage: sheetsOf(editor).errorOf(plainSheetKey(state)),
  }));
  useKeyedImage();
  useWishWhileShown(ROOM_TO_SLICE);
  const needsSide = useEditorState(
    (state) => slicing.of(state).asksForName || slicing.of(state).side === 'cut',
  );
  useEffect(() => {
    if (needsSide) setOpen(editor, 'inspector', true);
  }, [editor, needsSide]);

  if (damage === undefined) return <Stage key={visit} name={name} />;
  return (
    <div className="stage" role="alert">
      <EmptyState icon={ImageOff} title={t('slice.unreadable', { name })} body={t(reportOf(damage).cause)}>
        <CommandButton id="open" look="primary" />
        <Button onClick={() => leave(editor)}>{t('app.close')}</Button>
      </EmptyState>
    </div>
  );
}

function Stage({ name }: { name: string }) {
  const editor = useEditor();
  const t = useTranslate();
  const [painter] = useState(() => new SlicePainter(editor));
  const isBusy = useEditorState((state) => !isCut(state) && !slicing.of(state).fault);
  const title = t('slice.title', { name });
  return (
    <div className="stage slice-stage" aria-busy={isBusy}>
      <Toolbar label={title}>
        <Button
          look="quiet"
          className="slice-done"
          data-tooltip={t('slice.doneTip')}
          onClick={() => leave(editor)}
        >
          {t('slice.done')}
        </Button>
        <hr />
        <CommandButton id="selectTool" />
        <CommandButton id="drawTool" />
        <CommandButton id="ignoreTool" />
        <Spare rank={3}>
          <hr />
          <CommandButton id="mergeSprites" />
          <CommandButton id="splitSprite" />
          <CommandButton id="removeSprites" />
          <CommandButton id="splitEvery" />
        </Spare>
        <Doubts />
        <span className="spacer ellipsis slice-name">{name}</span>
        <ZoomButtons />
      </Toolbar>
      <CutBanner />
      <div className="stage-canvas">
        <Surface painter={painter} panel="sheet" label={title} menu={CONTEXT_MENUS.sprites} />
      </div>
      <Hint />
    </div>
  );
}

function Doubts() {
  const t = useTranslate();
  const { count, isOnOne } = useEditorState((state) => ({
    count: doubtsIn(state).length,
    isOnOne: picksOf(state).length === 1 && doubtfulTargets(state).length > 0,
  }));
  if (count === 0) return null;
  return (
    <Spare rank={4}>
      <hr />
      <CommandButton id="nextDoubt" look="quiet" className="slice-doubts">
        {t('slice.doubts', { count })}
      </CommandButton>
      {isOnOne && <CommandButton id="keepSprite" />}
    </Spare>
  );
}

function Hint() {
  const t = useTranslate();
  const { tool, isShown, number, count, picks } = useEditorState((state) => {
    const [{ sprites }, cursor] = [layoutOf(state), cursorOf(state)];
    const number = cursor ? sprites.indexOf(cursor) + 1 : 0;
    const { tool } = slicing.of(state);
    return { tool, isShown: isCut(state), number, count: sprites.length, picks: picksOf(state).length };
  });
  return (
    <p className="slice-hint">
      <span>{(isShown || tool === 'eyedropper') && t(`slice.hint.${tool}`)}</span>
      <span role="status">{number > 0 && t('slice.cursor', { number, total: count, picks })}</span>
    </p>
  );
}
