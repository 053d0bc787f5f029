import type { Command } from './catalog';

const onSheet = (...keys: string[]) => ({ in: 'slicer', keysIn: { slicerSheet: keys } }) as const;

/** With Shift, the frames passed are picked. */
const arrow = (key: string) => ({ ...onSheet(key, `Shift+${key}`), repeats: true });

export const SLICER_COMMANDS = {
  frameLeft: arrow('ArrowLeft'),
  frameRight: arrow('ArrowRight'),
  frameAbove: arrow('ArrowUp'),
  frameBelow: arrow('ArrowDown'),
  pickFrame: onSheet('Space'),
  nameMove: onSheet('Enter', 'F2'),
  createAnimations: { in: 'slicer', keys: ['Mod+Enter'] },
  // After a click the name field has the letters, so what fixes a cut has a key that works there too.
  mergeSprites: { ...onSheet('M'), keys: ['Mod+J'] },
  splitSprite: { ...onSheet('S'), keys: ['Mod+Shift+J'] },
  splitEvery: { in: 'slicer', keys: ['Mod+Shift+N'] },
  nextDoubt: { in: 'slicer', keys: ['F8'] },
  keepSprite: { ...onSheet('K'), keys: ['Shift+F8'] },
  removeSprites: onSheet('Delete'),
  addSprite: onSheet('N'),
  setAside: onSheet('Shift+I'),
  ignoreTool: { ...onSheet('I'), isToggle: true },
  resetSprites: { in: 'slicer' },
} as const satisfies Record<string, Command>;
