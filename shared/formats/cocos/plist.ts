// Apple's property lists. The XML form goes through our own parser, for its limits and line numbers.
import { decodeXML } from 'entities/decode';
import { strFromU8 } from 'fflate';
import { parseBinary } from 'plist';
import { Fault } from '../../basics/fault';
import { LIMITS } from '../../basics/limits';
import { parseXml } from '../../xml/parse';
import type { XmlElement } from '../../xml/tree';

export const MOST_BYTES = LIMITS.xmlMegabytes * 2 ** 20;
const BYTES_PER_ELEMENT = MOST_BYTES / LIMITS.xmlElements;

export const tooLarge = (): Fault => Fault.of('fault.fileTooLarge', { limit: LIMITS.xmlMegabytes });
export const tooManyElements = (): Fault => Fault.of('fault.tooManyElements', { limit: LIMITS.xmlElements });

export function parsePlist(bytes: Uint8Array): unknown {
  if (bytes.length > MOST_BYTES) throw tooLarge();
  if (strFromU8(bytes.subarray(0, 6)) !== 'bplist') return parseXmlPlist(decode(bytes));
  const plist = parseBinary(bytes, { bigint: false });
  refuseExpansion(plist);
  return plist;
}

function decode(bytes: Uint8Array): string {
  const text = strFromU8(bytes);
  if (text.includes('\ufffd')) throw Fault.of('fault.notUtf8');
  return text;
}

/** A binary list can use one object many times, so it is measured as it would be when written out. */
function refuseExpansion(plist: unknown): void {
  let bytes = 0;
  const measure = (value: unknown): void => {
    bytes += BYTES_PER_ELEMENT + (typeof value === 'string' ? value.length : 0);
    if (bytes > MOST_BYTES) throw tooManyElements();
    if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return;
    (Array.isArray(value) ? value : Object.entries(value).flat()).forEach(measure);
  };
  measure(plist);
}

export function parseXmlPlist(text: string): unknown {
  const { root } = parseXml(text);
  return root.children[0] && root.name === 'plist' ? valueOf(root.children[0]) : undefined;
}

/** Numbers stay text, since Cocos takes either for the other. */
function valueOf(element: XmlElement): unknown {
  const { name, children } = element;
  if (name === 'true' || name === 'false') return name === 'true';
  if (name === 'array') return children.map(valueOf);
  if (name !== 'dict') return textOf(element);

  const entries: [string, unknown][] = [];
  for (let at = 0; at < children.length; at += 2) {
    const [key, value] = [children[at], children[at + 1]];
    if (key?.name !== 'key') throw Fault.of('format.badField', { name: 'key' });
    if (!value || value.name === 'key') throw Fault.of('format.badField', { name: textOf(key) });
    entries.push([textOf(key), valueOf(value)]);
  }
  return Object.fromEntries(entries);
}

function textOf({ tail }: XmlElement): string {
  const text = tail.slice(0, tail.lastIndexOf('<'));
  return /^<!\[CDATA\[(.*)\]\]>$/s.exec(text)?.[1] ?? decodeXML(text);
}
