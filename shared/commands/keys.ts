import { COMMAND_IDS, commandOf, type CommandId, type Panel } from './catalog';

/** The parts of a keyboard event that name a chord. */
export interface KeyStroke {
  readonly key: string;
  readonly code: string;
  readonly ctrlKey: boolean;
  readonly metaKey: boolean;
  readonly altKey: boolean;
  readonly shiftKey: boolean;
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

/**
 * By character when that is Latin, since German and French layouts move Z.
 * Otherwise by position, so that shortcuts work while a Korean or Chinese input method is on.
 */
function keyName({ key, code, shiftKey }: KeyStroke): string {
  if (/^[!-~]$/.test(key)) return key.toUpperCase();
  if (/^[A-Z]\w+$/.test(key) && !['Process', 'Dead', 'Unidentified'].includes(key)) return key;
  return PUNCTUATION[code]?.[shiftKey ? 1 : 0] ?? code.replace(/^(Key|Digit)/, '');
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

export function commandFor(chord: string, panel: Panel | undefined, isMac: boolean): CommandId | undefined {
  const matches = (key: string) => (isMac ? key : key.replace('Ctrl+', 'Mod+')) === chord;
  return (
    COMMAND_IDS.find((id) => panel && commandOf(id).keysIn?.[panel]?.some(matches)) ??
    COMMAND_IDS.find((id) => commandOf(id).keys?.some(matches))
  );
}

/** A text field keeps its letters and its own editing keys. */
export const worksWhileTyping = (id: CommandId, chord: string): boolean =>
  /^(Mod\+|Ctrl\+|F\d)/.test(chord) && !commandOf(id).inText;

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
