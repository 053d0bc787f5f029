/** The last part of a path, whichever system wrote it. */
export const fileNameOf = (path: string): string =>
  path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);

/** The folder of a whole path. A root keeps its slash, also that of a Windows share. */
export const folderOf = (path: string): string =>
  path.slice(0, -fileNameOf(path).length).replace(/(?<=[^:])(?<!^\\\\[^\\]+\\[^\\]+)[\\/]$/, '');

/** A file in a folder, with the slash that the folder's system uses. */
export const pathIn = (folder: string, name: string): string =>
  folder.replace(/(?<![\\/])$/, folder.startsWith('/') ? '/' : '\\') + name;

/** On any system, so a drive and a network path count everywhere. */
export const isAbsoluteAnywhere = (path: string): boolean => /^([\\/]|[a-z]:)/i.test(path);

/** The `?` that starts a long path on Windows is none. */
export const hasWildcard = (path: string): boolean => /[*?]/.test(path.replace(/^\\\\\?\\/, ''));

/** Where a path with forward slashes leads from a folder. */
export const pathFrom = (folder: string, relative: string): string =>
  relative
    .split('/')
    .filter((part) => part !== '' && part !== '.')
    .reduce((path, part) => (part === '..' ? folderOf(path) || path : pathIn(path, part)), folder);

/** The way from a folder to a whole path, with forward slashes. To another drive, that is the whole path. */
export function pathTo(folder: string, path: string): string {
  const partsOf = (whole: string) => whole.split(folder.startsWith('/') ? '/' : /[\\/]/).filter(Boolean);
  const [from, to] = [partsOf(folder), partsOf(path)];
  const shared = [...from, undefined].findIndex((part, index) => part === undefined || part !== to[index]);
  if (shared === 0 && !folder.startsWith('/')) return path.replaceAll('\\', '/');
  return [...from.slice(shared).map(() => '..'), ...to.slice(shared)].join('/');
}

export const stemOf = (path: string): string => fileNameOf(path).replace(/(?<=.)\.[^.]*$/, '');

export const isXmlName = (path: string): boolean => /\.xml$/i.test(path);

/** Ends the name of the file that holds a character's roles and moves. */
export const CHARACTER_SUFFIX = '.character.xml';

export const isCharacterName = (path: string): boolean => path.toLowerCase().endsWith(CHARACTER_SUFFIX);

export const isAnimationName = (path: string): boolean => isXmlName(path) && !isCharacterName(path);

export const IMAGE_EXTENSIONS = ['png', 'bmp', 'jpg', 'jpeg', 'webp', 'gif'];

const IMAGE_NAME = new RegExp(String.raw`\.(${IMAGE_EXTENSIONS.join('|')})$`, 'i');

export const isImageName = (path: string): boolean => IMAGE_NAME.test(path);

export const SOUND_EXTENSIONS = ['wav', 'ogg', 'mp3'];

/** What games call the folder of their sounds. */
export const SOUND_FOLDERS = ['sounds', 'sound', 'audio', 'sfx'];

const SOUND_NAME = new RegExp(String.raw`\.(${SOUND_EXTENSIONS.join('|')})$`, 'i');

export const isSoundName = (path: string): boolean => SOUND_NAME.test(path);

/** Made when it is first needed, because making one would slow the launch. */
let collator: Intl.Collator | undefined;

/** 2 before 10. */
export const compareNaturally = (a: string, b: string): number =>
  (collator ??= new Intl.Collator('en', { numeric: true })).compare(a, b);

const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

const MOST_CHARACTERS = 60;
/** Most file systems take 255 bytes of UTF-8. The rest is left for a number and an extension. */
const MOST_BYTES = 236;

const bytesOf = (character: string): number =>
  1 + [0x80, 0x800, 0x10000].filter((first) => (character.codePointAt(0) ?? 0) >= first).length;

/** A file name made from any text: it cannot leave its folder, and every system accepts it. */
export function safeStem(name: string): string {
  let bytes = 0;
  const cleaned = [...name.replace(/[<>:"/\\|?*\p{Cc}]/gu, '_')]
    .slice(0, MOST_CHARACTERS)
    .filter((character) => (bytes += bytesOf(character)) <= MOST_BYTES)
    .join('')
    .replace(/^[. ]+|[. ]+$/g, '');
  return WINDOWS_DEVICE.test(cleaned) ? `_${cleaned}` : cleaned || 'animation';
}

/** The name, or the first of `name-2`, `name-3`… that differs from all those taken by more than case. */
export function uniqueName(name: string, taken: Iterable<string>): string {
  const folded = new Set([...taken].map((each) => each.normalize().toLowerCase()));
  let unique = name;
  for (let number = 2; folded.has(unique.normalize().toLowerCase()); number++) unique = `${name}-${number}`;
  return unique;
}

/** For each file whose animation shares its name with another, the name of one such other file. */
export function findNamesakes(files: Iterable<{ path: string; name: string }>): Map<string, string> {
  const firstByName = new Map<string, string>();
  const namesakes = new Map<string, string>();
  for (const { path, name } of files) {
    const first = firstByName.get(name);
    if (first === undefined) firstByName.set(name, path);
    else namesakes.set(path, fileNameOf(first)).set(first, namesakes.get(first) ?? fileNameOf(path));
  }
  return namesakes;
}

/** Whether a whole path is the folder, or lies anywhere below it. */
export const isWithin = (folder: string, path: string): boolean =>
  path === folder || path.startsWith(pathIn(folder, ''));

/** A path that lies within a folder, from there and with forward slashes. */
export const pathWithin = (folder: string, path: string): string =>
  path.slice(pathIn(folder, '').length).replaceAll(folder.startsWith('/') ? '/' : '\\', '/');

/** A name as Windows and macOS compare it. */
export const foldName = (name: string): string => name.normalize().toLowerCase();

/** The order of a tree that is opened all the way: level by level, and 2 before 10. */
export function inTreeOrder(paths: Iterable<string>): string[] {
  const compare = (a: string[], b: string[]): number => {
    const level = a.findIndex((part, index) => part !== b[index]);
    const [ours, theirs] = [a[level], b[level]];
    if (ours === undefined || theirs === undefined) return a.length - b.length;
    return compareNaturally(stemOf(ours), stemOf(theirs)) || compareNaturally(ours, theirs);
  };
  return [...paths]
    .map((path) => ({ path, parts: path.split(/[\\/]/) }))
    .sort((a, b) => compare(a.parts, b.parts))
    .map(({ path }) => path);
}
