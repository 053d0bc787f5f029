import type { Animation } from '../animation/model';
import type { Message } from '../locales/message';
import { FEATURES, type ExportFormat, type Feature } from './list';

const USES: Record<Feature, (animation: Animation) => boolean> = {
  times: () => true,
  loop: () => true,
  pivots: ({ keyframes }) => keyframes.some(({ pivot }) => pivot),
  boxes: ({ keyframes }) => keyframes.some(({ boxes }) => boxes?.length),
  points: ({ keyframes }) => keyframes.some(({ points }) => points?.length),
  events: ({ keyframes }) => keyframes.some(({ events }) => events?.length),
};

/** What these animations hold that the format has no place for. Light enough to show before exporting. */
export function findLosses(
  { label, layout, carries }: ExportFormat,
  animations: readonly Animation[],
): Message[] {
  const lost = FEATURES.filter((feature) => !carries.includes(feature) && animations.some(USES[feature]));
  // Wherever there are pixels, the colour key becomes their transparency.
  const losesKey = layout === 'table' && animations.some(({ colorKey }) => colorKey);
  return [...lost, ...(losesKey ? (['colorKey'] as const) : [])].map((feature) => ({
    key: 'export.notCarried',
    params: { format: label, feature: { key: `feature.${feature}` } },
  }));
}
