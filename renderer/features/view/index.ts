import type { Feature } from '../../core/feature';
import { viewCommands } from './commands';

/** Zoom, and the window's theme, language and size. */
export const viewFeature = {
  commands: viewCommands,
} satisfies Feature;
