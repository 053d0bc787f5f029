import type { Feature } from '../../core/feature';
import { SLOTS } from '../../core/slots';
import { timelineCommands } from './commands';
import { LanesButton, LanesPanel } from './lanes/LanesPanel';
import { TimelinePanel } from './TimelinePanel';

/** The keyframes along their time, the lanes under them, and playing and stepping through them. */
export const timelineFeature = {
  commands: timelineCommands,
  panels: [
    { slot: SLOTS.bottom, component: TimelinePanel },
    { slot: SLOTS.belowBottom, component: LanesPanel },
    { slot: SLOTS.statusBar, component: LanesButton, order: -2 },
  ],
} satisfies Feature;
