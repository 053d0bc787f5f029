import { useState } from 'react';
import { outlineOf } from '#shared/character/edits';
import { useTranslate } from '../../../core/hooks';
import { MoveRow } from './MoveRow';
import { useTable } from './table';

type RowKeys = readonly (readonly [name: string, key: string])[];

/** A new name in the place of one that has gone is that move renamed, so its row stays open and keeps the keyboard. */
function rowKeysFor(names: readonly string[], before: RowKeys): RowKeys {
  const known = new Map(before);
  return names.map((name, index) => {
    const [former = name, key] = before[index] ?? [];
    return [name, known.get(name) ?? (names.includes(former) ? undefined : key) ?? crypto.randomUUID()];
  });
}

/** `added` names the move that the designer has just added. */
export function MoveList({ added }: { added?: string }) {
  const t = useTranslate();
  const outline = outlineOf(useTable().cast.character.moves);
  const names = outline.map(({ move }) => move.name);
  const [keys, setKeys] = useState<RowKeys>([]);
  const isKeyed = keys.length === names.length && keys.every(([name], index) => name === names[index]);
  if (!isKeyed) setKeys(rowKeysFor(names, keys));
  if (outline.length === 0) return <p className="moves-note">{t('moves.empty')}</p>;
  return (
    <ul className="move-list">
      {outline.map((each, index) => (
        <MoveRow key={keys[index]?.[1]} {...each} isNew={each.move.name === added} />
      ))}
    </ul>
  );
}
