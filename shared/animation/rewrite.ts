// Brings an element up to date with the model, touching only the attributes whose value changed.
import { removeAttribute, setAttribute } from '../xml/attributes';
import { emptyElement, isNamed, selfClosed, withChildren, type XmlElement } from '../xml/tree';
import { attributeNames, loopAttribute, NUMBER_FIELDS, unitsPerSecond } from './dialect';
import { readBox, readEvent, readFrame, readPoint, readProperties } from './elements';
import type { Animation, Box, Dialect, FileLayout, Frame, KeyframeEvent, NamedPoint } from './model';
import type { Properties, Sourced } from './model';
import { formatFloat } from './values';

/** Attributes in the order they are written. One with no value is left out. */
type Values = [name: string, value: string | number | undefined][];

function rewrite(element: XmlElement, before: Values, after: Values): XmlElement {
  return after.reduce((rewritten, [name, value], index) => {
    if (value === before[index]?.[1]) return rewritten;
    if (value === undefined) return removeAttribute(rewritten, name);
    const text = typeof value === 'number' ? formatFloat(value) : value;
    return setAttribute(rewritten, name, text, after[index - 1]?.[0]);
  }, element);
}

function rootValues(
  { name, loop, texturePath, colorKey, textureSize }: Properties,
  dialect: Dialect,
): Values {
  return [
    ['Name', name],
    [loopAttribute(dialect), dialect === 'sister' ? Number(loop) : String(loop)],
    ['TexturePath', texturePath],
    ['TextureSizeX', textureSize?.width],
    ['TextureSizeY', textureSize?.height],
    ['ColorKey', colorKey],
  ];
}

export function rootElement(animation: Animation): XmlElement {
  const { dialect, layout } = animation;
  const before = rootValues(readProperties(layout.root, dialect), dialect);
  return rewrite(layout.root, before, rootValues(animation, dialect));
}

function frameValues(frame: Frame, dialect: Dialect): Values {
  const names = attributeNames(dialect);
  const inFileUnits = { ...frame, time: frame.time * unitsPerSecond(dialect) };
  return [
    ...NUMBER_FIELDS.map((field): Values[number] => [names[field], inFileUnits[field]]),
    ['PivotX', frame.pivot?.x],
    ['PivotY', frame.pivot?.y],
  ];
}

function withValues(frame: Frame, dialect: Dialect): XmlElement {
  const { source } = frame;
  if (!source) return rewrite(emptyElement('Keyframe'), [], frameValues(frame, dialect));
  const read = readFrame(source, dialect);
  const isAsRead = read.pivot === frame.pivot && NUMBER_FIELDS.every((field) => read[field] === frame[field]);
  return isAsRead ? source : rewrite(source, frameValues(read, dialect), frameValues(frame, dialect));
}

// Keyframes are immutable, so after an edit only the edited ones are written again.
const written = new WeakMap<Frame, XmlElement>();

export function keyframeElement(frame: Frame, { dialect, layout }: Animation): XmlElement {
  let element = written.get(frame);
  if (!element) {
    element = withAttachments(withValues(frame, dialect), frame, layout);
    written.set(frame, element);
  }
  return element;
}

const pointValues = ({ name, x, y }: NamedPoint): Values => [
  ['Name', name],
  ['X', x],
  ['Y', y],
];
const boxValues = (box: Box): Values => [...pointValues(box), ['Width', box.width], ['Height', box.height]];
const eventValues = ({ name, value }: KeyframeEvent): Values => [
  ['Name', name],
  ['Value', value || undefined],
];

function attachments<Item extends Sourced>(
  name: string,
  items: readonly Item[] = [],
  read: (source: XmlElement) => Item,
  valuesOf: (item: Item) => Values,
): { name: string; waiting: XmlElement[] } {
  const toElement = (item: Item) =>
    rewrite(
      item.source ?? emptyElement(name),
      item.source ? valuesOf(read(item.source)) : [],
      valuesOf(item),
    );
  return { name, waiting: items.map(toElement).reverse() };
}

/** Boxes, points and events take the places of those that were read; other children stay where they are. */
function withAttachments(element: XmlElement, frame: Frame, layout: FileLayout): XmlElement {
  if (element.children.length === 0 && !frame.boxes && !frame.points && !frame.events) return element;
  const kinds = [
    attachments('Box', frame.boxes, readBox, boxValues),
    attachments('Point', frame.points, readPoint, pointValues),
    attachments('Event', frame.events, readEvent, eventValues),
  ];
  const children: XmlElement[] = [];
  let comments = '';
  const add = (child: XmlElement, lead: string): void => {
    children.push({ ...child, lead: comments + lead });
    comments = '';
  };
  for (const child of element.children) {
    const kind = kinds.find(({ name }) => isNamed(child, name));
    const next = kind ? kind.waiting.pop() : child;
    if (next) add(next, child.lead);
    else comments += child.lead.trimEnd();
  }
  const childLead = layout.usualLead + layout.usualLead.slice(lineEndOf(layout).length);
  for (const { waiting } of kinds) waiting.reverse().forEach((child) => add(child, childLead));

  const filled = withChildren(element, children, layout.usualLead);
  const tail = comments + filled.tail;
  const emptied = children.length === 0 && element.children.length > 0 && tail.trimStart().startsWith('</');
  return emptied ? selfClosed(filled) : { ...filled, tail };
}

export const lineEndOf = (layout: FileLayout): string => /^[\r\n]*/.exec(layout.usualLead)?.[0] ?? '';
