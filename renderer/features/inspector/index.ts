import { hasDocument } from '../../animation/active';
import { INSPECTOR_SECTIONS } from '../../animation/slots';
import type { Feature } from '../../core/feature';
import { SLOTS } from '../../core/slots';
import { AnimationSection } from './AnimationSection';
import { Inspector } from './Inspector';
import { KeyframeSection } from './KeyframeSection';

/** The fields of the selection and of the animation. */
export const inspectorFeature = {
  panels: [
    { slot: SLOTS.lowerRight, component: Inspector, shows: hasDocument },
    { slot: INSPECTOR_SECTIONS, component: KeyframeSection },
    { slot: INSPECTOR_SECTIONS, component: AnimationSection },
  ],
} satisfies Feature;
