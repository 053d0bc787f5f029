import type { CallName } from '#shared/bridge';
import { reportOf } from '#shared/basics/fault';
import type { Call } from './bridge';

export interface LogLine {
  readonly number: number;
  readonly text: string;
  readonly isError: boolean;
}

const MOST_LINES = 500;

/** The latest things that happened. Always kept, so that a console opened after a fault still shows it. */
export class Log {
  lines: readonly LogLine[] = [];
  private readonly listeners = new Set<(line: LogLine) => void>();

  write(text: string, isError = false): void {
    const seconds = (performance.now() / 1000).toFixed(3).padStart(8);
    const line = { number: (this.lines.at(-1)?.number ?? 0) + 1, text: `${seconds}  ${text}`, isError };
    this.lines = [...this.lines.slice(1 - MOST_LINES), line];
    for (const listener of this.listeners) listener(line);
  }

  readonly listen = (listener: (line: LogLine) => void): (() => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };
}

/** Calls that follow every change of state, and would bury the rest. */
const UNLOGGED: readonly CallName[] = [
  'log',
  'showCommands',
  'showTitle',
  'saveWorkspace',
  'savePreferences',
];

/** Logs each call to the main process, with its file and how long it took. */
export const loggingCalls =
  (call: Call, log: Log): Call =>
  async (name, payload) => {
    if (UNLOGGED.includes(name)) return call(name, payload);
    const { path, folder, paths } = payload as { path?: string; folder?: string; paths?: string[] };
    const subject = [name, path ?? folder ?? paths?.[0] ?? ''].join(' ').trim();
    const began = performance.now();
    try {
      const result = await call(name, payload);
      log.write(`${subject} (${Math.round(performance.now() - began)} ms)`);
      return result;
    } catch (error) {
      log.write(`${subject} failed: ${reportOf(error).cause.key}`, true);
      throw error;
    }
  };
