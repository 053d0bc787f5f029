// Facts about a list of tags.
import type { Tag } from '../timeline';
import { streaksOf } from './streaks';

export const framesOf = ({ from, to }: Pick<Tag, 'from' | 'to'>): number[] =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** How many frames a sprite with these tags has at least. */
export const countOf = (tags: readonly Tag[]): number =>
  tags.reduce((most, { to }) => Math.max(most, to + 1), 0);

/** A sprite's tags are listed by their first frame, and the longer first. */
export const goesBack = (before: Tag, tag: Tag): boolean =>
  tag.from < before.from || (tag.from === before.from && tag.to > before.to);

/** Two tags of one sprite seldom have the very same frames. */
export const startsAnew = (before: Tag, tag: Tag): boolean =>
  goesBack(before, tag) || (tag.from === before.from && tag.to === before.to);

export const hasBreak = (tags: readonly Tag[], isBreak: typeof goesBack): boolean =>
  breaksIn(tags, isBreak).some((rival) => rival !== undefined);

export const areApart = (tags: readonly Tag[]): boolean =>
  !hasBreak(tags, (before, { from }) => from <= before.to);

/** For each tag that breaks with the one before it, the index of that one. */
export const breaksIn = (tags: readonly Tag[], isBreak: typeof goesBack) =>
  tags.map((tag, index) => (index > 0 && isBreak(tags[index - 1] as Tag, tag) ? index - 1 : undefined));

/** The tags of each sprite, as far as their order shows. */
export const listsOf = (tags: readonly Tag[]) => streaksOf(tags, (before, tag) => !startsAnew(before, tag));
