import type { Feature } from '../../core/feature';
import { exportCommands } from './commands';

/** Animations become other tools' files. */
export const exportFeature = {
  commands: exportCommands,
} satisfies Feature;
