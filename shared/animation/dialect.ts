import { attributesOf, findAttribute } from '../xml/attributes';
import type { XmlElement } from '../xml/tree';
import type { Dialect } from './model';

const STANDARD = { x: 'OffsetX', y: 'OffsetY', width: 'SizeX', height: 'SizeY', time: 'Time' } as const;
const FORK = { ...STANDARD, x: 'offsetX', y: 'offsetY', time: 'time' } as const;

/** A keyframe's five numbers, in the order they are written. */
export const NUMBER_FIELDS = ['x', 'y', 'width', 'height', 'time'] as const;
export type NumberField = (typeof NUMBER_FIELDS)[number];

export const attributeNames = (dialect: Dialect): Record<NumberField, string> =>
  dialect === 'fork' ? FORK : STANDARD;

export const unitsPerSecond = (dialect: Dialect): number => (dialect === 'sister' ? 1000 : 1);

export const loopAttribute = (dialect: Dialect): string => (dialect === 'sister' ? 'Type' : 'Loop');

/** A dialect holds through the whole file. A stray lower-case attribute is a slip, not a dialect. */
export function detectDialect(root: XmlElement, keyframes: readonly XmlElement[]): Dialect {
  const attributes = attributesOf(root);
  if (findAttribute(attributes, 'Type') && !findAttribute(attributes, 'Loop')) return 'sister';
  return keyframes.length > 0 && keyframes.every(isSpelledAsFork) ? 'fork' : 'standard';
}

function isSpelledAsFork(keyframe: XmlElement): boolean {
  const attributes = attributesOf(keyframe);
  const spelled = (field: NumberField) => findAttribute(attributes, STANDARD[field])?.name;
  return (
    spelled('time') === FORK.time &&
    NUMBER_FIELDS.every((field) => (spelled(field) ?? FORK[field]) === FORK[field])
  );
}
