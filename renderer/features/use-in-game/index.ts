import { CodeXml } from 'lucide-react';
import { characterOf } from '#shared/project/project';
import type { Feature } from '../../core/feature';
import { characterFileOf } from './character';

/** keyreel.h and a character's header of names go into the game. */
export const useInGameFeature = {
  commands: {
    useInGame: {
      icon: CodeXml,
      run: async (editor) => (await import('./UseInGameDialog')).showUseInGame(editor),
      isEnabled: (state) => characterOf(state, characterFileOf(state)) !== undefined,
    },
  },
} satisfies Feature;
