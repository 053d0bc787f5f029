// Brings an element up to date with the model, touching only the attributes whose value changed.
import { removeAttribute, setAttribute } from '../xml/attributes';
import { emptyElement, isNamed, selfClosed, withChildren, type XmlElement } from '../xml/tree';
import { loopAttribute, loopText, nameIn, unitsIn } from './dialect';
import { readFrame, readItem, readProperties } from './elements';
import { CHILD_FIELDS, itemsOf, KEYFRAME_ATTRIBUTES, type Attribute, type Item, type Parts } from './fields';
import type { Animation, FileLayout, Frame, Properties, Spelling } from './model';
import { formatFloat } from './values';

/** Attributes in the order they are written. One with no value is left out. */
export type Values = [name: string, value: string | number | undefined][];

export function rewrite(element: XmlElement, before: Values, after: Values): XmlElement {
  return after.reduce((rewritten, [name, value], index) => {
    if (value === before[index]?.[1]) return rewritten;
    if (value === undefined) return removeAttribute(rewritten, name);
    const text = typeof value === 'number' ? formatFloat(value) : value;
    return setAttribute(rewritten, name, text, after[index - 1]?.[0]);
  }, element);
}

function rootValues(
  { name, loop, texturePath, colorKey, textureSize, bakedFrom, origin }: Properties,
  spelling: Spelling,
): Values {
  return [
    ['Name', name],
    [loopAttribute(spelling.dialect), loopText(spelling.dialect, loop)],
    ['TexturePath', texturePath],
    ['TextureSizeX', textureSize?.width],
    ['TextureSizeY', textureSize?.height],
    ['ColorKey', colorKey],
    ['SourcePath', bakedFrom?.path],
    ['SourceKey', bakedFrom?.key],
    ['SourceTolerance', bakedFrom?.tolerance],
    ['ImportPath', origin?.path],
    ['ImportName', origin?.name],
    ['ImportRecord', origin?.record],
  ];
}

export function rootElement(animation: Animation): XmlElement {
  const { root } = animation.layout;
  return rewrite(
    root,
    rootValues(readProperties(root, animation), animation),
    rootValues(animation, animation),
  );
}

function valueOf(value: unknown, attribute: Attribute, spelling: Spelling): Values[number] {
  const name = nameIn(spelling.dialect, attribute);
  if (value === 0 && attribute.canBeBlank) return [name, undefined];
  if (typeof value === 'number') return [name, value * unitsIn(spelling, attribute)];
  if (value === true) return [name, 'true'];
  const isLeftOut = value === '' && (attribute.canBeBlank ?? attribute.isOptional);
  return [name, typeof value === 'string' && !isLeftOut ? value : undefined];
}

const frameValues = (frame: Frame, spelling: Spelling): Values =>
  KEYFRAME_ATTRIBUTES.map(({ field, part, attribute }) =>
    valueOf(part ? (frame[field] as Item | undefined)?.[part] : frame[field], attribute, spelling),
  );

function withValues(frame: Frame, spelling: Spelling): XmlElement {
  const { source } = frame;
  if (!source) return rewrite(emptyElement('Keyframe'), [], frameValues(frame, spelling));
  const read = readFrame(source, spelling);
  const isAsRead = KEYFRAME_ATTRIBUTES.every(({ field }) => read[field] === frame[field]);
  return isAsRead ? source : rewrite(source, frameValues(read, spelling), frameValues(frame, spelling));
}

// Keyframes are immutable, so after an edit only the edited ones are written again.
const written = new WeakMap<Frame, XmlElement>();

export function keyframeElement(frame: Frame, animation: Animation): XmlElement {
  let element = written.get(frame);
  if (!element) {
    element = withItems(withValues(frame, animation), frame, animation, animation.layout);
    written.set(frame, element);
  }
  return element;
}

function itemElement(item: Item, name: string, parts: Parts, spelling: Spelling): XmlElement {
  const valuesOf = (each: Item): Values =>
    Object.entries(parts).map(([part, attribute]) => valueOf(each[part], attribute, spelling));
  const before = item.source ? valuesOf(readItem(item.source, parts, spelling)) : [];
  return rewrite(item.source ?? emptyElement(name), before, valuesOf(item));
}

/** Boxes, points and the like take the places of those that were read; other children stay where they are. */
function withItems(element: XmlElement, frame: Frame, spelling: Spelling, layout: FileLayout): XmlElement {
  if (element.children.length === 0 && !CHILD_FIELDS.some(({ field }) => frame[field])) return element;
  const kinds = CHILD_FIELDS.map(({ field, element: name, parts }) => ({
    name,
    waiting: itemsOf(frame, field)
      .map((item) => itemElement(item, name, parts, spelling))
      .reverse(),
  }));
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
