import { Slice } from 'lucide-react';
import { openers, pathsOfKind } from '../../animation/opening';
import type { Feature } from '../../core/feature';
import { SLOTS } from '../../core/slots';
import { loadedLater } from '../../ui/loaded-later';
import { openImages, sliceActiveSheet } from './open';
import { isSlicing, showsPicks } from './state';

const over = { shows: isSlicing, order: 1 };

/** A sheet's sprites, and the animations that are made of them. */
export const sliceFeature = {
  commands: {
    slice: { icon: Slice, run: sliceActiveSheet },
  },
  panels: [
    { ...over, slot: SLOTS.centre, component: loadedLater(() => import('./SlicePanel')) },
    { ...over, slot: SLOTS.lowerRight, component: loadedLater(() => import('./SliceSide')) },
    {
      ...over,
      slot: SLOTS.upperRight,
      component: loadedLater(() => import('./PicksPreview')),
      shows: showsPicks,
    },
  ],
  start: (editor) => openers.add(editor, (targets) => void openImages(editor, pathsOfKind(targets, 'image'))),
} satisfies Feature;
