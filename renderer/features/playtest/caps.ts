import { isPadButton } from '#shared/character/buttons';
import { describeChord } from '#shared/commands/keys';
import type { Message } from '#shared/locales/message';
import type { Button } from '#shared/engine/input-manager';

/** The standard layout, in order. */
const PAD_NAMES = 'A B X Y LB RB LT RT Back Start LS RS ↑ ↓ ← →'.split(' ');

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
