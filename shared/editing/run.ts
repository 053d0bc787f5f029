import type { Point } from '../basics/geometry';
import type { Message } from '../locales/message';
import { applyEdit, type Edit, type OpenDocument } from './document';
import { record } from './history';

/** One press of a key that moves something. */
export interface Press {
  readonly label: Message;
  /** What it moves. A press on anything else starts another run. */
  readonly subject: string;
  readonly by: Point;
  readonly editFor: (total: Point) => Edit;
  readonly startsRun?: boolean;
}

/**
 * Presses in a row are one gesture, like a drag: each is worked out afresh from where the run began, and together
 * they are one step. Any other edit, a new selection, an undo or a save ends the run.
 */
export function pressInRun(
  { history, run, saved }: OpenDocument,
  press: Press,
): Pick<OpenDocument, 'history' | 'run'> {
  const { label, subject, by, editFor, startsRun } = press;
  const goesOn = !startsRun && run?.subject === subject && run.result === history && run.saved === saved;
  const { from, total: before } = goesOn ? run : { from: history, total: { x: 0, y: 0 } };
  const total = { x: before.x + by.x, y: before.y + by.y };
  const result = record(from, applyEdit(from.present, editFor(total)), { label });
  return { history: result, run: { subject, from, result, total, saved } };
}
