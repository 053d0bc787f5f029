// Finds the names of tags, layers and sprites inside longer names.

const SEPARATORS = /[\s_.:#/\\()[\]|-]/g;
const INSIDE_WORD = /^(\p{L}\p{Ll}|\p{Lu}\p{Lu})$/u;

/** These bound the work for one name. */
const LONGEST_NAME = 260;
const LONGEST_WORD = 64;

export interface Found {
  readonly word: string;
  readonly start: number;
  readonly end: number;
}

/** Item Filename and Item Tagname may join the same parts with different signs. */
export const plain = (name: string): string => name.replace(SEPARATORS, ' ');

/** What is left of a `plain` name after each of its words. */
export const endingsOf = (name: string): string[] =>
  Array.from(name.slice(0, LONGEST_NAME).matchAll(/ (?=\p{L})/gu), ({ index }) => name.slice(index + 1));

const isBoundary = (text: string, at: number): boolean =>
  at === 0 || !INSIDE_WORD.test(text.slice(at - 1, at + 1));

export class Vocabulary {
  private readonly words: ReadonlySet<string>;
  private readonly lengths: readonly number[];

  constructor(names: readonly string[]) {
    this.words = new Set(names.map(plain).filter((word) => word.trim() && word.length <= LONGEST_WORD));
    this.lengths = [...new Set([...this.words].map(({ length }) => length))].sort((a, b) => b - a);
  }

  /** From left to right, the longest at each place, in their `plain` form. */
  findIn(name: string): Found[] {
    const text = plain(name.slice(0, LONGEST_NAME));
    const found: Found[] = [];
    for (let start = 0; start < text.length; start++) {
      const word = isBoundary(text, start) ? this.wordAt(text, start) : undefined;
      if (word === undefined) continue;
      found.push({ word, start, end: start + word.length });
      start += word.length - 1;
    }
    return found;
  }

  private wordAt(text: string, start: number): string | undefined {
    const words = this.lengths
      .filter((length) => start + length <= text.length)
      .map((length) => text.slice(start, start + length))
      .filter((word) => this.words.has(word) && isBoundary(text, start + word.length));
    // Digits that end the name are the frame's number, as in `attack2`, unless nothing else explains them.
    const takesNumber = (word: string) => start + word.length === text.length && /\d$/.test(word);
    return words.find((word) => !takesNumber(word)) ?? words.find((word) => /\D/.test(word));
  }
}
