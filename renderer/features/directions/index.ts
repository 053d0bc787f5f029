import { OVER_PREVIEW } from '../../animation/slots';
import type { Feature } from '../../core/feature';
import { SLOTS } from '../../core/slots';
import { loadedLater } from '../../ui/loaded-later';
import { directionCommands } from './commands';
import { directing, editsAll, hasCompass } from './move';
import { AllDirectionsBanner, CompassSwitch } from './signs';
import { startEditingTogether } from './together';
import './directions.css';

/** The directions of a move as one: the compass, and editing them together. */
export const directionsFeature = {
  commands: directionCommands,
  panels: [
    {
      slot: SLOTS.upperRight,
      component: loadedLater(() => import('./CompassPanel')),
      shows: (state) => directing.of(state).showsCompass && hasCompass(state),
      order: 0.25,
    },
    { slot: OVER_PREVIEW, component: CompassSwitch, shows: hasCompass },
    { slot: SLOTS.aboveCentre, component: AllDirectionsBanner, shows: editsAll, order: 0.5 },
  ],
  start: startEditingTogether,
} satisfies Feature;
