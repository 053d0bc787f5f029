import { attributesOf, findAttribute } from '../xml/attributes';
import { withoutComments } from '../xml/skim';
import { emptyElement, type XmlElement } from '../xml/tree';
import { FIELDS, NUMBER_FIELDS, type Attribute, type NumberField } from './fields';
import { unitsPerSecond } from './game-engine';
import type { Dialect, Spelling } from './model';
import { gameNumber } from './values';

export const nameIn = (dialect: Dialect, { name, inFork }: Attribute): string =>
  dialect === 'fork' ? (inFork ?? name) : name;

/** How many of the file's units make one of the model's. */
export const unitsIn = (spelling: Spelling, { holds }: Attribute): number =>
  holds === 'seconds' ? unitsPerSecond(spelling) : 1;

export const loopText = (dialect: Dialect, loop: boolean): string =>
  String(dialect === 'sister' ? Number(loop) : loop);

export const loopAttribute = (dialect: Dialect): string => (dialect === 'sister' ? 'Type' : 'Loop');

/** A dialect holds through the whole file. A stray lower-case attribute is a slip, not a dialect. */
export function detectDialect(root: XmlElement, keyframes: readonly XmlElement[]): Dialect {
  const attributes = attributesOf(root);
  if (findAttribute(attributes, 'Type') && !findAttribute(attributes, 'Loop')) return 'sister';
  return keyframes.length > 0 && keyframes.every(isSpelledAsFork) ? 'fork' : 'standard';
}

function isSpelledAsFork(keyframe: XmlElement): boolean {
  const attributes = attributesOf(keyframe);
  const spelled = (field: NumberField) => findAttribute(attributes, FIELDS[field].name)?.name;
  const isForked = (field: NumberField) =>
    [undefined, nameIn('fork', FIELDS[field])].includes(spelled(field));
  return spelled('time') !== undefined && NUMBER_FIELDS.every(isForked);
}

const KEYFRAME_TAG = /<(keyframe)\s[^<>]*>/gi;

/** What the start of a file shows, for a look at many files that has no time to parse them. */
export function glanceAt(
  head: string,
): { dialect: Dialect; texturePath: string; times: number[] } | undefined {
  const text = withoutComments(head);
  const tag = /<(?![?!])([^\s/>]+)[^<>]*>/.exec(text);
  if (tag?.[1]?.toLowerCase() !== 'animation') return undefined;
  const elementOf = ([startTag = '', name = '']: string[]) => ({ ...emptyElement(name), startTag });
  const valueOf = (element: XmlElement, name: string) =>
    findAttribute(attributesOf(element), name)?.value ?? '';
  const [root, keyframes] = [elementOf(tag), [...text.matchAll(KEYFRAME_TAG)].map(elementOf)];
  return {
    dialect: detectDialect(root, keyframes),
    texturePath: valueOf(root, 'TexturePath'),
    times: keyframes.map((keyframe) => gameNumber(valueOf(keyframe, 'Time'))),
  };
}
