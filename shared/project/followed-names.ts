// How the effects and cancels that name an animation follow it to another file name.
import { allIds, updateKeyframes } from '../animation/edits';
import { namesEffectFile, withEventValues } from '../animation/event-files';
import type { Animation } from '../animation/model';
import { patched } from '../basics/patched';
import { fileNameOf, folderOf, foldName, isXmlName, pathFrom, stemOf } from '../basics/paths';
import { effectPathOf } from '../character/clips';
import { filesIn, moveNamed, type Move } from '../character/model';

export interface Renaming {
  readonly from: string;
  readonly to: string;
  /** The files of its character as they are called now, and that character's moves before and after. */
  readonly kin: readonly string[];
  readonly movesBefore: readonly Move[];
  readonly movesAfter: readonly Move[];
}

const plays = ({ look }: Move, path: string): boolean =>
  filesIn(look).some((file) => foldName(file) === foldName(fileNameOf(path)));

function followedMove(into: string, { from, to, movesBefore, movesAfter }: Renaming): string {
  const meant = moveNamed(movesBefore, into);
  if (!meant || !plays(meant, from) || moveNamed(movesAfter, into)) return into;
  return movesAfter.find((move) => plays(move, to))?.name ?? stemOf(to);
}

/** The animation of the file at `path`, which is the same one if it needs no change. */
export function afterRenaming(animation: Animation, path: string, renaming: Renaming): Animation {
  const { from, to, kin } = renaming;
  const followed = withEventValues(animation, (event) => {
    const [value, effect] = [event.value.trim(), namesEffectFile(event) && effectPathOf(event)];
    if (!effect || foldName(pathFrom(folderOf(path), effect)) !== foldName(from)) return undefined;
    return value.slice(0, -fileNameOf(value).length) + (isXmlName(value) ? fileNameOf(to) : stemOf(to));
  });
  if (!kin.includes(path)) return followed;
  return updateKeyframes(followed, allIds(followed), ({ cancels = [] }) => {
    const changed = cancels.map((cancel) => patched(cancel, { into: followedMove(cancel.into, renaming) }));
    return changed.some((cancel, index) => cancel !== cancels[index]) ? { cancels: changed } : {};
  });
}
