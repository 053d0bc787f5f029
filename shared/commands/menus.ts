import type { MessageKey } from '../locales/message';
import type { CommandId } from './catalog';

/** `-` is a separator, and `recent` the list of recent files. */
export type MenuEntry = CommandId | '-' | 'recent' | Menu;

export interface Menu {
  readonly title: MessageKey;
  readonly entries: readonly MenuEntry[];
}

type Group = readonly MenuEntry[];

const grouped = <Entry>(...groups: (readonly Entry[])[]): (Entry | '-')[] =>
  groups.flatMap((group) => ['-' as const, ...group]).slice(1);

const menu = (title: MessageKey, ...groups: Group[]): Menu => ({ title, entries: grouped(...groups) });

const CLIPBOARD = ['cut', 'copy', 'paste', 'duplicate', 'delete'] as const;
const ORDER = ['reverse', 'pingPong'] as const;
const TIMING = ['setRate', 'scaleTiming', 'fitLength', 'snapToUpdates'] as const;
const ACROSS = ['copyMarksToNext', 'copyMarksToAll'] as const;
const ADD_MARK = [
  'pivotAtBottom',
  'pivotAtCenter',
  'addBox',
  'addPoint',
  'addEvent',
  'addSound',
  'addEffect',
] as const;
const ADD_SPAN = ['addHitBox', 'addHurtBox', 'allowCancel'] as const;
const SPAN = menu(
  'lanes.span',
  ['nextSpan'],
  ['startSpanEarlier', 'startSpanLater', 'endSpanEarlier', 'endSpanLater'],
);
const SPRITE_FIXES = ['mergeSprites', 'splitSprite', 'removeSprites', 'setAside', 'addSprite'] as const;
const DOUBTS = ['nextDoubt', 'keepSprite'] as const;
const SPRITES = menu('slice.sprites', ['createAnimations', 'splitEvery'], SPRITE_FIXES, DOUBTS, [
  'ignoreTool',
  'resetSprites',
]);
const FILING = ['rename', 'duplicateFile', 'setCharacter', 'trash', 'reveal'] as const;

export const MENU_BAR: readonly Menu[] = [
  menu(
    'menu.file',
    ['new', 'newInFolder', 'open', 'openFolder', 'recent'],
    ['save', 'saveAs', 'saveAll'],
    [
      'import',
      menu('menu.imported', ['importAgain', 'reviewImport'], ['forgetImport']),
      'export',
      'exportAgain',
      'exportTable',
      'exportReview',
    ],
    FILING,
    ['useInGame', 'gameSettings', 'convertAll'],
    ['closeTab', 'closeFolder', 'quit'],
  ),
  menu('menu.edit', ['undo', 'redo'], CLIPBOARD, ['selectAll']),
  menu(
    'menu.animation',
    ['addKeyframe', 'moveEarlier', 'moveLater', ...ORDER],
    [...TIMING, 'toggleLoop'],
    [menu('directions.title', ['showCompass', 'nextDirection'], ['allDirections', 'copyToDirections'])],
    ['chooseSheet', 'writeSheet', 'writeSheetToFolder'],
    ['slice', SPRITES, 'fitToSprite', 'steady', 'chooseSource', 'relink'],
    ['fixProblems'],
  ),
  menu(
    'menu.marks',
    ['frameView', 'poseTool', 'pivotTool', 'boxTool', 'pointTool', 'motionTool'],
    ADD_MARK,
    [...ADD_SPAN, SPAN],
    ['nextMark', 'nextEvent', 'editMark', ...ACROSS],
    ['findMarks', 'showMarks'],
  ),
  menu(
    'menu.playback',
    ['playtest'],
    ['playPause', 'previousFrame', 'nextFrame', 'firstFrame', 'lastFrame'],
    ['slower', 'faster', 'playSelection', 'mute'],
    ['playAsGame', 'setUpdateRate'],
    ['flip', 'onionSkin', 'pinGhost', 'nextBackground', 'showStats'],
  ),
  menu(
    'menu.view',
    ['selectTool', 'drawTool', 'snapping', 'pixelGrid'],
    ['zoomIn', 'zoomOut', 'zoomToFit', 'zoomToSelection', 'actualSize'],
    [
      menu('menu.timeUnit', ['showSeconds', 'showMilliseconds', 'showUpdates']),
      menu('menu.theme', ['systemTheme', 'lightTheme', 'darkTheme']),
      menu('menu.language', ['systemLanguage'], ['english', 'korean', 'chinese']),
      menu('menu.interfaceSize', ['largerInterface', 'smallerInterface', 'usualInterface']),
      menu('menu.panels', ['showLibrary', 'showPreview', 'showInspector', 'showTimeline', 'showLanes']),
    ],
    ['showProblems', 'searchLibrary', 'showWall', 'nextPanel', 'nextTab', 'previousTab'],
  ),
  menu('menu.help', ['palette', 'shortcuts'], ['openExample', 'openTopDownExample'], ['showConsole']),
];

export const CONTEXT_MENUS = {
  keyframes: grouped<CommandId>(CLIPBOARD, ORDER, TIMING, [
    'fitToSprite',
    'steady',
    'addEvent',
    'addSound',
    'addEffect',
    'pinGhost',
  ]),
  marks: grouped<CommandId>(CLIPBOARD, ['editMark', ...ACROSS], ADD_MARK),
  addLane: grouped<CommandId>(ADD_SPAN, ['motionTool', 'addSound', 'addEffect']),
  lanes: grouped<CommandId>(['cut', 'copy', 'paste', 'delete', 'editMark'], ADD_SPAN, [
    'addSound',
    'addEffect',
  ]),
  sprites: grouped<CommandId>(['nameMove', 'splitEvery'], SPRITE_FIXES, DOUBTS),
  timing: grouped<CommandId>(TIMING, ORDER),
  library: grouped<CommandId>(
    ['newInFolder'],
    ['chooseSheet', 'setRate', 'toggleLoop', 'steady', 'export'],
    FILING,
  ),
  tab: grouped<CommandId>(['save', 'saveAs'], ['rename', 'reveal'], ['closeTab']),
  preview: grouped<CommandId>(
    ['flip', 'onionSkin', 'pinGhost', 'nextBackground', 'showStats'],
    ['playAsGame', 'showMarks'],
    ['zoomToFit'],
  ),
};

export const commandsIn = ({ entries }: Menu): CommandId[] =>
  entries.flatMap((entry) => {
    if (typeof entry === 'object') return commandsIn(entry);
    return entry === '-' || entry === 'recent' ? [] : [entry];
  });
