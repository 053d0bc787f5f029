import { Folder } from 'lucide-react';
import { fileNameOf } from '#shared/basics/paths';
import { rectKey } from '#shared/sheet/relink/result';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { CommandButton, IconButton } from '../../ui/buttons';
import { Note } from '../../ui/dialog-parts';
import { EmptyState } from '../../ui/EmptyState';
import { MoveRow } from './MoveRow';
import { chooseFolder } from './outcomes';
import { isCut, MOST_ANIMATIONS, movesIn, movesToMake, pickedMove, picksOf } from './seen';
import { slicing } from './state';

/** Each is a canvas in the loop, so a very long list goes without. */
const MOST_WITH_PICTURES = 64;

/** The animations to be, each with its name. Picks that are none of them come first. */
export function MoveList({ image, whole }: { image?: ImageBitmap; whole?: ImageBitmap }) {
  const editor = useEditor();
  const t = useTranslate();
  const { moves, picks, current, count, folder, isReady } = useEditorState((state) => ({
    moves: movesIn(state),
    picks: picksOf(state),
    current: pickedMove(state),
    count: movesToMake(state).length,
    folder: slicing.of(state).folder,
    isReady: isCut(state),
  }));
  const isTooLong = moves.length > MOST_ANIMATIONS;
  const listed = isTooLong ? [] : moves;
  const hasOwnRow = picks.length > 0 && !(current && listed.includes(current));
  const saveIn = folder ? t('slice.saveIn', { folder: fileNameOf(folder) }) : t('slice.chooseFolder');

  return (
    <>
      <ol className="slice-moves" aria-label={t('slice.animations')}>
        {hasOwnRow && <MoveRow move={{ sprites: picks }} isCurrent image={image} whole={whole} />}
        {listed.map((move, index) => (
          <MoveRow
            key={move.sprites.map(rectKey).join()}
            move={move}
            number={index + 1}
            isCurrent={move === current}
            image={index < MOST_WITH_PICTURES || move === current ? image : undefined}
            whole={whole}
          />
        ))}
      </ol>
      {isTooLong && <Note severity="warning">{t('slice.tooMany', { limit: MOST_ANIMATIONS })}</Note>}
      {isReady && moves.length === 0 && !hasOwnRow && <EmptyState body={t('slice.allUsed')} />}
      <div className="slice-line slice-footer">
        <IconButton icon={Folder} label={saveIn} onClick={() => void chooseFolder(editor)} />
        <CommandButton id="createAnimations" look={hasOwnRow ? 'text' : 'primary'} disabled={count === 0}>
          {t('slice.create', { count: Math.max(count, 1) })}
        </CommandButton>
      </div>
    </>
  );
}
