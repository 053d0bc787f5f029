import { CornerDownLeft, ListPlus } from 'lucide-react';
import { useLayoutEffect, useRef, type ClipboardEvent, type KeyboardEvent } from 'react';
import type { Move } from '#shared/sheet/map/moves';
import { activeDocument } from '../../animation/active';
import { Thumbnail } from '../../canvas/Thumbnail';
import { prefersStillness } from '../../core/appearance';
import { runCommand } from '../../core/commands';
import { focusPanel } from '../../core/focus';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { Button, IconButton } from '../../ui/buttons';
import { titleOf } from '../../workspace/documents';
import { Cutout } from './Cutout';
import { addPicks, createPicked, usualName } from './outcomes';
import { askForName, nameMovesFrom, pick, pickNextMove, toggleSkipped } from './picks';
import { layoutOf } from './seen';
import { slicing } from './state';
import { useKeyframesOf } from './use-keyframes';

interface Props {
  move: Move;
  /** None for picks that are not among the listed moves. */
  number?: number;
  isCurrent: boolean;
  /** The sheet without its background, for the thumbnail. */
  image: ImageBitmap | undefined;
  /** The sheet as it is, on which a caption can be read. */
  whole: ImageBitmap | undefined;
}

export function MoveRow({ move, number, isCurrent, image, whole }: Props) {
  const editor = useEditor();
  const t = useTranslate();
  const keyframes = useKeyframesOf(move.sprites);
  const { caption, target } = useEditorState((state) => {
    const [[first], active] = [move.sprites, activeDocument(state)];
    // The move after the one just made is seldom more of it.
    const isOffered = isCurrent && (number === undefined || active?.id !== slicing.of(state).madeTab);
    return {
      caption: first && layoutOf(state).captions.get(first),
      target: isOffered && active && titleOf(editor, active),
    };
  });
  const choose = () => {
    if (!isCurrent) pick(editor, move.sprites);
    askForName(editor);
  };

  return (
    <li aria-current={isCurrent} data-skipped={move.isSkipped}>
      <div className="checkered slice-thumbnail" onClick={choose}>
        {image && (
          <Thumbnail keyframes={keyframes} sheet={image} isPlaying={isCurrent && !prefersStillness()} />
        )}
      </div>
      <div className="slice-naming">
        {caption && image && whole && <Cutout image={whole} area={caption} label={t('slice.caption')} />}
        <NameField move={move} number={number} isCurrent={isCurrent} />
        {target && (
          <Button look="link" onClick={() => void addPicks(editor)}>
            <ListPlus />
            <span className="ellipsis">{t('slice.addTo', { name: target })}</span>
          </Button>
        )}
      </div>
      {number === undefined ? (
        <IconButton
          icon={CornerDownLeft}
          label={t('slice.createPicked')}
          onClick={() => void createPicked(editor)}
        />
      ) : (
        <input
          type="checkbox"
          aria-label={t('slice.include', { number })}
          checked={!move.isSkipped}
          onChange={() => toggleSkipped(editor, move)}
        />
      )}
    </li>
  );
}

function NameField({ move, number, isCurrent }: Pick<Props, 'move' | 'number' | 'isCurrent'>) {
  const editor = useEditor();
  const t = useTranslate();
  const field = useRef<HTMLInputElement>(null);
  const { typed, isAskedFor, placeholder } = useEditorState((state) => ({
    typed: isCurrent ? slicing.of(state).typed : undefined,
    isAskedFor: isCurrent && slicing.of(state).asksForName,
    placeholder: usualName(state, move),
  }));
  const name = typed ?? move.name ?? '';
  useLayoutEffect(() => {
    if (isCurrent) field.current?.closest('li')?.scrollIntoView({ block: 'nearest' });
  }, [isCurrent]);
  useLayoutEffect(() => {
    if (!isAskedFor) return;
    field.current?.focus();
    slicing.set(editor, { asksForName: false });
  }, [editor, isAskedFor]);

  const onPaste = (event: ClipboardEvent) => {
    const lines = event.clipboardData.getData('text').trim().split(/\r?\n/);
    if (lines.length < 2) return;
    event.preventDefault();
    nameMovesFrom(editor, move, lines);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const actions: Partial<Record<string, () => unknown>> = {
      Enter: () => !event.repeat && createPicked(editor),
      ArrowDown: () => pickNextMove(editor, 1),
      ArrowUp: () => pickNextMove(editor, -1),
      Escape: () => focusPanel(editor, 'sheet'),
      // With no name begun, these are meant for the sheet: Space pans it.
      ...(name === '' && {
        ' ': () => undefined,
        Delete: () => !event.repeat && runCommand(editor, 'removeSprites'),
      }),
    };
    const action = event.nativeEvent.isComposing ? undefined : actions[event.key];
    if (action) event.preventDefault();
    action?.();
  };

  return (
    <div className="input">
      <input
        ref={field}
        type="text"
        // Until something is typed, Undo is for the map and not for the text.
        data-context={typed ? undefined : 'field'}
        aria-label={number === undefined ? t('slice.pickedName') : t('slice.name', { number })}
        placeholder={placeholder}
        spellCheck={false}
        value={name}
        onFocus={() => !isCurrent && pick(editor, move.sprites)}
        onChange={({ target }) => slicing.set(editor, { typed: target.value })}
        onPaste={onPaste}
        onKeyDown={onKeyDown}
      />
      <span>{t('slice.frames', { count: move.sprites.length })}</span>
    </div>
  );
}
