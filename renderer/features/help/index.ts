import { Keyboard, Search } from 'lucide-react';
import type { Feature } from '../../core/feature';
import { showPalette, showShortcuts } from './help';

/** The command palette, and the list of keys. */
export const helpFeature = {
  commands: {
    palette: { icon: Search, run: showPalette },
    shortcuts: { icon: Keyboard, run: showShortcuts },
  },
} satisfies Feature;
