import { Terminal } from '../cli/terminal';
import type { Desktop, Handlers } from './desktop';

/** Calls that the window makes only in debug mode. */
export function debugHandlers({ ledger }: Desktop) {
  const print = (lines: readonly string[]): void => {
    const terminal = new Terminal(process.stdout, process.stderr);
    for (const line of lines) terminal.tell(line);
  };

  return {
    log: ({ lines }) => print(lines),

    reportLeaks({ lines }) {
      const leaks = [...lines, ...ledger.describeLeaks()];
      print(leaks.length > 0 ? leaks : ['No leaks.']);
    },
  } satisfies Partial<Handlers>;
}
