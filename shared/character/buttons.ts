import type { Button } from '../engine/input-manager';

/** The parts of a browser's gamepad that are read. */
export interface Pad {
  readonly buttons: readonly { readonly pressed: boolean }[];
  readonly axes: readonly number[];
}

const DEAD_ZONE = 0.5;

export const isPadButton = (button: Button): boolean => /^Pad\d+$/.test(button);

/** The buttons held on any of the pads. The left stick counts as the direction pad. */
export function heldOnPads(pads: readonly (Pad | null)[]): Set<Button> {
  const held = new Set<Button>();
  for (const { buttons, axes } of pads.filter((pad) => pad !== null)) {
    const [x = 0, y = 0] = axes;
    buttons.forEach(({ pressed }, index) => pressed && held.add(`Pad${index}`));
    [-y, y, -x, x].forEach((tilt, index) => tilt > DEAD_ZONE && held.add(`Pad${12 + index}`));
  }
  return held;
}
