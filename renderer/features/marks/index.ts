import { INSPECTOR_SECTIONS } from '../../animation/slots';
import type { Feature } from '../../core/feature';
import { SLOTS } from '../../core/slots';
import { loadedLater } from '../../ui/loaded-later';
import { markCommands } from './commands';
import { markContexts } from './contexts';
import { eventCommands, takeDroppedSounds } from './event-commands';
import { GameNotice, isNoticeDue } from './GameNotice';
import { MarksSection } from './MarksSection';
import { marking, showsFrame } from './state';

/** Pivots, boxes, points and events, and the frame view in which they are placed. */
export const marksFeature = {
  commands: { ...markCommands, ...eventCommands },
  start: takeDroppedSounds,
  contexts: markContexts,
  panels: [
    {
      slot: SLOTS.centre,
      component: loadedLater(() => import('./FramePanel')),
      shows: showsFrame,
      order: 1,
      close: (editor) => marking.set(editor, { frameTool: undefined }),
    },
    { slot: SLOTS.aboveCentre, component: GameNotice, shows: isNoticeDue, order: 1 },
    // What the centre of the window edits comes first.
    { slot: INSPECTOR_SECTIONS, component: MarksSection, shows: showsFrame, order: -1 },
    { slot: INSPECTOR_SECTIONS, component: MarksSection, shows: (state) => !showsFrame(state), order: 1 },
  ],
} satisfies Feature;
