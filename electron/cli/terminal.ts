import type { Writable } from 'node:stream';
import { describeFault, reportOf } from '#shared/basics/fault';
import type { Message } from '#shared/locales/message';
import { createTranslator } from '#shared/locales/translator';

/** A name from a file must not be able to move the cursor, recolour the screen or forge a line. */
const asPlainText = (text: string): string =>
  text.replace(
    /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** Where a console mode speaks: results to one stream, messages to the other. Always in English, for scripts. */
export class Terminal {
  readonly translate = createTranslator();
  exitCode = 0;
  showsStacks = false;

  constructor(
    readonly out: Pick<Writable, 'write'>,
    readonly err: Pick<Writable, 'write'>,
  ) {}

  print(line: string): void {
    this.out.write(`${asPlainText(line)}\n`);
  }

  printJson(value: unknown): void {
    this.out.write(`${JSON.stringify(value, null, 2).split('\n').map(asPlainText).join('\n')}\n`);
  }

  tell(message: string | Message): void {
    this.err.write(`${asPlainText(typeof message === 'string' ? message : this.translate(message))}\n`);
  }

  warn(message: Message): void {
    this.tell(`warning: ${this.translate(message)}`);
  }

  /** Reports a fault in the input, and makes the run end with exit code 1. */
  fail(error: unknown): void {
    this.exitCode = 1;
    this.tell(describeFault(reportOf(error), this.translate));
    if (this.showsStacks && error instanceof Error)
      error.stack?.split('\n').forEach((line) => this.tell(line));
  }
}
