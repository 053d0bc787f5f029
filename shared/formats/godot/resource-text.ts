// Godot's text resources and scenes, in both versions: `[heading key=value]`, then lines of `key = value`.
import { Fault } from '../../basics/fault';
import { LIMITS } from '../../basics/limits';
import { countLineEnds } from '../../xml/tree';

/** `Rect2(1, 2)` is `{ type: 'Rect2', args: [1, 2] }`. Any word that is no number, such as `inf`, is NaN. */
export type Fields = Record<string, unknown>;

export interface Section {
  readonly heading: string;
  /** Those in the heading. A script may give a node a property of the same name, such as `type`. */
  readonly attributes: Fields;
  readonly properties: Fields;
}

const SPACE = /\s*/y;
const COMMENT = /;.*/y;
const WORD = /[\w.+#-]+/y;
const BARE_KEY = /[^="\r\n]+/y;
/** A StringName has a sign before its quote, and so may a NodePath. */
const STRING_START = /[&^@]?"/y;
const PLAIN_TEXT = /[^"\\]*/y;
const ESCAPE = /\\(u[\da-fA-F]{4}|U(0[\da-fA-F]|10)[\da-fA-F]{4}|[^])/y;

const CONSTANTS = new Map([
  ['true', true],
  ['false', false],
  ['null', null],
  ['nil', null],
]);
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f' };

export const quote = (text: string): string => `"${text.replace(/["\\]/g, '\\$&')}"`;

const unescaped = (escape: string): string =>
  escape.length > 2
    ? String.fromCodePoint(parseInt(escape.slice(2), 16))
    : (ESCAPES[escape.slice(1)] ?? escape.slice(1));

/** It inherits nothing, so that an animation may be named `constructor`. */
const noFields = (): Fields => Object.create(null) as Fields;

export const parseResource = (text: string): Section[] => new Parser(text).sections();

class Parser {
  private at = 0;
  private elements = 0;

  constructor(private readonly text: string) {}

  sections(): Section[] {
    const sections: Section[] = [];
    while (this.peek()) {
      this.expect('[');
      this.count();
      const [heading, attributes, properties] = [this.take(WORD), noFields(), noFields()];
      while (!this.accept(']')) this.assign(attributes, this.take(WORD));
      while (this.peek() && this.peek() !== '[')
        this.assign(properties, this.string() ?? this.take(BARE_KEY).trim());
      sections.push({ heading, attributes, properties });
    }
    return sections;
  }

  private assign(fields: Fields, key: string): void {
    this.expect('=');
    fields[key] = this.value(0);
  }

  private value(depth: number): unknown {
    if (depth > LIMITS.nesting) throw Fault.of('fault.tooDeep', { limit: LIMITS.nesting });
    if (this.accept('[')) return this.list(']', depth);
    if (this.accept('{')) return this.dictionary(depth);
    return this.string() ?? this.named(this.take(WORD), depth);
  }

  private named(word: string, depth: number): unknown {
    // As in `Array[String](["a"])`, where the types say nothing that the items do not.
    if ((word === 'Array' || word === 'Dictionary') && this.accept('[')) {
      this.list(']', depth);
      this.expect('(');
      return this.list(')', depth)[0];
    }
    if (this.accept('(')) return { type: word, args: this.list(')', depth) };
    return CONSTANTS.has(word) ? CONSTANTS.get(word) : Number(word);
  }

  private list(closer: string, depth: number): unknown[] {
    const items: unknown[] = [];
    this.until(closer, () => {
      items.push(this.value(depth + 1));
      // As in `Object(InputEventKey, "keycode": 65)`.
      if (closer === ')' && this.accept(':')) items.push(this.value(depth + 1));
    });
    return items;
  }

  /** Any value may be a key, but only those that are text are kept. */
  private dictionary(depth: number): Fields {
    const fields = noFields();
    this.until('}', () => {
      const key = this.value(depth + 1);
      this.expect(':');
      const value = this.value(depth + 1);
      if (typeof key === 'string') fields[key] = value;
    });
    return fields;
  }

  private until(closer: string, readItem: () => void): void {
    this.count();
    while (!this.accept(closer)) {
      readItem();
      if (this.peek() !== closer) this.expect(',');
    }
  }

  private string(): string | undefined {
    this.peek();
    const start = this.at;
    if (!this.match(STRING_START)) return undefined;
    const parts = [this.match(PLAIN_TEXT)];
    while (this.text[this.at] !== '"')
      parts.push(unescaped(this.match(ESCAPE) || this.refuse(start)) + this.match(PLAIN_TEXT));
    this.at++;
    return parts.join('');
  }

  private count(): void {
    if (++this.elements > LIMITS.xmlElements)
      throw Fault.of('fault.tooManyElements', { limit: LIMITS.xmlElements });
  }

  private match(pattern: RegExp): string {
    pattern.lastIndex = this.at;
    if (!pattern.test(this.text)) return '';
    return this.text.slice(this.at, (this.at = pattern.lastIndex));
  }

  /** The next character that is neither space nor comment. */
  private peek(): string | undefined {
    do this.match(SPACE);
    while (this.match(COMMENT));
    return this.text[this.at];
  }

  private take(pattern: RegExp): string {
    this.peek();
    return this.match(pattern) || this.refuse();
  }

  private accept(character: string): boolean {
    const found = this.peek() === character;
    if (found) this.at++;
    return found;
  }

  private expect(character: string): void {
    if (!this.accept(character)) this.refuse();
  }

  private refuse(at = this.at): never {
    throw Fault.of('format.badResource', {}, { line: 1 + countLineEnds(this.text.slice(0, at)) });
  }
}
