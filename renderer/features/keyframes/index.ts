import type { Feature } from '../../core/feature';
import { keyframeCommands } from './commands';
import { timingCommands } from './timing';

/** Adding, ordering, retiming, copying and deleting keyframes, from any panel. */
export const keyframesFeature = {
  commands: { ...keyframeCommands, ...timingCommands },
} satisfies Feature;
