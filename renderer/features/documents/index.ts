import type { Feature } from '../../core/feature';
import { SLOTS } from '../../core/slots';
import { activeTab } from '../../workspace/documents';
import { documentCommands } from './commands';
import { ConflictBanner } from './ConflictBanner';
import { NoDocument } from './NoDocument';
import { Tabs } from './Tabs';

/** Tabs, and the commands that open, save, undo and close. */
export const documentsFeature = {
  commands: documentCommands,
  panels: [
    { slot: SLOTS.aboveCentre, component: Tabs },
    { slot: SLOTS.aboveCentre, component: ConflictBanner },
    { slot: SLOTS.centre, component: NoDocument, shows: (state) => !activeTab(state) },
  ],
} satisfies Feature;
