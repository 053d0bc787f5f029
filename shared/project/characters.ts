// Which of a folder's animations are one character. It is guessed from their file names, unless the designer has said.
import { groupBy } from '../basics/group-by';
import { compareNaturally, fileNameOf, folderOf, foldName, stemOf } from '../basics/paths';
import { filesOf, readControls, type StoredControls } from '../character/bindings/bindings';
import { isNamedIdle, namesGait, namesRole } from '../character/guess/names';
import type { FolderSettings } from './folder-settings';

export interface CharacterFiles {
  readonly name: string;
  readonly folder: string;
  readonly files: readonly string[];
  /** It has the files that belong to no other, and the folder's name. */
  readonly isOfFolder: boolean;
}

const OTHER_MOVES =
  /^(hurt|hit|damage[d]?|die|dead|death|fall(ing)?|land(ing)?|fly(ing)?|swim|climb|action|skill|cast|spawn|stun|combo|turn)$/;
const DIRECTION =
  /^(left|right|up|down|front|back|side|north|south|east|west|[lrudnsew]|[ns][ew]|\d+|왼쪽|오른쪽|위|아래|左|右|上|下)$/;

const QUALIFIER = new RegExp(`${DIRECTION.source}|^(start|begin|loop|end|in|out|slow|fast)$`);

/** Its name says nothing of who is in it. */
export const isGenericFolder = (folder: string): boolean =>
  /^_?(anim(ation)?s?|clips?|assets?|resources?|res|data|sprites?|textures?|images?|xml)$/i.test(
    fileNameOf(folder),
  );

/** `M_Fire1_Walk` gives `M_`, `Fire1_` and `Walk`; `HeroWalk` gives `Hero` and `Walk`. */
const partsOf = (stem: string): string[] => stem.split(/(?<=[_\-. ])(?![_\-. ])|(?<=[\p{Ll}\d])(?=\p{Lu})/u);
const trimmed = (text: string): string => text.replace(/[_\-. ]+$/, '');
const wordOf = (part: string): string => foldName(trimmed(part));
const isMove = (part: string): boolean =>
  namesRole(part) || OTHER_MOVES.test(wordOf(part).replace(/\d+$/, ''));

/** What comes before the move's name, and that name. */
function split(path: string): { path: string; prefix: string; move: string } {
  const parts = partsOf(stemOf(path));
  const known = parts.findIndex(isMove);
  const at = Math.max(known >= 0 ? known : parts.findLastIndex((part) => !DIRECTION.test(wordOf(part))), 0);
  const before = parts.slice(0, at).filter((part, index) => index > 0 || !DIRECTION.test(wordOf(part)));
  return { path, prefix: before.join(''), move: wordOf(parts[at] ?? '') };
}

/** For each file that seems to be of a character of its own, the start of its name that says which. */
function guessPrefixes(files: readonly string[]): Map<string, string> {
  const names = files.map(split);
  const groups = [...groupBy(names, ({ prefix }) => foldName(trimmed(prefix)))].map(([key, members]) => ({
    key,
    prefix: members[0]?.prefix ?? '',
    moves: new Set(members.map(({ move }) => move)),
  }));
  const owners = groupBy(
    groups.flatMap(({ moves }) => [...moves]),
    (move) => move,
  );
  const plain = groups.find(({ key }) => key === '');
  const accepted: string[] = [];
  const ownerOf = (text: string) =>
    accepted.findLast((prefix) => foldName(text).startsWith(foldName(prefix)));
  for (const { key, prefix, moves } of groups.sort((a, b) => a.key.length - b.key.length)) {
    const canRest = [...moves].some(namesGait);
    const shared = [...moves].filter((move) => (owners.get(move)?.length ?? 0) > 1).length;
    // `slow_walk` beside `idle` is a move, and so is `hero_slow_walk` beside `hero_idle`.
    const standsAlone = canRest && ![...(plain?.moves ?? [])].some(namesGait) && !ownerOf(prefix);
    if (key && (moves.size > 1 ? canRest || (shared > 1 && !plain && !ownerOf(prefix)) : standsAlone))
      accepted.push(prefix);
  }
  return new Map(
    names.flatMap(({ path, prefix }) => {
      const owner = accepted.find((each) => wordOf(each) === wordOf(prefix)) ?? ownerOf(prefix);
      return owner ? [[path, trimmed(owner)]] : [];
    }),
  );
}

