// What the user must hear although the work goes on. The console prints it, and the window shows a notice.
import type { Message } from '#shared/locales/message';

type Listener = (message: Message) => void;

const listeners = new Set<Listener>();

export const warn = (message: Message): void => listeners.forEach((listener) => listener(message));

/** Returns the function that stops listening. */
export function onWarning(listener: Listener): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}
