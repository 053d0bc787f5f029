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
  mergeSprites: onSheet('M'),
  splitSprite: onSheet('S'),
  createAnimations: { ...onSheet('Enter'), keys: ['Mod+Enter'] },
} as const satisfies Record<string, Command>;
