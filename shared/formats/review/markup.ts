import { escapeUTF8 } from 'entities/escape';

/** Text that is HTML already. */
export class Markup {
  constructor(readonly text: string) {}
}

type Part = Markup | string | number | false | undefined | readonly Part[];

const print = (part: Part): string =>
  part instanceof Markup
    ? part.text
    : typeof part === 'object'
      ? part.map(print).join('')
      : escapeUTF8(String(part === false ? '' : (part ?? '')));

/** A template in which every value stays text, unless it was made by this too. */
export const markup = (strings: TemplateStringsArray, ...parts: Part[]): Markup =>
  new Markup(strings.map((text, index) => text + print(parts[index])).join(''));
