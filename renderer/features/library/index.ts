import type { Feature } from '../../core/feature';
import { SLOTS } from '../../core/slots';
import { loadedLater } from '../../ui/loaded-later';
import { libraryCommands, onFiles } from './commands';
import { giveWayToEdits } from './giving-way';
import { revealActiveFile } from './rows';
import { hideWall, hideWallForWork, onWall, wall } from './wall-state';

const Library = loadedLater(() => import('./Library'));
const Wall = loadedLater(() => import('./Wall'));

/** The tree of a project's files, and what can be done to them. */
export const libraryFeature = {
  commands: libraryCommands,
  contexts: [onFiles, onWall],
  panels: [
    { slot: SLOTS.left, component: Library },
    {
      slot: SLOTS.centre,
      component: Wall,
      shows: (state) => wall.of(state).isShown,
      order: 3,
      close: hideWall,
    },
  ],
  start(editor) {
    giveWayToEdits(editor);
    revealActiveFile(editor);
    hideWallForWork(editor);
  },
} satisfies Feature;
