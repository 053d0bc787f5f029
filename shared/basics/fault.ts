import type { Message, MessageKey, MessageParams } from '../locales/message';
import type { Translate } from '../locales/translator';

/** A fault as plain data, fit to cross between processes. */
export interface FaultReport {
  readonly cause: Message;
  readonly file?: string;
  readonly line?: number;
}

/** Something wrong with the input or the disk, which the user can act on. Any other error is a bug. */
export class Fault extends Error {
  constructor(readonly report: FaultReport) {
    super(report.cause.key);
  }

  static of(key: MessageKey, params?: MessageParams, place?: Omit<FaultReport, 'cause'>): Fault {
    return new Fault({ cause: { key, params }, ...place });
  }
}

export function reportOf(error: unknown): FaultReport {
  if (error instanceof Fault) return error.report;
  const detail = error instanceof Error ? error.message : String(error);
  return { cause: { key: 'fault.unexpected', params: { detail } } };
}

/** `file:line: cause`, with whichever of the first two are known. */
export function describeFault({ file, line, cause }: FaultReport, translate: Translate): string {
  const place = [file, line].filter((part) => part !== undefined).join(':');
  return place ? `${place}: ${translate(cause)}` : translate(cause);
}
