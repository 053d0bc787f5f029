import { Gamepad2 } from 'lucide-react';
import { homeOf } from '#shared/commands/catalog';
import { commandIn } from '#shared/commands/keys';
import { hasDocument } from '../../animation/active';
import { openers } from '../../animation/opening';
import type { Feature } from '../../core/feature';
import { SLOTS } from '../../core/slots';
import type { EditorState } from '../../core/state';
import { loadedLater } from '../../ui/loaded-later';
import { hasFolder } from '../../workspace/library';
import { leavePlaytest, playChosen, playIfAsked, playtesting } from './entering';

const PlaytestPanel = loadedLater(() => import('./PlaytestPanel'));

const LEAVING = { cancel: { run: leavePlaytest } };

const isAlone = (state: EditorState) => playtesting.of(state).place === 'alone';

/** Driving the character with the keyboard or a gamepad. */
export const playtestFeature = {
  commands: {
    playtest: {
      icon: Gamepad2,
      run: playChosen,
      isEnabled: (state) => hasDocument(state) || hasFolder(state),
    },
  },
  contexts: [
    { id: 'keyCapture', keeps: () => true },
    // A key that misses its binding must not edit the animation, so only the window's commands get through.
    {
      id: 'playtest',
      keeps: (key, { isMac }) =>
        !commandIn('window', key, isMac, (id) => id === 'cancel' || homeOf(id) === 'window'),
      commands: LEAVING,
    },
    { id: 'playing', holds: (state) => playtesting.of(state).place !== undefined, commands: LEAVING },
    { id: 'playingAlone', holds: isAlone },
  ],
  panels: [
    {
      slot: SLOTS.centre,
      component: PlaytestPanel,
      shows: (state) => playtesting.of(state).place === 'docked',
      order: 2,
      close: leavePlaytest,
    },
    { slot: SLOTS.cover, component: PlaytestPanel, shows: isAlone },
  ],
  start(editor, { targets }) {
    if (targets.some(({ isPlayed }) => isPlayed)) playtesting.set(editor, { place: 'alone' });
    openers.add(editor, (opened) => playIfAsked(editor, opened));
  },
} satisfies Feature;
