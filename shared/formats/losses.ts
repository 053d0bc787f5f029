import { OPTIONAL_FIELDS, type OptionalField } from '../animation/fields';
import type { Animation } from '../animation/model';
import type { Message } from '../locales/message';
import { FEATURES, type ExportFormat, type Feature } from './export-list';
import { isFilled } from './frame-data';

/** What only says how the pictures were made is no loss. */
const FEATURE_OF: Record<OptionalField, Feature | undefined> = {
  ground: undefined,
  cutout: undefined,
  pose: undefined,
  pivot: 'pivots',
  boxes: 'boxes',
  points: 'points',
  events: 'events',
  moveX: 'motion',
  moveY: 'motion',
  cancels: 'cancels',
};

/** Every animation uses the features that are no optional field. */
function uses({ keyframes }: Animation, feature: Feature): boolean {
  const fields = OPTIONAL_FIELDS.filter((field) => FEATURE_OF[field] === feature);
  return (
    fields.length === 0 || keyframes.some((keyframe) => fields.some((field) => isFilled(keyframe[field])))
  );
}

/** What these animations hold that the format has no place for. Light enough to show before exporting. */
export function findLosses(
  { label, layout, carries }: ExportFormat,
  animations: readonly Animation[],
): Message[] {
  const lost = FEATURES.filter(
    (feature) => !carries.includes(feature) && animations.some((each) => uses(each, feature)),
  );
  // Wherever there are pixels, the colour key becomes their transparency.
  const losesKey = layout === 'table' && animations.some(({ colorKey }) => colorKey);
  return [...lost, ...(losesKey ? (['colorKey'] as const) : [])].map((feature) => ({
    key: 'export.notCarried',
    params: { format: label, feature: { key: `feature.${feature}` } },
  }));
}
