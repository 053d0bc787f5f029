import { hasDocument } from '../../animation/active';
import type { Feature } from '../../core/feature';
import { SLOTS } from '../../core/slots';
import { sheetCommands } from './commands';
import { SheetPanel } from './SheetPanel';
import { whileDrawing } from './tool';
import { ViewStatus } from './ViewStatus';

/** The sprite sheet, on which keyframes are drawn, moved and resized. */
export const sheetFeature = {
  commands: sheetCommands,
  contexts: [whileDrawing],
  panels: [
    { slot: SLOTS.centre, component: SheetPanel, shows: hasDocument },
    { slot: SLOTS.statusBar, component: ViewStatus },
  ],
} satisfies Feature;
