import type { Feature } from '../../core/feature';
import { viewCommands } from './commands';
import { inDrawer, panelCommands } from './panels';

/** Zoom, and the window's theme, language, size and panels. */
export const viewFeature = {
  commands: { ...viewCommands, ...panelCommands },
  contexts: [inDrawer],
} satisfies Feature;
