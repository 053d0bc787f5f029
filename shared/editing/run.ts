import type { Point } from '../basics/geometry';
import type { Message } from '../locales/message';
import { historyWith, type Change, type OpenDocument } from './document';

/** One press of a key that moves something. */
export interface Press<Content, Chosen> {
  readonly label: Message;
  /** What it moves. A press on anything else starts another run. */
  readonly subject: string;
  readonly by: Point;
  readonly changeFor: (total: Point) => Change<Content, Chosen>;
  readonly startsRun?: boolean;
}

/**
 * Presses in a row are one gesture, like a drag: each is worked out afresh from where the run began, and together
 * they are one step. Any other edit, a new selection, an undo or a save ends the run.
 */
export function pressInRun<Content, Chosen>(
  { kind, history, run, saved }: OpenDocument<Content, Chosen>,
  press: Press<Content, Chosen>,
): Pick<OpenDocument<Content, Chosen>, 'history' | 'run'> {
  const { label, subject, by, changeFor, startsRun } = press;
  const goesOn = !startsRun && run?.subject === subject && run.result === history && run.saved === saved;
  const { from, total: before } = goesOn ? run : { from: history, total: { x: 0, y: 0 } };
  const total = { x: before.x + by.x, y: before.y + by.y };
  const result = historyWith({ kind, history: from }, changeFor(total)(from.present), { label });
  return { history: result, run: { subject, from, result, total, saved } };
}
