// Godot's text resources, in both versions: `[heading key=value]`, then lines of `key = value`.
import { Fault } from '../../basics/fault';
import { LIMITS } from '../../basics/limits';
import { countLineEnds } from '../../xml/tree';

export interface Section {
  readonly heading: string;
  /** Those in the heading and those under it. `Rect2(1, 2)` is `{ type: 'Rect2', args: [1, 2] }`. */
  readonly fields: Record<string, unknown>;
}

const TOKEN = /;.*|[&^]?"[^"\\]*(?:\\[^][^"\\]*)*"|[\w./+-]+|\S/g;
const WORDS = new Map([
  ['true', true],
  ['false', false],
  ['null', null],
]);
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f' };

export const quote = (text: string): string => `"${text.replace(/["\\]/g, '\\$&')}"`;

const unquote = (token: string): string =>
  token
    .slice(token.indexOf('"') + 1, -1)
    .replace(/\\(u[\da-fA-F]{4}|[^])/g, (_, code: string) =>
      code.length > 1 ? String.fromCharCode(parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code),
    );

export const parseResource = (text: string): Section[] => new Parser(text).sections();

class Parser {
  private readonly tokens: Iterator<RegExpExecArray, undefined>;
  private token: RegExpExecArray | undefined;

  constructor(private readonly text: string) {
    this.tokens = text.matchAll(TOKEN);
    this.advance();
  }

  sections(): Section[] {
    const sections: Section[] = [];
    while (this.token) {
      this.expect('[');
      const heading = this.take();
      const fields: [string, unknown][] = [];
      while (!this.accept(']')) fields.push(this.field());
      while (this.token && this.token[0] !== '[') fields.push(this.field());
      sections.push({ heading, fields: Object.fromEntries(fields) });
    }
    return sections;
  }

  private field(): [string, unknown] {
    const key = this.take();
    this.expect('=');
    return [key, this.value(0)];
  }

  private value(depth: number): unknown {
    if (depth > LIMITS.nesting) throw Fault.of('fault.tooDeep', { limit: LIMITS.nesting });
    const inner = () => this.value(depth + 1);
    if (this.accept('[')) return this.list(']', inner);
    if (this.accept('{')) return Object.fromEntries(this.list('}', () => this.pair(inner)));
    const token = this.take();
    if (token.length > 1 && token.endsWith('"')) return unquote(token);
    if (this.accept('(')) return { type: token, args: this.list(')', inner) };
    return WORDS.has(token) ? WORDS.get(token) : Number(token);
  }

  private pair(read: () => unknown): [string, unknown] {
    const key = String(read());
    this.expect(':');
    return [key, read()];
  }

  private list<Item>(closer: string, read: () => Item): Item[] {
    const items: Item[] = [];
    while (!this.accept(closer)) {
      items.push(read());
      if (this.token?.[0] !== closer) this.expect(',');
    }
    return items;
  }

  private advance(): void {
    do this.token = this.tokens.next().value;
    while (this.token?.[0].startsWith(';'));
  }

  private take(): string {
    const token = this.token?.[0] ?? this.refuse();
    this.advance();
    return token;
  }

  private accept(token: string): boolean {
    const found = this.token?.[0] === token;
    if (found) this.advance();
    return found;
  }

  private expect(token: string): void {
    if (!this.accept(token)) this.refuse();
  }

  private refuse(): never {
    throw Fault.of(
      'format.badResource',
      {},
      { line: 1 + countLineEnds(this.text.slice(0, this.token?.index)) },
    );
  }
}
