import { readFlag } from '../../animation/values';

/** A spreadsheet takes `true` and `false` for its own values, and saves them in its user's language. */
const TRUE_AND_FALSE = [
  'wahr falsch',
  'vrai faux',
  'verdadero falso',
  'verdadeiro falso',
  'vero falso',
  'waar onwaar',
  'prawda fałsz',
  'pravda nepravda',
  'igaz hamis',
  'sant falskt',
  'sand falsk',
  'sann usann',
  'tosi epätosi',
  'doğru yanliş',
  'истина ложь',
  'істина хибність',
].map((pair) => pair.split(' '));

const FLAG_BY_WORD = new Map(
  TRUE_AND_FALSE.flatMap((pair) => pair.map((word, at) => [word, at === 0] as const)),
);

/** Undefined for a cell that is neither. */
export function flagOf(cell: string): boolean | undefined {
  const { value, certain } = readFlag(cell);
  return certain ? value : FLAG_BY_WORD.get(cell.normalize().toUpperCase().toLowerCase());
}
