// What each element of the format means. Reading a file and deciding what to rewrite both start here.
import { attributesOf, findAttribute } from '../xml/attributes';
import { isNamed, type XmlElement } from '../xml/tree';
import { loopAttribute, nameIn, unitsIn } from './dialect';
import {
  CHILD_FIELDS,
  KEYFRAME_ATTRIBUTES,
  NUMBER_FIELDS,
  type Attribute,
  type FieldName,
  type Item,
  type Parts,
} from './fields';
import { unitsPerSecond } from './game-engine';
import type { Frame, Properties, Spelling } from './model';
import { readColor, readFlag, readNumber, toFloat } from './values';

function valuesOf(element: XmlElement) {
  const attributes = attributesOf(element);
  const text = (name: string): string => findAttribute(attributes, name)?.value ?? '';
  return {
    text,
    has: (name: string): boolean => findAttribute(attributes, name) !== undefined,
    number: (name: string, units?: number): number => readNumber(text(name), units).value,
  };
}

export function readProperties(root: XmlElement, spelling: Spelling): Properties {
  const { text, has, number } = valuesOf(root);
  return {
    name: text('Name'),
    loop: readFlag(text(loopAttribute(spelling.dialect))).value,
    texturePath: text('TexturePath'),
    colorKey: readColor(text('ColorKey')),
    textureSize: has('TextureSizeX')
      ? { width: number('TextureSizeX'), height: number('TextureSizeY') }
      : undefined,
    bakedFrom: has('SourcePath')
      ? {
          path: text('SourcePath'),
          key: readColor(text('SourceKey')),
          tolerance: has('SourceTolerance') ? number('SourceTolerance') : undefined,
        }
      : undefined,
    origin: has('ImportPath')
      ? { path: text('ImportPath'), name: text('ImportName'), record: text('ImportRecord') }
      : undefined,
  };
}

const PLAIN = String.raw`"(\d{1,7}(?:\.\d+)?)"`;

/** A keyframe spelled as the game and Keyreel write it. Nearly all are, and these need no closer look. */
export const USUAL_KEYFRAME = new RegExp(
  `^<Keyframe OffsetX=${PLAIN} OffsetY=${PLAIN} SizeX=${PLAIN} SizeY=${PLAIN} Time=${PLAIN} ?/>$`,
);

export function readFrame(source: XmlElement, spelling: Spelling): Frame {
  const usual = spelling.dialect !== 'fork' && USUAL_KEYFRAME.exec(source.startTag);
  if (!usual) return readAnyFrame(source, spelling);
  const number = (group: number) => toFloat(Number(usual[group]));
  const time = spelling.timeUnit === 'seconds' ? number(5) : toFloat(number(5) / unitsPerSecond(spelling));
  return { x: number(1), y: number(2), width: number(3), height: number(4), time, source };
}

function readAttribute(
  { text, number }: ReturnType<typeof valuesOf>,
  attribute: Attribute,
  spelling: Spelling,
) {
  const [name, units] = [nameIn(spelling.dialect, attribute), unitsIn(spelling, attribute)];
  if (attribute.holds === 'text') return text(name);
  if (attribute.holds === 'flag') return readFlag(text(name)).value;
  return units === 1 ? number(name) : toFloat(number(name, units) / units);
}

function readAnyFrame(source: XmlElement, spelling: Spelling): Frame {
  const values = valuesOf(source);
  const frame: Partial<Record<keyof Frame, unknown>> = {};
  const present = new Set<FieldName>(NUMBER_FIELDS);
  for (const { field, attribute } of KEYFRAME_ATTRIBUTES) {
    if (!present.has(field) && values.has(nameIn(spelling.dialect, attribute))) present.add(field);
  }
  for (const { field, part, attribute } of KEYFRAME_ATTRIBUTES) {
    if (!present.has(field)) continue;
    const value = readAttribute(values, attribute, spelling);
    frame[field] = part ? { ...(frame[field] as Item | undefined), [part]: value } : value;
  }
  for (const { field, element, parts } of source.children.length > 0 ? CHILD_FIELDS : []) {
    const children = source.children.filter((child) => isNamed(child, element));
    frame[field] = children.map((child) => readItem(child, parts, spelling));
  }
  frame.source = source;
  return frame as Frame;
}

/** A box, a point or the like. */
export function readItem(source: XmlElement, parts: Parts, spelling: Spelling): Item {
  const values = valuesOf(source);
  const read = Object.entries(parts)
    .filter(([, { name, isOptional }]) => !isOptional || values.text(name).trim() !== '')
    .map(([part, each]) => [part, readAttribute(values, each, spelling)] as const);
  return { ...Object.fromEntries(read), source };
}
