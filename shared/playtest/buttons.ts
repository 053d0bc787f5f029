import { describeChord } from '../commands/keys';
import type { Button } from '../engine/input-manager';
import type { Message } from '../locales/message';

/** The parts of a browser's gamepad that are read. */
export interface Pad {
  readonly buttons: readonly { readonly pressed: boolean }[];
  readonly axes: readonly number[];
}

/** The standard layout, in order. */
const PAD_NAMES = 'A B X Y LB RB LT RT Back Start LS RS ↑ ↓ ← →'.split(' ');
const DEAD_ZONE = 0.5;

const KEY_SIGNS: Record<string, string> = {
  Backquote: '`',
  Backslash: '\\',
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Equal: '=',
  Minus: '-',
  Period: '.',
  Quote: "'",
  Semicolon: ';',
  Slash: '/',
};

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

/** What is printed on a button: for a key, at that position of a US keyboard. */
export function capOf(button: Button): Message | string {
  if (isPadButton(button)) return PAD_NAMES[Number(button.slice(3))] ?? button.slice(3);
  const [, modifier, side] = /^(Shift|Control|Alt)(Left|Right)$/.exec(button) ?? [];
  if (modifier) {
    return {
      key: side === 'Left' ? 'playtest.leftKey' : 'playtest.rightKey',
      params: { name: modifier.replace('Control', 'Ctrl') },
    };
  }
  return KEY_SIGNS[button] ?? describeChord(button.replace(/^(Key|Digit)/, ''), false);
}
