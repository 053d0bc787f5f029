import { COMMAND_IDS, commandOf, type CommandId } from './catalog';
import { ruleOf, type ContextId } from './contexts';

/** The parts of a keyboard event that name a chord. */
export interface KeyStroke {
  readonly key: string;
  readonly code: string;
  readonly ctrlKey: boolean;
  readonly metaKey: boolean;
  readonly altKey: boolean;
  readonly shiftKey: boolean;
  /** An input method is in the middle of a character. */
  readonly isComposing?: boolean;
}

/** What a US keyboard types at each position, without Shift and with it. */
const PUNCTUATION: Record<string, string> = {
  Comma: ',<',
  Period: '.>',
  Slash: '/?',
  Minus: '-_',
  Equal: '=+',
  BracketLeft: '[{',
  BracketRight: ']}',
  Quote: `'"`,
};

/** What a US keyboard has at a position. */
export const nameAt = (code: string, isShifted = false): string =>
  PUNCTUATION[code]?.[isShifted ? 1 : 0] ?? code.replace(/^(Key|Digit)/, '');

/**
 * By character when that is Latin, since German and French layouts move Z.
 * Otherwise by position, so that shortcuts work while a Korean or Chinese input method is on.
 */
function keyName({ key, code, shiftKey }: KeyStroke): string {
  if (/^[!-~]$/.test(key)) return key.toUpperCase();
  if (/^[A-Z]\w+$/.test(key) && !['Process', 'Dead', 'Unidentified'].includes(key)) return key;
  return nameAt(code, shiftKey);
}

export function chordOf(stroke: KeyStroke, isMac: boolean): string {
  const name = keyName(stroke);
  const [mod, other] = isMac ? [stroke.metaKey, stroke.ctrlKey] : [stroke.ctrlKey, stroke.metaKey];
  // Which signs and digits need Shift depends on the layout, so there it is not part of the chord.
  const shift = stroke.shiftKey && /^[A-Z]/.test(name);
  return [mod && 'Mod', other && (isMac ? 'Ctrl' : 'Meta'), stroke.altKey && 'Alt', shift && 'Shift', name]
    .filter(Boolean)
    .join('+');
}

/** The command that a stroke is in one context, which has handlers for the commands that `handles` accepts. */
export function commandIn(
  context: ContextId,
  stroke: KeyStroke,
  isMac: boolean,
  handles: (id: CommandId) => boolean,
): CommandId | undefined {
  // A game is played with Shift held.
  const meant = ruleOf(context).isByPosition ? { ...stroke, key: '', shiftKey: false } : stroke;
  const chord = chordOf(meant, isMac);
  const matches = (key: string) => (isMac ? key : key.replace('Ctrl+', 'Mod+')) === chord;
  return COMMAND_IDS.find((id) => {
    const { keys, keysIn } = commandOf(id);
    return keysIn?.[context]?.some(matches) || (keys?.some(matches) && handles(id));
  });
}

/** Whether it is no key to type with. */
export const isShortcut = (chord: string): boolean => /^(Mod\+|Ctrl\+|F\d)/.test(chord);

const partsOf = (chord: string): string[] => chord.split(/\+(?!$)/);

const SIGNS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
  Mod: 'Ctrl',
};
const MAC_SIGNS: Record<string, string> = { ...SIGNS, Mod: '⌘', Ctrl: '⌃', Alt: '⌥', Shift: '⇧' };

export const describeChord = (chord: string, isMac: boolean): string =>
  partsOf(chord)
    .map((part) => (isMac ? MAC_SIGNS : SIGNS)[part] ?? part)
    .join(isMac ? '' : '+');

/** The chord as Electron's menus write it. */
export const acceleratorOf = (chord: string): string =>
  partsOf(chord)
    .map((part) => ({ Mod: 'CmdOrCtrl', '+': 'Plus' })[part] ?? part.replace('Arrow', ''))
    .join('+');
