import type { Feature } from '../../core/feature';
import { SLOTS } from '../../core/slots';
import { timelineCommands } from './commands';
import { TimelinePanel } from './TimelinePanel';

/** The keyframes along their time, and playing and stepping through them. */
export const timelineFeature = {
  commands: timelineCommands,
  panels: [{ slot: SLOTS.bottom, component: TimelinePanel }],
} satisfies Feature;
