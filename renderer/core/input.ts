// Feeds the browser's events to the input manager.
import type { InputEvent } from '#shared/engine/input-manager';
import type { Editor } from './editor';

/** The bit of each mouse button in `PointerEvent.buttons`: left, middle, right, back, forward. */
const BUTTON_BITS = [1, 4, 2, 8, 16];

/** Besides keys and `Mouse0` to `Mouse4`, the manager gets `Shift`, `Alt` and `Mod` for either side's key. */
export function connectInput({ loop, isMac }: Editor): void {
  const down = new Set<string>();
  const report = (
    button: string,
    isDown: boolean,
    more?: Pick<InputEvent & { type: 'press' }, 'at'>,
  ): void => {
    if (isDown === down.has(button)) return;
    if (isDown) down.add(button);
    else down.delete(button);
    loop.send({ type: isDown ? 'press' : 'release', button, ...more });
  };
  // Taken from every event, since a modifier may have gone down while another window had the focus.
  const reportModifiers = (event: KeyboardEvent | PointerEvent): void => {
    report('Shift', event.shiftKey);
    report('Alt', event.altKey);
    report('Mod', isMac ? event.metaKey : event.ctrlKey);
  };

  const onKey = (event: KeyboardEvent): void => {
    reportModifiers(event);
    report(event.code, event.type === 'keydown');
  };
  const onPointer = (event: PointerEvent): void => {
    const at = { x: event.clientX, y: event.clientY };
    reportModifiers(event);
    loop.send({ type: 'move', at });
    BUTTON_BITS.forEach((bit, index) => report(`Mouse${index}`, (event.buttons & bit) !== 0, { at }));
    // Whatever is clicked next must find this gesture finished.
    if (event.type === 'pointerup') loop.catchUp();
  };

  for (const type of ['keydown', 'keyup'] as const) window.addEventListener(type, onKey, true);
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
    window.addEventListener(type, onPointer, true);
  }
  window.addEventListener('blur', () => {
    down.clear();
    loop.send({ type: 'blur' });
  });
}
