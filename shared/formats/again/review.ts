// What importing again does to an animation, in words. Keyframes are numbered as they will be.
import { artistRectOf } from '../../animation/baked';
import type { Animation } from '../../animation/model';
import type { Message, MessageKey } from '../../locales/message';
import { isReordered } from '../table/changes';
import { isGone, ownIn, type Entry } from './entries';
import type { Outcome, Update } from './merge';
import { MERGED_FIELDS, type MergedField } from './record';

export interface Review {
  readonly changes: readonly Message[];
  /** What the designer should see before it is done. */
  readonly cautions: readonly Message[];
  readonly outcomes: readonly Outcome[];
}

const NAMES: Record<MergedField, MessageKey> = {
  time: 'feature.times',
  pivot: 'feature.pivots',
  boxes: 'feature.boxes',
  points: 'feature.points',
  events: 'feature.events',
  moveX: 'feature.motion',
  moveY: 'feature.motion',
  cancels: 'feature.cancels',
};

const MARKS = MERGED_FIELDS.filter((field) => field !== 'time' && field !== 'pivot');

const hasOwn = (entry: Entry, fields: readonly MergedField[]): boolean =>
  Object.values(ownIn(entry, fields)).some((value) => value !== undefined);

const sheetOf = ({ bakedFrom, texturePath }: Animation): string => bakedFrom?.path ?? texturePath;

const placesOf = (animation: Animation): string =>
  animation.keyframes.map((frame) => JSON.stringify(artistRectOf(animation, frame))).join();

/** Such as `1–4, 7`. */
function spellPlaces(places: readonly number[]): string {
  const all = new Set(places);
  const ends = places.filter((place) => !all.has(place + 1));
  const starts = places.filter((place) => !all.has(place - 1));
  return starts
    .map((start, run) => (start === ends[run] ? start + 1 : `${start + 1}–${(ends[run] ?? 0) + 1}`))
    .join(', ');
}

/** Nothing if no item passes the test. */
function about<Item>(
  items: readonly Item[],
  test: (item: Item, index: number) => unknown,
  key: MessageKey,
  more = {},
): Message[] {
  const places = items.flatMap((item, index) => (test(item, index) ? index : []));
  return places.length > 0
    ? [{ key, params: { count: places.length, numbers: spellPlaces(places), ...more } }]
    : [];
}

export function reviewOf(before: Animation, { animation, outcomes, entries, hasShifted }: Update): Review {
  const byField = (list: 'taken' | 'clashes', key: MessageKey) =>
    [...new Set(Object.values(NAMES))].flatMap((name) =>
      about(outcomes, (each) => each[list]?.some((field) => NAMES[field] === name), key, {
        feature: { key: name },
      }),
    );
  const isNewArt = ({ art }: Outcome) => art === 'repainted' || art === 'redrawn';
  const marked = new Set(entries.filter((entry) => hasOwn(entry, MARKS)).map(({ keyframe }) => keyframe.id));
  const isUnsure = ({ art }: Outcome, index: number) =>
    hasShifted && art === 'redrawn' && marked.has(animation.keyframes[index]?.id ?? -1);

  const changes: Message[] = [
    ...about(outcomes, ({ art }) => art === 'added', 'again.added'),
    ...about(outcomes, isNewArt, 'again.redrawn'),
    ...about(entries, isGone, 'again.removed'),
    ...(isReordered(before, animation) ? [{ key: 'again.reordered' } as const] : []),
    ...(before.loop === animation.loop
      ? []
      : [{ key: animation.loop ? 'again.loops' : 'again.playsOnce' } as const]),
    ...byField('taken', 'again.taken'),
    ...byField('clashes', 'again.kept'),
    ...about(outcomes, ({ art }) => art === 'own', 'again.own'),
  ];
  const [from, to] = [sheetOf(before), sheetOf(animation)];
  const cautions: Message[] = [
    ...(from === to
      ? []
      : [{ key: 'change.property', params: { column: { key: 'inspector.sheet' }, from, to } } as const]),
    ...about(
      entries,
      (entry) => isGone(entry) && hasOwn(entry, ['events', 'moveX', 'moveY']),
      'again.passedOn',
    ),
    ...about(
      entries,
      (entry) => isGone(entry) && hasOwn(entry, ['time', 'boxes', 'points', 'cancels']),
      'again.marksLost',
    ),
    ...about(outcomes, isUnsure, 'again.unsure'),
  ];
  const hasMoved = placesOf(before) !== placesOf(animation);
  return {
    changes: changes.length > 0 ? changes : [{ key: hasMoved ? 'again.moved' : 'again.alike' }],
    cautions,
    outcomes,
  };
}
