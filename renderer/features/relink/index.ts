import { Link2 } from 'lucide-react';
import { hasSourceNews } from '../../animation/origins';
import { SHEET_BANNERS } from '../../animation/slots';
import type { Feature } from '../../core/feature';
import { loadedLater } from '../../ui/loaded-later';
import { showFlagsOnSheet } from './flags';
import { followArt } from './follow-art';
import { activeReview } from './state';

/** Keyframes follow their art when the artist moves it. */
export const relinkFeature = {
  commands: {
    relink: {
      icon: Link2,
      run: async (editor) => (await import('./RelinkDialog')).showRelink(editor),
      isEnabled: (state) => activeReview(state) !== undefined,
    },
  },
  // Import Again knows where the art has gone, and need not search for it.
  panels: [
    {
      slot: SHEET_BANNERS,
      component: loadedLater(() => import('./RelinkBanner')),
      shows: (state) => activeReview(state) !== undefined && !hasSourceNews(state),
    },
  ],
  start(editor) {
    followArt(editor);
    showFlagsOnSheet(editor);
  },
} satisfies Feature;
