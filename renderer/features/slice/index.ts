import { Slice } from 'lucide-react';
import { openers, pathsOfKind } from '../../animation/opening';
import type { Feature } from '../../core/feature';
import { SLOTS } from '../../core/slots';
import { loadedLater } from '../../ui/loaded-later';
import { openImages, sliceActiveSheet } from './open';
import { isSlicing, ORDER, showsPicks, showsSprites } from './state';

const SlicePanel = loadedLater(() => import('./SlicePanel'));
const SliceSide = loadedLater(() => import('./SliceSide'));
const PicksPreview = loadedLater(() => import('./PicksPreview'));

/** A sheet's sprites, and the animations that are made of them. */
export const sliceFeature = {
  commands: {
    slice: { icon: Slice, run: sliceActiveSheet },
  },
  panels: [
    { slot: SLOTS.centre, component: SlicePanel, shows: isSlicing, order: ORDER },
    { slot: SLOTS.lowerRight, component: SliceSide, shows: showsSprites, order: ORDER },
    { slot: SLOTS.upperRight, component: PicksPreview, shows: showsPicks, order: ORDER },
  ],
  start: (editor) => openers.add(editor, (targets) => void openImages(editor, pathsOfKind(targets, 'image'))),
} satisfies Feature;
