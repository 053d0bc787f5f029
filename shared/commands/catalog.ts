import { MARK_COMMANDS } from './marks';

/** The panels that can have the keyboard. */
export type Panel = 'sheet' | 'timeline' | 'library' | 'preview' | 'playtest';

export type TextAction = 'undo' | 'redo' | 'cut' | 'copy' | 'paste' | 'selectAll' | 'delete';

export interface Command {
  /** Chords such as `Mod+Shift+Z`, where Mod is Cmd on macOS and Ctrl elsewhere. The first is the one shown. */
  readonly keys?: readonly string[];
  /** Chords that count only while that panel has the focus. They win over the others. */
  readonly keysIn?: Partial<Record<Panel, readonly string[]>>;
  /** Repeats while its key is held. */
  readonly repeats?: boolean;
  /** In a text field its keys are left to the field, and its menu item does this. */
  readonly inText?: TextAction | 'nothing';
  /** Shown as on or off. */
  readonly isToggle?: boolean;
}

const toggle = (...keys: string[]): Command => ({ keys, isToggle: true });
const nudge = (key: string): Command => ({ keysIn: { sheet: [key, `Shift+${key}`] }, repeats: true });

/** Everything the editor can be told to do. Menus, shortcuts, the palette, toolbars and help all read this. */
export const COMMANDS = {
  new: { keys: ['Mod+N'] },
  newInFolder: {},
  open: { keys: ['Mod+O'] },
  openFolder: { keys: ['Mod+Shift+O'] },
  openExample: {},
  save: { keys: ['Mod+S'] },
  saveAs: { keys: ['Mod+Shift+S'] },
  saveAll: { keys: ['Mod+Alt+S'] },
  import: { keys: ['Mod+I'] },
  export: { keys: ['Mod+E'] },
  exportAgain: { keys: ['Mod+Shift+E'] },
  exportTable: {},
  rename: { keys: ['F2'] },
  duplicateFile: {},
  trash: {},
  reveal: {},
  closeTab: { keys: ['Mod+W'] },
  closeFolder: {},
  quit: { keys: ['Mod+Q'] },

  undo: { keys: ['Mod+Z'], inText: 'undo', repeats: true },
  redo: { keys: ['Mod+Shift+Z', 'Mod+Y', 'Mod+R'], inText: 'redo', repeats: true },
  cut: { keys: ['Mod+X'], inText: 'cut' },
  copy: { keys: ['Mod+C'], inText: 'copy' },
  paste: { keys: ['Mod+V'], inText: 'paste' },
  duplicate: { keys: ['Mod+D'] },
  delete: { keys: ['Delete', 'Backspace'], inText: 'delete' },
  selectAll: { keys: ['Mod+A'], inText: 'selectAll' },
  cancel: { keys: ['Escape'] },

  addKeyframe: { keys: ['N'] },
  moveEarlier: { keys: ['Mod+ArrowLeft'], inText: 'nothing', repeats: true },
  moveLater: { keys: ['Mod+ArrowRight'], inText: 'nothing', repeats: true },
  nudgeLeft: nudge('ArrowLeft'),
  nudgeRight: nudge('ArrowRight'),
  nudgeUp: nudge('ArrowUp'),
  nudgeDown: nudge('ArrowDown'),
  reverse: {},
  pingPong: {},
  setRate: {},
  scaleTiming: {},
  fitLength: {},
  snapToUpdates: {},
  toggleLoop: toggle('L'),
  chooseSheet: {},
  writeSheet: {},
  writeSheetToFolder: {},
  slice: { keys: ['Mod+G'] },
  fitToSprite: { keys: ['Shift+F'] },
  steady: { keys: ['Shift+S'] },
  relink: {},
  fixProblems: {},
  ...MARK_COMMANDS,

  playPause: { keys: ['Space', 'Enter'] },
  previousFrame: { keys: [','], keysIn: { timeline: ['ArrowLeft', 'Shift+ArrowLeft'] }, repeats: true },
  nextFrame: { keys: ['.'], keysIn: { timeline: ['ArrowRight', 'Shift+ArrowRight'] }, repeats: true },
  firstFrame: { keys: ['Home'] },
  lastFrame: { keys: ['End'] },
  slower: { keys: ['['] },
  faster: { keys: [']'] },
  playSelection: toggle('Shift+P'),
  playAsGame: toggle('U'),
  setUpdateRate: {},
  flip: toggle('F'),
  onionSkin: toggle('O'),
  pinGhost: toggle('Shift+G'),
  nextBackground: { keys: ['B'] },
  showStats: toggle(),
  playtest: { keys: ['F5'] },

  selectTool: toggle('V'),
  drawTool: toggle('R'),
  zoomIn: { keys: ['Mod++', 'Mod+='], repeats: true },
  zoomOut: { keys: ['Mod+-'], repeats: true },
  zoomToFit: { keys: ['Mod+0'] },
  zoomToSelection: { keys: ['2'] },
  actualSize: { keys: ['1'] },
  pixelGrid: toggle("Mod+'"),
  snapping: toggle('S'),
  showSeconds: toggle(),
  showMilliseconds: toggle(),
  showUpdates: toggle(),
  systemTheme: toggle(),
  lightTheme: toggle(),
  darkTheme: toggle(),
  systemLanguage: toggle(),
  english: toggle(),
  korean: toggle(),
  chinese: toggle(),
  largerInterface: { keys: ['Mod+Alt+=', 'Mod+Alt++'] },
  smallerInterface: { keys: ['Mod+Alt+-'] },
  usualInterface: { keys: ['Mod+Alt+0'] },
  showProblems: toggle('Mod+Shift+M'),
  nextTab: { keys: ['Ctrl+Tab', 'Mod+PageDown'] },
  previousTab: { keys: ['Ctrl+Shift+Tab', 'Mod+PageUp'] },
  nextPanel: { keys: ['F6'] },
  searchLibrary: { keys: ['Mod+F'] },
  previousFile: { keysIn: { library: ['ArrowUp', 'Shift+ArrowUp'] }, repeats: true },
  nextFile: { keysIn: { library: ['ArrowDown', 'Shift+ArrowDown'] }, repeats: true },
  openSelected: { keysIn: { library: ['Enter'] } },

  palette: { keys: ['Mod+K'] },
  shortcuts: { keys: ['?'] },
  showConsole: toggle('F12'),
} as const satisfies Record<string, Command>;

export type CommandId = keyof typeof COMMANDS;

export const COMMAND_IDS = Object.keys(COMMANDS) as CommandId[];

export const commandOf = (id: CommandId): Command => COMMANDS[id];

/** Every chord of a command, the one to show first. */
export function keysOf(id: CommandId): string[] {
  const { keys = [], keysIn = {} } = commandOf(id);
  return [...keys, ...Object.values(keysIn).flat()];
}
