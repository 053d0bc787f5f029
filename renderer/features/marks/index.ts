import { INSPECTOR_SECTIONS, KEYFRAME_ROWS } from '../../animation/slots';
import type { Feature } from '../../core/feature';
import { SLOTS } from '../../core/slots';
import type { EditorState } from '../../core/state';
import { loadedLater } from '../../ui/loaded-later';
import { showsCharacterBox } from './character-box';
import { markCommands } from './commands';
import { markContexts } from './contexts';
import { eventCommands, takeDroppedSounds } from './event-commands';
import { GameNotice, isNoticeDue } from './GameNotice';
import { MarksSection } from './MarksSection';
import { MotionRows, showsMotion } from './MotionRows';
import { spanCommands } from './spans';
import { marking, ORDER, setsMotion, showsFrame } from './state';

const editsMarks = (state: EditorState): boolean => showsFrame(state) && !setsMotion(state);

/** Pivots, boxes, points, events and root motion, and the frame view in which they are placed. */
export const marksFeature = {
  commands: { ...markCommands, ...eventCommands, ...spanCommands },
  start: takeDroppedSounds,
  contexts: markContexts,
  panels: [
    {
      slot: SLOTS.centre,
      component: loadedLater(() => import('./FramePanel')),
      shows: showsFrame,
      order: ORDER,
      close: (editor) => marking.set(editor, { frameTool: undefined }),
    },
    { slot: SLOTS.aboveCentre, component: GameNotice, shows: isNoticeDue, order: 1 },
    // What the centre of the window edits comes first.
    { slot: INSPECTOR_SECTIONS, component: MarksSection, shows: editsMarks, order: -2 },
    {
      slot: INSPECTOR_SECTIONS,
      component: loadedLater(() => import('./CharacterBoxSection')),
      shows: showsCharacterBox,
      order: -1,
    },
    { slot: INSPECTOR_SECTIONS, component: MarksSection, shows: (state) => !editsMarks(state), order: 1 },
    { slot: KEYFRAME_ROWS, component: MotionRows, shows: showsMotion },
  ],
} satisfies Feature;
