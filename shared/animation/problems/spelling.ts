// Where the game would read an attribute otherwise than its author meant.
import {
  attributesOf,
  findAttribute,
  respellAttribute,
  setAttribute,
  type XmlAttribute,
} from '../../xml/attributes';
import { countLineEnds, isNamed, type XmlElement } from '../../xml/tree';
import { loopAttribute, nameIn, unitsIn } from '../dialect';
import { USUAL_KEYFRAME } from '../elements';
import { CHILD_FIELDS, FIELDS, KEYFRAME_ATTRIBUTES, NUMBER_FIELDS, type Attribute } from '../fields';
import type { Spelling } from '../model';
import { formatFloat, gameFlag, gameInteger, gameNumber, readColor, readFlag, readNumber } from '../values';
import type { ProblemCode, Severity } from './problem';

/** A problem within one start tag. */
export interface Slip {
  readonly code: ProblemCode;
  readonly severity?: Severity;
  readonly params: Record<string, string>;
  readonly linesDown: number;
  readonly fix?: { readonly text: string; readonly apply: (element: XmlElement) => XmlElement };
}

/** An attribute's value as the editor shows it and as the game reads it. */
type Compare = (text: string) => { shown: string; game: string; certain: boolean };

const compareNumber =
  (units: number): Compare =>
  (text) => {
    const { value, certain } = readNumber(text, units);
    return { shown: formatFloat(value), game: String(gameNumber(text)), certain };
  };

const compareFlag: Compare = (text) => {
  const { value, certain } = readFlag(text);
  return { shown: String(value), game: String(gameFlag(text)), certain };
};

const compareType: Compare = (text) => ({
  shown: String(Number(readFlag(text).value)),
  game: String(gameInteger(text) ?? 0),
  certain: /^[01]$/.test(text.trim()),
});

/** tinyxml2 reads a bare & as it stands, unless an entity comes before it in the same value. */
const BARE_AMPERSAND_AFTER_ENTITY = /^(?=([^]*?&#?\w+;))\1[^]*&(?!(?:amp|lt|gt|quot|apos|#\w+);)/;

class TagCheck {
  readonly slips: Slip[] = [];
  private readonly attributes: XmlAttribute[];

  constructor(private readonly element: XmlElement) {
    this.attributes = attributesOf(element);
  }

  find(name: string): XmlAttribute | undefined {
    return findAttribute(this.attributes, name);
  }

  report(code: ProblemCode, attribute: XmlAttribute, params = {}, more?: Partial<Slip>): void {
    const linesDown = countLineEnds(this.element.startTag.slice(0, attribute.start));
    const about = { name: attribute.name, text: attribute.value, ...params };
    this.slips.push({ code, params: about, linesDown, ...more });
  }

  letterCase(expected: string, more?: Partial<Slip>): void {
    const attribute = this.find(expected);
    if (!attribute || attribute.name === expected) return;
    const fix = { text: expected, apply: (element: XmlElement) => respellAttribute(element, expected) };
    this.report('name-case', attribute, { expected }, { fix, ...more });
  }

  value(name: string, compare: Compare): void {
    const attribute = this.find(name);
    if (!attribute) return;
    const { shown, game, certain } = compare(attribute.value);
    if (certain && shown === game) return;
    const fix = { text: shown, apply: (element: XmlElement) => setAttribute(element, name, shown) };
    this.report(certain ? 'misread-value' : 'ambiguous-value', attribute, { shown, game }, { fix });
  }

  field(attribute: Attribute, spelling: Spelling): void {
    if (attribute.holds === 'text') return;
    const compare = attribute.holds === 'flag' ? compareFlag : compareNumber(unitsIn(spelling, attribute));
    this.value(nameIn(spelling.dialect, attribute), compare);
  }

  present(name: string, after: string | undefined, canBeZero: boolean): void {
    if (this.find(name)?.value.trim()) return;
    const apply = (element: XmlElement) => setAttribute(element, name, '0', after);
    const fix = canBeZero ? { text: `${name}="0"`, apply } : undefined;
    this.slips.push({ code: 'missing-value', params: { name }, linesDown: 0, fix });
  }
}

export function rootSlips(root: XmlElement, spelling: Spelling): Slip[] {
  const check = new TagCheck(root);
  // Without its Name the game crashes.
  check.letterCase('Name', { severity: 'error' });
  check.letterCase(loopAttribute(spelling.dialect));
  check.value(loopAttribute(spelling.dialect), spelling.dialect === 'sister' ? compareType : compareFlag);
  for (const size of ['TextureSizeX', 'TextureSizeY']) check.value(size, compareNumber(1));
  for (const attribute of [check.find('Name'), check.find('TexturePath')]) {
    if (attribute && /\P{ASCII}/u.test(attribute.value)) check.report('non-ascii', attribute);
  }
  const name = check.find('Name');
  if (name && BARE_AMPERSAND_AFTER_ENTITY.test(root.startTag.slice(name.valueStart, name.end))) {
    const apply = (element: XmlElement) => setAttribute(element, 'Name', name.value);
    check.report('bare-ampersand', name, {}, { fix: { text: '&amp;', apply } });
  }
  const colorKey = check.find('ColorKey');
  if (colorKey && !readColor(colorKey.value)) check.report('bad-color-key', colorKey);
  return check.slips;
}

export function keyframeSlips(keyframe: XmlElement, spelling: Spelling): Slip[] {
  if (spelling.dialect !== 'fork' && USUAL_KEYFRAME.test(keyframe.startTag)) return [];
  const check = new TagCheck(keyframe);
  let previous: string | undefined;
  for (const field of NUMBER_FIELDS) {
    const name = nameIn(spelling.dialect, FIELDS[field]);
    check.letterCase(name);
    check.present(name, previous, FIELDS[field].canBeZero);
    check.field(FIELDS[field], spelling);
    previous = name;
  }
  for (const { field, attribute } of KEYFRAME_ATTRIBUTES) {
    if ('carriesOn' in FIELDS[field]) check.field(attribute, spelling);
  }
  return check.slips;
}

/** The game skips a keyframe's children, so only a value that cannot be understood matters. */
export function itemSlips(item: XmlElement, spelling: Spelling): Slip[] {
  const check = new TagCheck(item);
  const parts = CHILD_FIELDS.find(({ element }) => isNamed(item, element))?.parts ?? {};
  for (const attribute of Object.values(parts)) check.field(attribute, spelling);
  return check.slips.filter(({ code }) => code === 'ambiguous-value');
}