function nameOfFolder(folder: string): string {
  const above = folderOf(folder);
  return fileNameOf(isGenericFolder(folder) && !isGenericFolder(above) ? above : folder) || folder;
}

/** Tells the images that have the name of a file's folder, or the start of its own: `Snake.bmp` for `Snake/Idle.xml`. */
export function isNamedAfterCharacterOf(file: string): (image: string) => boolean {
  const names = [nameOfFolder(folderOf(file)), split(file).prefix].map(wordOf);
  return (image) => names.includes(foldName(stemOf(image)));
}

/** For names such as `Idle_Player` and `Run_Enemy`. Every file must have such an end, and each end an idle. */
function guessSuffixes(files: readonly string[]): Map<string, string> {
  const suffixOf = (path: string) => {
    const [first = '', ...rest] = partsOf(stemOf(path));
    return isMove(first) ? trimmed(rest.filter((part) => !QUALIFIER.test(wordOf(part))).join('')) : '';
  };
  const groups = [...groupBy(files, (path) => foldName(suffixOf(path)))];
  const isCast =
    groups.length > 1 && groups.every(([key, own]) => key && own.length > 1 && own.some(isNamedIdle));
  return new Map(isCast ? files.map((path) => [path, suffixOf(path)]) : []);
}

/** The folder's own character comes first, and the others by name. */
export function charactersOf(
  folder: string,
  files: readonly string[],
  { characters = {} }: FolderSettings,
): CharacterFiles[] {
  const byPrefix = guessPrefixes(files);
  const guessed = byPrefix.size > 0 ? byPrefix : guessSuffixes(files);
  const isOne = new Set(files.map((path) => guessed.get(path))).size === 1;
  const sole = isOne && isGenericFolder(folder) && guessed.get(files[0] ?? '');
  const own = sole || nameOfFolder(folder);
  const nameFor = (path: string) =>
    characters[fileNameOf(path)] ?? (isOne ? own : (guessed.get(path) ?? own));
  return [...groupBy(files, (path) => foldName(nameFor(path)))]
    .map(([key, members]) => {
      const isOfFolder = key === foldName(own);
      return { name: isOfFolder ? own : nameFor(members[0] ?? ''), folder, files: members, isOfFolder };
    })
    .sort((a, b) => Number(b.isOfFolder) - Number(a.isOfFolder) || compareNaturally(a.name, b.name));
}

/** What the file names of a character's animations start with, for a new one to do the same. */
export function prefixOf({ files }: CharacterFiles): string {
  const prefixes = new Set(files.map((path) => split(path).prefix));
  return files.length > 1 && prefixes.size === 1 ? ([...prefixes][0] ?? '') : '';
}

/** Bindings that were stored for the whole folder belong to the character that rests in them. */
function ownsFolderControls(
  { playtest }: FolderSettings,
  character: CharacterFiles,
  all: readonly CharacterFiles[],
): boolean {
  const [first] = playtest ? filesOf(readControls(playtest)) : [];
  const owner = all.find(({ files }) => files.some((path) => fileNameOf(path) === first));
  return (owner ?? all.find(({ isOfFolder }) => isOfFolder) ?? (all.length === 1 && all[0])) === character;
}

/** Where a character's bindings are kept in its folder's settings. `all` are the folder's characters. */
export function controlsOf(
  settings: FolderSettings,
  character: CharacterFiles | undefined,
  all: readonly CharacterFiles[],
) {
  const name = character?.name ?? '';
  const isOfFolder =
    !character || (!settings.playtests?.[name] && ownsFolderControls(settings, character, all));
  return {
    stored: isOfFolder ? settings.playtest : settings.playtests?.[name],
    replacedBy: (controls: StoredControls): FolderSettings =>
      isOfFolder
        ? { ...settings, playtest: controls }
        : { ...settings, playtests: { ...settings.playtests, [name]: controls } },
  };
}

export const allControlsIn = ({ playtest, playtests }: FolderSettings): StoredControls[] =>
  [playtest ?? [], Object.values(playtests ?? {})].flat();
