import { heldOnPads } from '#shared/character/buttons';
import type { Button } from '#shared/engine/input-manager';
import type { Session } from './session';

/** A gamepad drives while the keyboard is in another panel, but not from another window. */
export function gamepadReader(session: Session): () => void {
  let before = new Set<Button>();
  return () => {
    const pads = navigator.getGamepads();
    const held = heldOnPads(document.hasFocus() ? pads : []);
    for (const button of [...before, ...held]) session.playtest.setButton(button, held.has(button));
    before = held;
    const hasGamepad = pads.some((pad) => pad !== null);
    if (hasGamepad !== session.state.hasGamepad) session.set({ hasGamepad });
  };
}
