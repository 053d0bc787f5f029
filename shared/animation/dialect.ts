import { attributesOf, findAttribute } from '../xml/attributes';
import type { XmlElement } from '../xml/tree';
import { FIELDS, NUMBER_FIELDS, type Attribute, type NumberField } from './fields';
import type { Dialect } from './model';

export const nameIn = (dialect: Dialect, { name, inFork }: Attribute): string =>
  dialect === 'fork' ? (inFork ?? name) : name;

/** How many of the file's units make one of the model's. */
export const unitsIn = (dialect: Dialect, { holds }: Attribute): number =>
  dialect === 'sister' && holds === 'seconds' ? 1000 : 1;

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
