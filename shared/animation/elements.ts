// What each element of the format means. Reading a file and deciding what to rewrite both start here.
import { attributesOf, findAttribute } from '../xml/attributes';
import { isNamed, type XmlElement } from '../xml/tree';
import { attributeNames, loopAttribute, unitsPerSecond } from './dialect';
import type { Box, Dialect, Frame, KeyframeEvent, NamedPoint, Properties } from './model';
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

export function readProperties(root: XmlElement, dialect: Dialect): Properties {
  const { text, has, number } = valuesOf(root);
  return {
    name: text('Name'),
    loop: readFlag(text(loopAttribute(dialect))).value,
    texturePath: text('TexturePath'),
    colorKey: readColor(text('ColorKey')),
    textureSize: has('TextureSizeX')
      ? { width: number('TextureSizeX'), height: number('TextureSizeY') }
      : undefined,
  };
}

const PLAIN = String.raw`"(\d{1,7}(?:\.\d+)?)"`;

/** A keyframe spelled as the game and Keyreel write it. Nearly all are, and these need no closer look. */
export const USUAL_KEYFRAME = new RegExp(
  `^<Keyframe OffsetX=${PLAIN} OffsetY=${PLAIN} SizeX=${PLAIN} SizeY=${PLAIN} Time=${PLAIN} ?/>$`,
);

export function readFrame(source: XmlElement, dialect: Dialect): Frame {
  const usual = dialect === 'standard' && USUAL_KEYFRAME.exec(source.startTag);
  if (!usual) return readAnyFrame(source, dialect);
  const number = (group: number) => toFloat(Number(usual[group]));
  return { x: number(1), y: number(2), width: number(3), height: number(4), time: number(5), source };
}

function readAnyFrame(source: XmlElement, dialect: Dialect): Frame {
  const { has, number } = valuesOf(source);
  const names = attributeNames(dialect);
  const units = unitsPerSecond(dialect);
  const time = number(names.time, units);
  const frame = {
    x: number(names.x),
    y: number(names.y),
    width: number(names.width),
    height: number(names.height),
    time: units === 1 ? time : toFloat(time / units),
    source,
  };
  const hasPivot = /pivot/i.test(source.startTag) && (has('PivotX') || has('PivotY'));
  if (!hasPivot && source.children.length === 0) return frame;

  const named = (name: string) => source.children.filter((child) => isNamed(child, name));
  return {
    ...frame,
    pivot: hasPivot ? { x: number('PivotX'), y: number('PivotY') } : undefined,
    boxes: named('Box').map(readBox),
    points: named('Point').map(readPoint),
    events: named('Event').map(readEvent),
  };
}

export function readPoint(source: XmlElement): NamedPoint {
  const { text, number } = valuesOf(source);
  return { name: text('Name'), x: number('X'), y: number('Y'), source };
}

export function readBox(source: XmlElement): Box {
  const { number } = valuesOf(source);
  return { ...readPoint(source), width: number('Width'), height: number('Height') };
}

export function readEvent(source: XmlElement): KeyframeEvent {
  const { text } = valuesOf(source);
  return { name: text('Name'), value: text('Value'), source };
}
