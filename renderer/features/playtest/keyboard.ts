import type { HTMLAttributes, KeyboardEvent } from 'react';
import { actionFor, isBound } from './actions';
import type { Session } from './session';

/** Tab and Escape are the ways out. Cmd or Windows chords, and Alt+F4, are the system's. */
export const isReserved = ({ code, metaKey, altKey }: KeyboardEvent): boolean =>
  ['', 'Tab', 'Escape', 'MetaLeft', 'MetaRight'].includes(code) || metaKey || (altKey && code === 'F4');

/** Only `code` is read: it names the key's position, whatever an input method makes of the key. */
export function stageKeyboard(session: Session): HTMLAttributes<HTMLElement> {
  const { playtest } = session;
  return {
    onKeyDown(event) {
      // macOS sends no key-up while Cmd is down.
      if (event.metaKey) playtest.releaseKeys();
      if (isReserved(event)) return;
      // The native menu gets only the keys that the page leaves alone.
      event.preventDefault();
      if (isBound(session.state, event.code)) return playtest.setButton(event.code, true);
      const action = event.ctrlKey || event.altKey ? undefined : actionFor(event.code);
      if (action && (action.repeats || !event.repeat)) action.run(session);
    },
    onKeyUp(event) {
      if (!isReserved(event)) event.preventDefault();
      playtest.setButton(event.code, false);
      // Windows sends one key-up for both Shift keys.
      if (!event.shiftKey) for (const key of ['ShiftLeft', 'ShiftRight']) playtest.setButton(key, false);
    },
    // Also when the whole window loses the focus.
    onBlur: () => playtest.releaseKeys(),
  };
}
