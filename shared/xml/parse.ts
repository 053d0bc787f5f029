import { XMLParser } from 'fast-xml-parser';
import { SyntaxValidator } from 'fast-xml-validator';
import { Fault } from '../basics/fault';
import { LIMITS } from '../basics/limits';
import type { MessageKey, MessageParams } from '../locales/message';
import { countLineEnds, type XmlDocument, type XmlElement } from './tree';

/** What fast-xml-parser gives for each node: its children under its name, its place under a symbol. */
type ParsedNode = Record<string, ParsedNode[]> & Record<symbol, Span | undefined>;
interface Span {
  startIndex: number;
  endIndex: number;
}

const SPAN = XMLParser.getMetaDataSymbol() as symbol;
const NAME = String.raw`[A-Za-z_:\u00c0-\ufdff][\w:.\u00c0-\ufdff-]*`;
const SPACE = String.raw`[ \t\r\n]`;
// Stricter than the validator, which lets a stray = between attributes pass. The game does not.
const START_TAG = new RegExp(
  `<(${NAME})(?:${SPACE}+${NAME}${SPACE}*=${SPACE}*(?:"[^"]*"|'[^']*'))*${SPACE}*/?>`,
  'y',
);
const END_TAG = new RegExp(`^</(${NAME})${SPACE}*>$`);

// The parser only finds where elements lie. Attributes are read from the text, so no entity expands.
const parser = new XMLParser({
  preserveOrder: true,
  captureMetaData: true,
  ignoreAttributes: true,
  processEntities: false,
  parseTagValue: false,
  jPath: false,
  maxNestedTags: LIMITS.xmlElements,
});

/** Accepts what the game's XML library accepts, and throws a `Fault` with the line for the rest. */
export function parseXml(text: string): XmlDocument {
  if (text.trim() === '') throw Fault.of('fault.emptyFile', {}, { line: 1 });
  refuseMoreThan(LIMITS.xmlElements, /<[^/]/g, text, 'fault.tooManyElements');
  validate(text);

  const nodes = parseNodes(text);
  const misplaced = nodes.find((node, index) => isInstruction(node) && !leadsFile(text, nodes, index));
  if (misplaced) throw faultAt(text, spanOf(misplaced).startIndex, 'fault.instruction');
  const rootNode = nodes.find(isElement);
  if (!rootNode) throw Fault.of('fault.emptyFile', {}, { line: 1 });
  return { root: cutElement(text, rootNode, 0, 1), epilog: text.slice(spanOf(rootNode).endIndex) };
}

/** Counts without building anything, so that an oversized file costs no memory. */
export function refuseMoreThan(limit: number, pattern: RegExp, text: string, key: MessageKey): void {
  for (let count = 1; pattern.test(text); count++) {
    if (count > limit) throw faultAt(text, pattern.lastIndex - 1, key, { limit });
  }
}

function validate(text: string): void {
  // The game forgives a bare & and blank lines before the declaration, and counts a lone CR as a line end.
  const body = text.trimStart();
  try {
    SyntaxValidator.validate(body.replace(/&/g, '+').replace(/\r(?!\n)/g, '\n'), { multipleRoots: false });
  } catch (error) {
    const { message: detail, line = 1 } = error as Error & { line?: number };
    const place = { line: line + countLineEnds(text.slice(0, text.length - body.length)) };
    throw Fault.of(detail.startsWith('Multiple') ? 'fault.severalRoots' : 'fault.badXml', { detail }, place);
  }
}

function parseNodes(text: string): ParsedNode[] {
  try {
    return parser.parse(text) as ParsedNode[];
  } catch (error) {
    throw Fault.of('fault.badXml', { detail: (error as Error).message }, { line: 1 });
  }
}

function cutElement(text: string, node: ParsedNode, leadStart: number, depth: number): XmlElement {
  const { startIndex, endIndex } = spanOf(node);
  if (depth > LIMITS.nesting) throw faultAt(text, startIndex, 'fault.tooDeep', { limit: LIMITS.nesting });
  START_TAG.lastIndex = startIndex;
  const [startTag, name] = START_TAG.exec(text) ?? [];
  if (!startTag || !name) {
    throw faultAt(text, startIndex, 'fault.badTag');
  }

  const children: XmlElement[] = [];
  let position = startIndex + startTag.length;
  for (const child of node[nameOf(node)] ?? []) {
    if (isInstruction(child)) throw faultAt(text, spanOf(child).startIndex, 'fault.instruction');
    if (!isElement(child)) continue;
    children.push(cutElement(text, child, position, depth + 1));
    position = spanOf(child).endIndex;
  }
  const [lead, tail] = [text.slice(leadStart, startIndex), text.slice(position, endIndex)];
  // The validator takes `</a b="c"/>` for an empty element, and the parser for an end tag.
  if (!startTag.endsWith('/>') && END_TAG.exec(tail.slice(tail.lastIndexOf('<')))?.[1] !== name) {
    throw faultAt(text, position + Math.max(0, tail.lastIndexOf('<')), 'fault.badTag');
  }
  return { name, lead, startTag, children, tail };
}

function leadsFile(text: string, nodes: ParsedNode[], index: number): boolean {
  const [previous, node] = [nodes[index - 1], nodes[index]];
  if (!node || (previous && isElement(previous))) return false;
  return text.slice(previous ? spanOf(previous).endIndex : 0, spanOf(node).startIndex).trim() === '';
}

const nameOf = (node: ParsedNode): string => Object.keys(node)[0] ?? '';
const spanOf = (node: ParsedNode): Span => node[SPAN] ?? { startIndex: 0, endIndex: 0 };
const isInstruction = (node: ParsedNode): boolean => nameOf(node).startsWith('?');
const isElement = (node: ParsedNode): boolean => node[SPAN] !== undefined && !isInstruction(node);

const faultAt = (text: string, offset: number, key: MessageKey, params?: MessageParams): Fault =>
  Fault.of(key, params, { line: 1 + countLineEnds(text.slice(0, offset)) });
