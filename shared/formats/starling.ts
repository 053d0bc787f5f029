// The TextureAtlas XML of Starling and Sparrow.
import { readFlag, readNumber } from '../animation/values';
import { Fault } from '../basics/fault';
import { attributesOf, findAttribute, setAttribute } from '../xml/attributes';
import { parseXml } from '../xml/parse';
import { emptyElement, isNamed, printElement, walkLines, withChildren, type XmlElement } from '../xml/tree';
import { packClips, type Writer } from './drawn';
import { groupByName, numberedName, type NamedFrame } from './numbered';
import type { ReadContext, SourceClip } from './source';

/** Adobe Animate adds four digits with no separator: `attack10002` is frame 2 of `attack1`. */
const ANIMATE_SUFFIX = /(?<=[1-9])0\d{3}$/;

export function readStarling(xml: string, { stem }: ReadContext): SourceClip[] {
  const { root } = parseXml(xml);
  if (!isNamed(root, 'TextureAtlas')) throw Fault.of('format.notStarling', { name: root.name });
  const image = findAttribute(attributesOf(root), 'imagePath')?.value ?? '';
  const frames: NamedFrame[] = [];
  walkLines(root, (element, line) => {
    if (isNamed(element, 'SubTexture')) frames.push({ image, ...readSubTexture(element, line) });
  });
  return groupByName(frames, stem);
}

function readSubTexture(element: XmlElement, line: number): NamedFrame {
  const attributes = attributesOf(element);
  const text = (name: string) => findAttribute(attributes, name)?.value.trim() ?? '';
  const refuse = (name: string): never => {
    throw Fault.of('format.badField', { name }, { line });
  };
  const number = (name: string) =>
    readNumber(text(name)).certain ? readNumber(text(name)).value : refuse(name);
  const flag = (name: string) => (readFlag(text(name)).certain ? readFlag(text(name)).value : refuse(name));
  const required = (name: string) => (text(name) !== '' && number(name) >= 0 ? number(name) : refuse(name));

  if (flag('flipX') || flag('flipY')) throw Fault.of('format.flipped', {}, { line });
  const full = { width: number('frameWidth'), height: number('frameHeight') };
  return {
    name: text('name').replace(ANIMATE_SUFFIX, ' $&'),
    region: { x: required('x'), y: required('y'), width: required('width'), height: required('height') },
    turned: flag('rotated') ? 'clockwise' : undefined,
    trim:
      full.width > 0 && full.height > 0 ? { x: -number('frameX'), y: -number('frameY'), ...full } : undefined,
    pivot: text('pivotX') || text('pivotY') ? { x: number('pivotX'), y: number('pivotY') } : undefined,
  };
}

export const writeStarling: Writer = (drawn, context) => {
  const { sheet, clips } = packClips(drawn, context);
  const subTextures = clips.flatMap((clip) =>
    clip.frames.map(({ x, y, width, height, pivot }, index) => {
      const name = numberedName(clip.name, index, clip.frames.length);
      const values = { name, x, y, width, height, ...(pivot && { pivotX: pivot.x, pivotY: pivot.y }) };
      return { ...elementWith('SubTexture', values), lead: '\n    ' };
    }),
  );
  const root = withChildren(elementWith('TextureAtlas', { imagePath: sheet.name }), subTextures, '\n');
  const content = `<?xml version="1.0" encoding="UTF-8"?>\n${printElement(root)}\n`;
  return [sheet, { name: `${context.stem}.xml`, content }];
};

const elementWith = (name: string, values: Record<string, string | number>): XmlElement =>
  Object.entries(values).reduce(
    (element, [attribute, value]) => setAttribute(element, attribute, String(value)),
    emptyElement(name),
  );
