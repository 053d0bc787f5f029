import { ArrowDown, ArrowUp, CornerDownRight, Trash2, type LucideIcon } from 'lucide-react';
import { useEffect, useRef, useState, type CSSProperties } from 'react';
import {
  freeName,
  parseMoveName,
  removeMove,
  renameMove,
  setMove,
  swapMoves,
  type OutlinedMove,
} from '#shared/character/edits';
import { filesIn, type Look, type Move } from '#shared/character/model';
import type { MessageKey } from '#shared/locales/message';
import { focusPanel } from '../../../core/focus';
import { useEditor, useTranslate } from '../../../core/hooks';
import { IconButton } from '../../../ui/buttons';
import { Field } from '../../../ui/Field';
import { rename } from './changes';
import { KeysEditor } from './KeysEditor';
import { LookSelect, LookThumbnail, nameOfLook } from './looks';
import { MoveDetails } from './MoveDetails';
import { Opener, RowProblems } from './parts';
import { idOf, useTable } from './table';

/** A longer combo would push its names out of their column. */
const DEEPEST = 4;

export function MoveRow({ move, depth, earlier, later, isNew }: OutlinedMove & { isNew: boolean }) {
  const editor = useEditor();
  const t = useTranslate();
  const { cast, change } = useTable();
  const [isOpen, setOpen] = useState(false);
  const { name, look, where, movement, leadsInto } = move;
  const part = { kind: 'Move', name } as const;
  const label = (key: MessageKey) => t('moves.of', { control: { key }, owner: name });
  const set = (changes: Partial<Move>) => change((character) => setMove(character, name, changes));

  const animation = useRef<HTMLSpanElement>(null);
  const isBlank = isNew && filesIn(look).length === 0;
  useEffect(() => {
    if (isBlank) animation.current?.querySelector('select')?.focus();
  }, [isBlank]);
  const choose = (chosen: Look) =>
    change((character) => {
      const changed = setMove(character, name, { look: chosen });
      return isBlank ? renameMove(changed, name, freeName(changed, nameOfLook(cast, chosen))) : changed;
    });

  const swapper = (icon: LucideIcon, key: MessageKey, other: string | undefined) => (
    <IconButton
      icon={icon}
      label={label(key)}
      data-tooltip={t(key)}
      isUnavailable={other === undefined}
      onClick={() => other !== undefined && change((character) => swapMoves(character, name, other))}
    />
  );
  const remove = () => {
    focusPanel(editor, 'playtest');
    change((character) => removeMove(character, name));
  };
  const summary = [
    where !== 'both' && t(`moves.where.${where}`),
    movement && t(`moves.movement.${movement.kind}`),
    leadsInto && t('moves.thenPlays', { name: nameOfLook(cast, leadsInto) }),
  ];

  return (
    <li aria-label={name}>
      <div className="moves-row move-row" data-part={idOf(part)}>
        <Opener label={label('moves.more')} isOpen={isOpen} onChange={setOpen} />
        <div className="move-title" style={{ '--depth': Math.min(depth, DEEPEST) } as CSSProperties}>
          {depth > 0 && <CornerDownRight />}
          <LookThumbnail look={look} />
          <Field
            label={label('moves.name')}
            value={name}
            subject={name}
            onCommit={(text) => void rename(editor, cast, name, parseMoveName(cast.character, name, text))}
          />
        </div>
        <KeysEditor part={part} value={move} inherits={move.follows !== undefined} onChange={set} />
        <span ref={animation} className="move-plays">
          <span className="muted">{t('moves.toPlay')}</span>
          <LookSelect label={label('moves.animation')} look={look} onChange={choose} />
        </span>
        <span className="move-summary muted ellipsis">{summary.filter(Boolean).join(', ')}</span>
        <span className="move-actions">
          {swapper(ArrowUp, 'moves.earlier', earlier)}
          {swapper(ArrowDown, 'moves.later', later)}
          <IconButton
            icon={Trash2}
            label={label('moves.remove')}
            data-tooltip={t('moves.remove')}
            onClick={remove}
          />
        </span>
      </div>
      <RowProblems parts={[part]} />
      {isOpen && <MoveDetails move={move} onChange={set} />}
    </li>
  );
}
