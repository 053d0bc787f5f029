// Which of the image files of one folder are frames of the same animation. Only their names are looked at.
import { groupBy } from '../basics/group-by';
import { compareNaturally, foldName, stemOf } from '../basics/paths';
import { splitName } from './numbered';

export interface RunFrame {
  readonly path: string;
  /** As the name spells it. Empty if it has none. */
  readonly number: string;
  /** Seconds, if the name tells. */
  readonly time?: number;
}

export interface Run {
  /** What the names share. Empty if they are only numbers. */
  readonly name: string;
  readonly frames: readonly RunFrame[];
}

interface Reading extends RunFrame {
  readonly stem: string;
  readonly name: string;
}

/** How ezgif, with which people split a GIF, ends the name of each frame. */
const DELAY = /_delay-(\d+(?:\.\d+)?)s$/i;
const NUMBER = /\d+/g;
/** How many numbers of a name are tried, from its end. */
const MOST_NUMBERS = 4;

export const isPadded = (number: string): boolean => /^0\d/.test(number);

/** Every file is in one run, perhaps alone. The number at the end of a name counts first, as in an atlas. */
export function runsAmong(paths: readonly string[]): Run[] {
  let left = paths.map(byLastNumber);
  const runs: Reading[][] = [];
  const gather = (read: (file: Reading) => Reading | undefined, isRun: (members: Reading[]) => boolean) => {
    const readings = left.flatMap((file) => read(file) ?? []);
    const groups = [...groupBy(readings, ({ name }) => foldName(name)).values()];
    const found = groups.filter((members) => members.length > 1 && isRun(members));
    const taken = new Set(found.flat().map(({ path }) => path));
    for (const members of found) runs.push(members);
    left = left.filter(({ path }) => !taken.has(path));
  };
  gather(
    (file) => file,
    (members) => members.some(({ number }) => number),
  );
  for (let place = 1; place <= MOST_NUMBERS; place++) gather((file) => byNumberAt(file, -place), isCounted);
  gather(byAllNumbers, (members) => isCounted(members) && members.some(({ number }) => isPadded(number)));
  return [...runs, ...left.map((file) => [file])]
    .map((members) => members.sort(inOrder))
    .map((frames) => ({ name: frames[0]?.name ?? '', frames }))
    .sort((a, b) => compareNaturally(a.name, b.name));
}

const inOrder = (a: Reading, b: Reading): number =>
  compareNaturally(a.number, b.number) || compareNaturally(a.path, b.path);

function byLastNumber(path: string): Reading {
  const delay = DELAY.exec(stemOf(path));
  const stem = stemOf(path).slice(0, delay?.index);
  const { group: name, number } = splitName(stem);
  return { path, stem, name, number, time: delay ? Number(delay[1]) : undefined };
}

/** As in `01_walk` and `walk_01_left`. */
function byNumberAt(file: Reading, place: number): Reading | undefined {
  const match = [...file.stem.matchAll(NUMBER)].at(place);
  if (!match) return undefined;
  const end = match.index + match[0].length;
  const [before, after] = [splitName(file.stem.slice(0, end)).group, file.stem.slice(end).replace(/^\)/, '')];
  return { ...file, number: match[0], name: before ? before + after : after.replace(/^[\s_.-]+/, '') };
}

/** As in `_0000_Layer-1` and `_0001_Layer-2`, which Photoshop writes. */
function byAllNumbers(file: Reading): Reading | undefined {
  const first = byNumberAt(file, 0);
  return first && { ...first, name: splitName(first.name).group };
}

/** `attack1_0001` and `attack2_0001` are two animations of one frame. */
const isCounted = (members: readonly Reading[]): boolean =>
  new Set(members.map(({ number }) => number)).size === members.length &&
  members.some(({ stem, number }) => isPadded(number) || !splitName(stem).number);

/** The first number that the run skips, and the first that it has twice. */
export function slipsIn({ frames }: Run): { missing?: number; doubled?: number } {
  const numbers = frames.flatMap(({ number }) => (number ? Number(number) : []));
  const steps = numbers.slice(1).map((number, index) => number - (numbers[index] ?? 0));
  // Some artists count in twos or tens.
  const usual = steps.reduce((least, step) => (step > 0 ? Math.min(least, step) : least), Infinity);
  const beforeGap = numbers[steps.findIndex((step) => step > usual)];
  return {
    missing: beforeGap === undefined ? undefined : beforeGap + usual,
    doubled: numbers[steps.indexOf(0)],
  };
}
