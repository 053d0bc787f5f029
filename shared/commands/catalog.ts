import type { ContextId } from './contexts';
import { LANE_COMMANDS } from './lanes';
import { MARK_COMMANDS } from './marks';
import { SLICER_COMMANDS } from './slicer';
import { STAGE_COMMANDS } from './stage';

export type TextAction = 'undo' | 'redo' | 'cut' | 'copy' | 'paste' | 'selectAll' | 'delete';

export interface Command {
  /** The context in which it holds: `editor`, unless said. One further in may give it another handler. */
  readonly in?: ContextId;
  /** Chords such as `Mod+Shift+Z`, where Mod is Cmd on macOS and Ctrl elsewhere. The first is the one shown. */
  readonly keys?: readonly string[];
  /** More chords, which count only while that context holds. */
  readonly keysIn?: Partial<Record<ContextId, readonly string[]>>;
  /** Repeats while its key is held. */
  readonly repeats?: boolean;
  /** In a text field its keys are left to the field, and its menu item does this. */
  readonly inText?: TextAction | 'nothing';
  /** Any other command cancels a drag that is under way. */
  readonly keepsDrag?: boolean;
  /** Shown as on or off. */
  readonly isToggle?: boolean;
}

const toggle = (...keys: string[]): Command => ({ keys, isToggle: true });
const arrow = (key: string) => ({ keys: [key, `Shift+${key}`], repeats: true });
const nudge = (key: string) => ({ ...arrow(key), in: 'sheet' }) as const;
const everywhere = (command: Command): Command => ({ ...command, in: 'window' });

/** Everything the editor can be told to do. Menus, shortcuts, the palette, toolbars and help all read this. */
export const COMMANDS = {
  new: { keys: ['Mod+N'] },
  newInFolder: {},
  open: everywhere({ keys: ['Mod+O'] }),
  openFolder: everywhere({ keys: ['Mod+Shift+O'] }),
  openExample: {},
  openTopDownExample: {},
  save: everywhere({ keys: ['Mod+S'] }),
  saveAs: everywhere({ keys: ['Mod+Shift+S'] }),
  saveAll: everywhere({ keys: ['Mod+Alt+S'] }),
  import: { keys: ['Mod+I'] },
  importAgain: { keys: ['Mod+Shift+I'] },
  reviewImport: {},
  forgetImport: {},
  export: { keys: ['Mod+E'] },
  exportAgain: { keys: ['Mod+Shift+E'] },
  exportTable: {},
  exportReview: {},
  rename: { keys: ['F2'] },
  duplicateFile: {},
  trash: {},
  setCharacter: {},
  useInGame: {},
  gameSettings: { keys: ['Mod+,'] },
  convertAll: {},
  findMarks: { keys: ['Mod+Shift+F'] },
  reveal: {},
  closeTab: { keys: ['Mod+W'] },
  closeFolder: {},
  quit: everywhere({ keys: ['Mod+Q'] }),

  undo: everywhere({ keys: ['Mod+Z'], inText: 'undo', repeats: true }),
  redo: everywhere({ keys: ['Mod+Shift+Z', 'Mod+Y', 'Mod+R'], inText: 'redo', repeats: true }),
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
  chooseSheet: everywhere({}),
  writeSheet: {},
  writeSheetToFolder: {},
  slice: { keys: ['Mod+G'] },
  fitToSprite: { keys: ['Shift+F'] },
  steady: { keys: ['Shift+S'] },
  chooseSource: {},
  relink: {},
  fixProblems: {},
  showCompass: toggle('Shift+D'),
  nextDirection: { keys: ['D'] },
  allDirections: toggle('Shift+A'),
  copyToDirections: {},
  addSound: {},
  addEffect: {},
  ...MARK_COMMANDS,
  ...LANE_COMMANDS,
  ...SLICER_COMMANDS,

  playPause: { keys: ['Space', 'Enter'], keepsDrag: true },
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
  mute: everywhere(toggle()),
  playtest: everywhere({ keys: ['F5'] }),
  ...STAGE_COMMANDS,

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
  systemTheme: everywhere(toggle()),
  lightTheme: everywhere(toggle()),
  darkTheme: everywhere(toggle()),
  systemLanguage: everywhere(toggle()),
  english: everywhere(toggle()),
  korean: everywhere(toggle()),
  chinese: everywhere(toggle()),
  largerInterface: everywhere({ keys: ['Mod+Alt+=', 'Mod+Alt++'] }),
  smallerInterface: everywhere({ keys: ['Mod+Alt+-'] }),
  usualInterface: everywhere({ keys: ['Mod+Alt+0'] }),
  showLibrary: everywhere(toggle('Mod+1')),
  showPreview: everywhere(toggle('Mod+2')),
  showInspector: everywhere(toggle('Mod+3')),
  showTimeline: everywhere(toggle('Mod+4')),
  showLanes: everywhere(toggle('Mod+5')),
  showProblems: toggle('Mod+Shift+M'),
  nextTab: everywhere({ keys: ['Ctrl+Tab', 'Mod+PageDown'] }),
  previousTab: everywhere({ keys: ['Ctrl+Shift+Tab', 'Mod+PageUp'] }),
  nextPanel: everywhere({ keys: ['F6'] }),
  searchLibrary: { keys: ['Mod+F'] },
  showWall: toggle('W'),
  closeBranch: { keys: ['ArrowLeft'], in: 'library' },
  openBranch: { keys: ['ArrowRight'], in: 'library' },
  previousFile: { ...arrow('ArrowUp'), in: 'library' },
  nextFile: { ...arrow('ArrowDown'), in: 'library' },
  openSelected: { keys: ['Enter'], in: 'library' },

  palette: everywhere({ keys: ['Mod+K'] }),
  shortcuts: everywhere({ keys: ['?'] }),
  showConsole: everywhere(toggle('F12')),
} as const satisfies Record<string, Command>;

export type CommandId = keyof typeof COMMANDS;

export const COMMAND_IDS = Object.keys(COMMANDS) as CommandId[];

export const commandOf = (id: CommandId): Command => COMMANDS[id];

export const homeOf = (id: CommandId): ContextId => commandOf(id).in ?? 'editor';

/** The commands that say that they hold in this context. */
export type CommandIn<Context extends ContextId> = {
  [Id in CommandId]: (typeof COMMANDS)[Id] extends { in: Context } ? Id : never;
}[CommandId];

/** Every chord of a command, the one to show first. */
export function keysOf(id: CommandId): string[] {
  const { keys = [], keysIn = {} } = commandOf(id);
  return [...keys, ...Object.values(keysIn).flat()];
}
