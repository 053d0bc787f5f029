import type { Feature } from '../../core/feature';
import { SLOTS } from '../../core/slots';
import { libraryCommands, onFiles } from './commands';
import { giveWayToEdits } from './giving-way';
import { Library } from './Library';

/** The list of a character's files, and what can be done to them. */
export const libraryFeature = {
  commands: libraryCommands,
  contexts: [onFiles],
  panels: [{ slot: SLOTS.left, component: Library }],
  start: giveWayToEdits,
} satisfies Feature;
