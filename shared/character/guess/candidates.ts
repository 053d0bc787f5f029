// The things that a character might do, each with what its name says that it is.
import { compareNaturally, stemOf } from '../../basics/paths';
import { clipOf, type Clips } from '../clips';
import { turnaroundsOf, type Turnaround } from './directions';
import { filesIn, type Look, type View } from '../model';
import { meaningOf, wordsOf, type Meaning } from './names';

export interface Candidate extends Turnaround {
  readonly meaning?: Meaning;
  /** The name that says so, in plain words and without its number. */
  readonly words: string;
  readonly leadsInto?: Look;
}

export const firstClipOf = (clips: Clips, look: Look | undefined) => clipOf(clips, filesIn(look)[0]);

const NUMERALS = '一二三四五';
const LETTERS = 'abcde';
/** What counts the steps of a combo where digits do not: `attackB`, `攻击二`. */
const COUNTER = new RegExp(`([${NUMERALS}])段?$| ([${LETTERS}])$`);

/** Its place among names that differ only in their number. One with none comes first. */
function numberOf(name: string): number {
  const [, numeral, letter] = COUNTER.exec(wordsOf(name)) ?? [];
  if (numeral ?? letter) return 1 + (numeral ? NUMERALS.indexOf(numeral) : LETTERS.indexOf(letter ?? ''));
  return Number(name.match(/\d+/g)?.at(-1) ?? 0);
}

/** The words that every name starts with are the character's, as in `Slash_Idle` and `Slash_Walk`. */
function withoutSharedStart(names: readonly string[]): string[] {
  const lists = names.map((name) => wordsOf(name).replace(COUNTER, '').split(' '));
  const isShared = (place: number) =>
    lists.every((words) => words.length > place + 1 && words[place] === lists[0]?.[place]);
  let count = 0;
  while (lists.length > 1 && isShared(count)) count++;
  const rests = lists.map((words) => words.slice(count).join(' '));
  return rests.some((rest) => meaningOf(rest)) ? rests : lists.map((words) => words.join(' '));
}

/** The plainest names first: `attack` before `attack2`, and both before `heavy_attack`. */
export function candidatesIn(clips: Clips, files: readonly string[], view: View): Candidate[] {
  const turnarounds = turnaroundsOf(files, view);
  const ownWords = withoutSharedStart(turnarounds.map(({ name }) => name));
  // Beside a `hurt`, a `hit` is one that the character gives.
  const givesHits = ownWords.some((words) => meaningOf(words) === 'hurt' && !words.includes('hit'));
  const all = turnarounds.map((each, index) => {
    const { name = '', formerFile = '' } = firstClipOf(clips, each.look) ?? {};
    const own = ownWords[index] ?? '';
    const words = [own, wordsOf(stemOf(formerFile)), wordsOf(name)].find((text) => meaningOf(text)) ?? own;
    return { ...each, words, meaning: givesHits && words === 'hit' ? 'attack' : meaningOf(words) };
  });
  const rankOf = ({ words }: Candidate) => words.replace(/ loop$/, '').split(' ').length;
  return all.sort(
    (a, b) =>
      rankOf(a) - rankOf(b) || compareNaturally(a.words, b.words) || numberOf(a.name) - numberOf(b.name),
  );
}
