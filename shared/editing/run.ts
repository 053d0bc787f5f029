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
  /** See `StepName`. */
  readonly link?: symbol;
}

/** Whether a press on `subject` would go on with the document's last run. */
export const isInRun = ({ history, run, saved }: OpenDocument, subject: string): boolean =>
  run?.subject === subject && run.result === history && run.saved === saved;

/**
 * Presses in a row are one gesture, like a drag: each is worked out afresh from where the run began, and together
 * they are one step. Any other edit, a new selection, an undo or a save ends the run.
 */
export function pressInRun<Content, Chosen>(
  document: OpenDocument<Content, Chosen>,
  press: Press<Content, Chosen>,
): Pick<OpenDocument<Content, Chosen>, 'history' | 'run'> {
  const { kind, history, run, saved } = document;
  const { label, subject, by, changeFor, startsRun, link } = press;
  const goesOn = run && !startsRun && isInRun(document, subject);
  const { from, total: before } = goesOn ? run : { from: history, total: { x: 0, y: 0 } };
  const total = { x: before.x + by.x, y: before.y + by.y };
  const result = historyWith({ kind, history: from }, changeFor(total)(from.present), { label, link });
  return { history: result, run: { subject, from, result, total, saved, link } };
}
