// The files that events name: sounds, and other animations as effects.
import { patched } from '../basics/patched';
import { isSoundName, isXmlName } from '../basics/paths';
import { remembered } from '../basics/remembered';
import type { Message } from '../locales/message';
import { allIds, updateKeyframes } from './edits';
import { isEffect, isSound } from './marks-defaults';
import type { Animation, Frame, KeyframeEvent } from './model';

export interface FoundSound {
  readonly status: 'found';
  readonly path: string;
  readonly revision: string;
  /** The most that it can take once it is decoded. */
  readonly decodedBytes: number;
}

/** What came of looking for an event's sound on disk. */
export type SoundLookup =
  | FoundSound
  /** `expectedIn` is the folder that it would be in, if that lies within the animation's. */
  | { readonly status: 'missing'; readonly expectedIn?: string }
  | { readonly status: 'unusable'; readonly path?: string; readonly cause: Message };

/** A path, or a game's own id for a sound. */
export const soundValueOf = (event: KeyframeEvent): string | undefined =>
  (isSound(event) && event.value.trim()) || undefined;

/** Any other value may be an id that only the game knows, so it is never a problem and never rewritten. */
export const namesSoundFile = (event: KeyframeEvent): boolean => isSoundName(soundValueOf(event) ?? '');

/** The same for an effect. */
export const namesEffectFile = (event: KeyframeEvent): boolean =>
  isEffect(event) && (isXmlName(event.value.trim()) || Boolean(event.point));

export const namesFile = (event: KeyframeEvent): boolean => namesSoundFile(event) || namesEffectFile(event);

const found = new WeakMap<readonly Frame[], KeyframeEvent[]>();

export const eventsIn = (keyframes: readonly Frame[]): readonly KeyframeEvent[] =>
  remembered(found, keyframes, () => keyframes.flatMap(({ events = [] }) => events));

export const soundValuesIn = (keyframes: readonly Frame[]): string[] => [
  ...new Set(eventsIn(keyframes).flatMap((event) => soundValueOf(event) ?? [])),
];

/** Gives the same animation if `valueOf` changes no value. */
export const withEventValues = (
  animation: Animation,
  valueOf: (event: KeyframeEvent) => string | undefined,
): Animation =>
  updateKeyframes(animation, allIds(animation), ({ events = [] }) => {
    const changed = events.map((event) => patched(event, { value: valueOf(event) ?? event.value }));
    return changed.some((event, index) => event !== events[index]) ? { events: changed } : {};
  });
