// The header of names: all that one character's files call things, as constants for keyreel.h.
import type { Engine } from '../../animation/game-engine';
import type { Frame } from '../../animation/model';
import { compareNaturally } from '../../basics/paths';
import { CONTROLS, controlsIn, ROLES, type Character } from '../../character/model';
import { RUNTIME_HEADER } from './file-names';
import { constantsOf, namespaceOf } from './identifiers';
import { literalOf, unescaped } from './literals';

export const headerNameOf = (stem: string): string => `keyreel_${stem}.h`;

export const stemOfHeader = (name: string): string | undefined => /^keyreel_([a-z\d_]+)\.h$/.exec(name)?.[1];

/** A file for the game to load. Both paths lead from the folder that the game runs in. */
export interface Source {
  readonly path: string;
  /** For animations that name no sheet. */
  readonly sheet?: string;
}

/** What only the editor knows of a game. Without an `engine`, the files' dialect decides. */
export interface Clock {
  readonly rate: number;
  readonly engine?: Pick<Engine, 'dialect' | 'timeUnit' | 'movesOn'>;
}

/** The game's own tinyxml2, with its path from the header. */
export interface XmlLibrary {
  readonly path: string;
  readonly namespace: string;
}

export interface Names extends Source, Clock {
  readonly stem: string;
  /** The way from the header to the folder that the game runs in. */
  readonly start: string;
  readonly xml?: XmlLibrary;
  readonly character: Character;
  readonly animations: readonly (Source & { readonly name: string; readonly keyframes: readonly Frame[] })[];
}

const FIRST_LINE = '// The names of a character, written by Keyreel. Changes made here will be lost.';
const STARTS_FROM = '// Paths start from the folder that the game runs in. From this file, that is ';
const OWN_CONSTANTS = ['kCharacter', 'kEngine'];

/** Its controls, roles and moves, each with its constant. */
export const actionsOf = ({ view, roles, moves }: Character): Map<string, string> =>
  constantsOf(
    [...controlsIn(view), ...ROLES.filter((role) => roles[role]), ...moves.map(({ name }) => name)],
    {
      taken: OWN_CONSTANTS,
      first: [...CONTROLS, ...ROLES],
    },
  );

/** The values of a `keyreel::Engine`, with their braces. `scope` leads to the namespace `keyreel`. */
export function engineValues({ rate, engine }: Clock, scope = ''): string {
  if (!engine) return `{${rate}}`;
  const dialect = `${scope}Dialect::${[...constantsOf([engine.dialect]).values()].join()}`;
  const counts = `/*countsMilliseconds=*/${engine.timeUnit === 'milliseconds'}`;
  return `{${rate}, ${dialect}, ${counts}, /*mustPassTime=*/${engine.movesOn === 'passed'}}`;
}

const sourceLine = (constant: string, { path, sheet }: Source): string =>
  `constexpr Source ${constant}{${literalOf(path)}, kEngine${sheet ? `, ${literalOf(sheet)}` : ''}};`;

const nameLines = (constants: Iterable<[string, string]>): string[] =>
  [...constants].map(([name, constant]) => `constexpr Name ${constant}{${literalOf(name)}};`);

const block = (name: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? [`namespace ${name} {`, ...lines, `}  // namespace ${name}`] : [`namespace ${name} {}`];

function includes(xml: XmlLibrary | undefined): string[] {
  const runtime = `#include "${RUNTIME_HEADER}"`;
  if (!xml) return [runtime];
  return [
    '// The game has its own tinyxml2.',
    '#ifndef KEYREEL_H',
    `#include "${xml.path}"`,
    '#ifndef KEYREEL_XML',
    `#define KEYREEL_XML ${xml.namespace}`,
    '#endif',
    runtime,
    '#endif',
  ];
}

export function writeNamesHeader(names: Names): string {
  const { stem, start, xml, character, animations } = names;
  const guard = `KEYREEL_NAMES_${stem.toUpperCase()}_H`;
  const frames = animations.flatMap(({ keyframes }) => keyframes);
  const marks = (['events', 'boxes', 'points'] as const).map((kind) => {
    const all = frames.flatMap((frame) => frame[kind]?.map(({ name }) => name) ?? []);
    return block(kind, nameLines(constantsOf(all.sort(compareNaturally))));
  });
  const files = constantsOf(
    animations.map(({ name }) => name),
    { taken: OWN_CONSTANTS },
  );
  const sources = animations.flatMap((each) => {
    const constant = files.get(each.name);
    return constant ? sourceLine(constant, each) : [];
  });
  const paragraphs = [
    [
      FIRST_LINE,
      '// After a new name or a change to the Game Settings, write it again: File > Use in Your Game, or',
      '// keyreel export FOLDER --format cpp. All else that the designer saves needs no new build.',
      STARTS_FROM + literalOf(start),
      `#ifndef ${guard}`,
      `#define ${guard}`,
    ],
    includes(xml),
    ['namespace keyreel {', `namespace ${namespaceOf(stem)} {`],
    [
      '// Updates a second, and how the game counts time.',
      `constexpr Engine kEngine${engineValues(names)};`,
      sourceLine('kCharacter', names),
    ],
    ['// Controls, roles and moves.', ...nameLines(actionsOf(character))],
    block('animations', sources),
    ...marks,
    [`}  // namespace ${namespaceOf(stem)}`, '}  // namespace keyreel'],
    [`#endif  // ${guard}`],
  ];
  return `${paragraphs.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

const LITERAL = String.raw`"((?:\\.|[^"\\\n])*)"`;
const ORIGIN = new RegExp(
  `^\ufeff?${FIRST_LINE}[^]*?${STARTS_FROM}${LITERAL}[^]*?kCharacter\\s*\\{\\s*${LITERAL},\\s*kEngine(?:,\\s*${LITERAL})?`,
);

/** Which character a header of names was written for. Undefined for any other text. */
export function readNamesHeader(text: string): Pick<Names, 'start' | 'path' | 'sheet'> | undefined {
  const [, start, path, sheet] = ORIGIN.exec(text) ?? [];
  if (!start || !path) return undefined;
  return { start: unescaped(start), path: unescaped(path), sheet: sheet && unescaped(sheet) };
}
