import { Settings2 } from 'lucide-react';
import { INSPECTOR_SECTIONS } from '../../animation/slots';
import type { Feature } from '../../core/feature';
import { SLOTS } from '../../core/slots';
import { activeGame } from '../../workspace/library';
import { EngineButton } from './EngineButton';
import { UsesSection } from './UsesSection';
import { UsesStatus } from './UsesStatus';

/** The engine that a project is made for, and where its source names an animation. */
export const gameFeature = {
  commands: {
    gameSettings: {
      icon: Settings2,
      run: async (editor) => (await import('./GameSettings')).showGameSettings(editor),
      isEnabled: (state) => activeGame(state) !== undefined,
    },
  },
  panels: [
    {
      slot: SLOTS.statusBar,
      component: EngineButton,
      shows: (state) => activeGame(state)?.kind === 'game',
      order: -2,
    },
    { slot: SLOTS.statusBar, component: UsesStatus, order: -0.5 },
    { slot: INSPECTOR_SECTIONS, component: UsesSection, order: 1 },
  ],
} satisfies Feature;
