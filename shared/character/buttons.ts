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

export const NAMED_KEYS =
  `ArrowLeft ArrowRight ArrowUp ArrowDown Space Enter Backspace CapsLock ShiftLeft ShiftRight ControlLeft
  ControlRight AltLeft AltRight Backquote Backslash BracketLeft BracketRight Comma Equal Minus Period Quote Semicolon Slash
  Insert Delete Home End PageUp PageDown Tab Escape NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal
  NumpadEnter`.split(/\s+/);

/** The button that a typed name means, in any letter case. `x` is `KeyX`, and `left` is `ArrowLeft`. */
export function buttonNamed(typed: string): Button | undefined {
  const name = typed.toLowerCase();
  const letter = /^(?:key)?([a-z])$/.exec(name)?.[1];
  if (letter) return `Key${letter.toUpperCase()}`;
  if (/^\d$/.test(name)) return `Digit${name}`;
  if (/^((digit|numpad)\d|(f|pad)\d\d?)$/.test(name))
    return name.replace(/^./, (first) => first.toUpperCase());
  return NAMED_KEYS.find((key) => [name, `arrow${name}`].includes(key.toLowerCase()));
}
