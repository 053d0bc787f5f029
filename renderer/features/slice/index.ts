import { Slice } from 'lucide-react';
import { openers, pathsOfKind } from '../../animation/opening';
import type { Feature } from '../../core/feature';
import { openImages, sliceActiveSheet } from './open';

/** Cutting a whole sheet into animations. */
export const sliceFeature = {
  commands: {
    slice: { icon: Slice, run: sliceActiveSheet },
  },
  start: (editor) => openers.add(editor, (targets) => void openImages(editor, pathsOfKind(targets, 'image'))),
} satisfies Feature;
