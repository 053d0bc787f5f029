import { createContext, use } from 'react';
import { fileNameOf } from '#shared/basics/paths';
import { findCharacterProblems, type CharacterProblem, type Part } from '#shared/character/problems';
import type { Translate } from '#shared/locales/translator';
import type { Cast } from '#shared/project/cast';
import type { CharacterEdit } from '../../../animation/cast';

/** What every part of the table shows and changes. */
export interface Table {
  readonly cast: Cast;
  readonly problems: readonly CharacterProblem[];
  readonly change: (edit: CharacterEdit) => void;
}

export const TableContext = createContext<Table | undefined>(undefined);

export function useTable(): Table {
  const table = use(TableContext);
  if (!table) throw new Error('useTable needs a TableContext above it');
  return table;
}

export const problemsOf = ({ character, clips, folder }: Cast): CharacterProblem[] =>
  findCharacterProblems(character, clips, folder?.files.map(fileNameOf) ?? [...clips.keys()]);

/** Also what marks its row, as `data-part`. */
export const idOf = ({ kind, name }: Part): string => `${kind} ${name}`;

export function titleOf({ kind, name }: Part, t: Translate): string {
  if (kind === 'Move') return name;
  if (kind === 'Role') return t(`moves.role.${name}`);
  return t(name === 'run' || name === 'jump' ? `moves.role.${name}` : `moves.direction.${name}`);
}
