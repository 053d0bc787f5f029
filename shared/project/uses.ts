// Where a game's source names its animations and sheets.
import { groupBy } from '../basics/group-by';
import { fileNameOf, foldName, isImageName, isXmlName, pathWithin } from '../basics/paths';
import { unescaped } from '../formats/cpp/literals';
import { countLineEnds } from '../xml/tree';
import { isNamesHeader } from './runtime-files';

export interface SourcePlace {
  readonly file: string;
  readonly line: number;
}

/** A string in the source. */
export interface Literal extends SourcePlace {
  readonly text: string;
  /** It is joined to something before it, such as a folder or a character's name. */
  readonly isTail: boolean;
  readonly isWritten: boolean;
}

export interface Uses {
  /** By the whole path of an XML file or an image. */
  readonly byPath: Readonly<Record<string, readonly SourcePlace[]>>;
  /** Only for the names that were asked about. */
  readonly byName: readonly Literal[];
  /** Paths that lead to no file. */
  readonly lost: readonly Literal[];
}

export const NO_USES: Uses = { byPath: {}, byName: [], lost: [] };

const LONGEST_LITERAL = 400;

/** The call before a string makes that file, which need not exist yet. */
const WRITING = /(save|write|export|ofstream)[\w ]*\(\s*(L|u8?|U)?$/i;

/** Comments, code that is switched off, includes and characters are matched only to be passed over. */
const TOKENS =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|#[ \t]*if[ \t]+0\b[^]*?(?:#[ \t]*(?:el|endif)|$)|#[ \t]*include.*|'(?:\\.|[^'\\\n]){1,8}'|R"(\w{0,16})\((.{0,400}?)\)\1"|"((?:\\.|[^"\\\n]){0,4000})"/g;

/** The strings of C or C++ source, outside its comments. */
export function literalsIn(source: string, file: string): Literal[] {
  const literals: Literal[] = [];
  let [line, counted] = [1, 0];
  for (const { 2: raw, 3: escaped, index } of source.matchAll(TOKENS)) {
    const text = raw ?? (escaped && unescaped(escaped));
    if (!text || text.length > LONGEST_LITERAL) continue;
    line += countLineEnds(source.slice(counted, index));
    counted = index;
    const before = source.slice(Math.max(index - 40, 0), index);
    const isTail = /(\+=?|<<|[\w)] *\/)\s*(L|u8?|U)?$/.test(before);
    literals.push({ file, line, text, isTail, isWritten: WRITING.test(before) });
  }
  return literals;
}

const partsOf = (path: string): string[] =>
  foldName(path)
    .split(/[\\/]/)
    .filter((part) => !/^\.{0,2}$/.test(part));

/** Source in a local code page cannot be decoded without knowing which. Its letters then stand for any outside ASCII. */
const blurred = (text: string): string => text.replace(/\P{ASCII}+/gu, '\ufffd');

/** `files` are the XML files and images under `root`. A path in `lost` may still lead to a file that is not among them. */
export function findUses(
  literals: Iterable<Literal>,
  root: string,
  files: readonly string[],
  names: readonly string[],
): Uses {
  const listed = files.map((path) => ({ path, key: `/${foldName(pathWithin(root, path))}` }));
  const byFileName = groupBy(listed, ({ key }) => blurred(fileNameOf(key)));
  const wanted = new Set(names);
  const byPath: Record<string, SourcePlace[]> = {};
  const [byName, lost]: [Literal[], Literal[]] = [[], []];

  const filesAt = ({ text, isTail }: Literal) => {
    const spell = text.includes('\ufffd') ? blurred : String;
    const given = spell(`/${partsOf(text).join('/')}`);
    const alike = byFileName.get(blurred(fileNameOf(given))) ?? [];
    const isWhole = /^[a-z]:/i.test(text);
    const fits = [
      () => alike.filter(({ key }) => (isWhole ? given.endsWith(spell(key)) : spell(key) === given)),
      () => alike.filter(({ key }) => spell(key).endsWith(given)),
      () => (isTail && /^[_-]/.test(text) ? listed.filter(({ key }) => key.endsWith(given.slice(1))) : []),
    ];
    return fits.map((fit) => fit()).find((found) => found.length > 0) ?? [];
  };

  for (const literal of literals) {
    const { text, file, line } = literal;
    // There such a string is a move or an event, and never asks for an animation.
    if (wanted.has(text) && !isNamesHeader(file)) byName.push(literal);
    if (!(isXmlName(text) || isImageName(text)) || /[%{*?<|]|:\/\/|(^|[\\/])\.(character\.)?\w+$/.test(text))
      continue;
    const found = filesAt(literal);
    for (const { path } of found) (byPath[path] ??= []).push({ file, line });
    // A bare name that is not joined to a folder may be a file that the game writes, such as `save.xml`.
    if (
      found.length === 0 &&
      !literal.isWritten &&
      (/[\\/]/.test(text) || isNamesHeader(file) || (literal.isTail && !/^[_-]/.test(text)))
    )
      lost.push(literal);
  }
  return { byPath, byName, lost };
}

export interface Use extends SourcePlace {
  readonly by: 'path' | 'name';
}

/** The programmer's own code comes before a header of names, which has every animation. */
export const usesOf = ({ byPath, byName }: Uses, path: string, name?: string): Use[] =>
  [
    ...(byPath[path] ?? []).map((place) => ({ ...place, by: 'path' as const })),
    ...byName.flatMap(({ text, file, line }) => (text === name ? { file, line, by: 'name' as const } : [])),
  ].sort((a, b) => Number(isNamesHeader(a.file)) - Number(isNamesHeader(b.file)));

/** `Player.cpp:48` */
export const describePlace = ({ file, line }: SourcePlace): string => `${fileNameOf(file)}:${line}`;
