import { decodeXML } from 'entities/decode';
import type { XmlElement } from './tree';

export interface XmlAttribute {
  readonly name: string;
  readonly value: string;
  readonly quote: string;
  /** Offsets in the start tag: of the name, of the value, and just past the closing quote. */
  readonly start: number;
  readonly valueStart: number;
  readonly end: number;
}

const ATTRIBUTE = /(\s+)([^\s=]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/y;

export function attributesOf({ name, startTag }: XmlElement): XmlAttribute[] {
  const attributes: XmlAttribute[] = [];
  ATTRIBUTE.lastIndex = 1 + name.length;
  for (let match = ATTRIBUTE.exec(startTag); match; match = ATTRIBUTE.exec(startTag)) {
    const raw = match[3] ?? match[4] ?? '';
    const end = ATTRIBUTE.lastIndex;
    attributes.push({
      name: match[2] ?? '',
      value: raw.includes('&') ? decodeXML(raw) : raw,
      quote: startTag.charAt(end - 1),
      start: match.index + (match[1]?.length ?? 0),
      valueStart: end - 1 - raw.length,
      end,
    });
  }
  return attributes;
}

/** The attribute of exactly this name, else one that differs only in letter case. */
export function findAttribute(attributes: readonly XmlAttribute[], name: string): XmlAttribute | undefined {
  const exact = attributes.find((attribute) => attribute.name === name);
  if (exact) return exact;
  const lowerName = name.toLowerCase();
  return attributes.find((attribute) => attribute.name.toLowerCase() === lowerName);
}

const NAMED_ESCAPES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&apos;',
};

const escapeValue = (value: string, quote: string): string =>
  value.replace(
    quote === '"' ? /[&<>"]|[^ -\uffff]/g : /[&<>']|[^ -\uffff]/g,
    (character) => NAMED_ESCAPES[character] ?? `&#${character.charCodeAt(0)};`,
  );

const splice = (element: XmlElement, from: number, to: number, text: string): XmlElement => ({
  ...element,
  startTag: element.startTag.slice(0, from) + text + element.startTag.slice(to),
});

/** Changes only the value's text. A new attribute goes behind `after` (or last; first if none is named). */
export function setAttribute(element: XmlElement, name: string, value: string, after?: string): XmlElement {
  const attributes = attributesOf(element);
  const present = findAttribute(attributes, name);
  if (present) return splice(element, present.valueStart, present.end - 1, escapeValue(value, present.quote));

  const previous = after === undefined ? undefined : (findAttribute(attributes, after) ?? attributes.at(-1));
  const at = previous?.end ?? 1 + element.name.length;
  const quote = attributes[0]?.quote ?? '"';
  return splice(element, at, at, ` ${name}=${quote}${escapeValue(value, quote)}${quote}`);
}

export function removeAttribute(element: XmlElement, name: string): XmlElement {
  const present = findAttribute(attributesOf(element), name);
  if (!present) return element;
  return splice(element, element.startTag.slice(0, present.start).trimEnd().length, present.end, '');
}

/** Rewrites the attribute's name in the letter case given. */
export function respellAttribute(element: XmlElement, name: string): XmlElement {
  const present = findAttribute(attributesOf(element), name);
  return present ? splice(element, present.start, present.start + present.name.length, name) : element;
}
