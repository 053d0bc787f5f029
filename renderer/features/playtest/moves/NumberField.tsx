import { Fault } from '#shared/basics/fault';
import { clamp } from '#shared/basics/geometry';
import { LIMITS } from '#shared/basics/limits';
import type { Character } from '#shared/character/model';
import { parseNumber } from '#shared/editing/typed-values';
import { beginCharacterDraft } from '../../../animation/cast';
import { useEditor } from '../../../core/hooks';
import { Field, type Scrub } from '../../../ui/Field';
import { useTable } from './table';

interface Props {
  label: string;
  /** Shown before the number, and dragged to change it. */
  text: string;
  value: number;
  unit?: string;
  least?: number;
  /** How much one arrow key changes it. */
  notch?: number;
  edit: (character: Character, value: number) => Character;
}

/** It takes only what a character's file can hold. */
export function NumberField({ label, text, value, unit, least = 0, notch = 1, edit }: Props) {
  const editor = useEditor();
  const { cast, change } = useTable();
  const editTo = (number: number) => (character: Character) =>
    number === value ? character : edit(character, number);
  const commit = (typed: string) => {
    const number = parseNumber(typed);
    if (number < least) throw Fault.of('moves.atLeast', { least });
    change(editTo(number));
  };
  const beginScrub = (): Scrub => {
    const draft = beginCharacterDraft(editor, cast);
    const after = (notches: number) =>
      clamp(Number((value + notches * notch).toFixed(4)), least, LIMITS.characterValue);
    return { ...draft, update: (notches) => draft.update(editTo(after(notches))) };
  };
  return (
    <div className="moves-number">
      <Field
        label={label}
        prefix={text}
        value={String(value)}
        unit={unit}
        subject={value}
        onCommit={commit}
        beginScrub={beginScrub}
      />
    </div>
  );
}
