// Scripts and people who write such files name the frames as they like, and their tags count the frames as they come.
import { compareNaturally } from '../../../basics/paths';
import { numbersRise } from './grouping';
import { hasSpriteExtension, type Entry } from './names';
import type { Meta } from './schema';
import { streaksOf } from './streaks';
import { areApart, countOf, framesOf, hasBreak, startsAnew } from './tag-lists';

/** Ignore Empty is not taken to have left out more than two frames of three. */
const MOST_FRAMES_FOR_EACH_LISTED = 3;

/** Whether the tags fit the list as it is, and the names give no reason to think that they count otherwise. */
export function countsByPosition(entries: readonly Entry[], { app, frameTags: tags }: Meta): boolean {
  const count = countOf(tags);
  if (count === 0 || count > entries.length) return false;
  if (entries.some(({ sample }) => hasSpriteExtension(sample.name))) return false;
  const hasOneTitle = entries.every(({ title }) => title === entries[0]?.title);
  if (hasOneTitle && (entries.some(({ tag }) => tag) || wereSortedAsText(entries))) return false;

  const coverAll = new Set(tags.flatMap(framesOf)).size === entries.length;
  // Aseprite always gives its name, though a script may copy that.
  if (app === undefined) return coverAll || (areApart(tags) && !lacksEmptyFrames(entries));
  const isOneFlatSprite = !entries.some(({ layer }) => layer) && !hasBreak(tags, startsAnew);
  // Split Tags lists the frames of an inner tag again.
  const isSplit = !areApart(tags) && new Set(entries.map(({ sample }) => sample.name)).size < entries.length;
  return coverAll && isOneFlatSprite && !isSplit && !lacksEmptyFrames(entries);
}

function lacksEmptyFrames(entries: readonly Entry[]): boolean {
  const [first = 0, last = 0] = [entries[0]?.number, entries.at(-1)?.number];
  const hasGaps = last - first >= entries.length;
  return numbersRise(entries) && hasGaps && last < MOST_FRAMES_FOR_EACH_LISTED * entries.length;
}

/** A program that saves the JSON again may put `10` before `2`, and JavaScript itself puts `10` before `09`. */
function wereSortedAsText(entries: readonly Entry[]): boolean {
  const names = entries.map(({ sample }) => sample.name);
  const areIn = (order: (before: string, name: string) => boolean) => streaksOf(names, order).length === 1;
  return (
    !areIn((before, name) => compareNaturally(before, name) <= 0) &&
    (areIn((before, name) => before < name) || names.every((name) => /^\d+$/.test(name)))
  );
}
