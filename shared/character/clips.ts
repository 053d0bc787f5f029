// The animations that a character plays, by the names that its data calls them.
import { eventsIn } from '../animation/event-files';
import { isEffect } from '../animation/marks-defaults';
import type { Animation, Frame, KeyframeEvent } from '../animation/model';
import type { Size } from '../basics/geometry';
import { foldName, isXmlName } from '../basics/paths';
import { DIRECTIONS, ROLES, type Character, type Look } from './model';

export interface NamedClip extends Pick<Animation, 'name' | 'keyframes' | 'loop'> {
  /** The name that its file had, if that said more about its role. */
  readonly formerFile?: string;
}

/** By file name. Effects are by `effectPathOf`. */
export type Clips = ReadonlyMap<string, NamedClip>;

const USUAL_SIZE = { width: 48, height: 48 };

/** The file of that name in any letter case, as on Windows, unless it has nothing to show. */
export function playableFile(clips: Clips, name: string | undefined): string | undefined {
  if (name === undefined) return undefined;
  const file = clips.has(name) ? name : [...clips.keys()].find((each) => foldName(each) === foldName(name));
  return clips.get(file ?? '')?.keyframes.length ? file : undefined;
}

export function clipOf(clips: Clips, name: string | undefined): NamedClip | undefined {
  const file = playableFile(clips, name);
  return file === undefined ? undefined : clips.get(file);
}

type Parts = Pick<Character, 'view' | 'roles'> & Partial<Pick<Character, 'moves'>>;

/**
 * The animation that the character is measured by: its idle, or a stand-in if that is missing. Its own files come
 * first, and in the order of its XML, since a game knows no others.
 */
export function restingFile({ view, roles, moves = [] }: Parts, clips: Clips): string | undefined {
  const inXmlOrder = (look?: Look) => [look?.any, ...DIRECTIONS.map((direction) => look?.[direction])];
  const gaits = [roles.idle, roles.walk, roles.run].flatMap((look) => [
    look?.any,
    view === 'top' ? look?.down : look?.right,
    ...inXmlOrder(look),
  ]);
  const isPlayable = (file: string | undefined) => clipOf(clips, file);
  const others = () =>
    [
      ...ROLES.map((role) => roles[role]),
      ...moves.flatMap(({ look, leadsInto }) => [look, leadsInto]),
    ].flatMap(inXmlOrder);
  return playableFile(clips, gaits.find(isPlayable) ?? [...others(), ...clips.keys()].find(isPlayable));
}

export const restingFrame = (character: Parts, clips: Clips): Frame | undefined =>
  clipOf(clips, restingFile(character, clips))?.keyframes[0];

/** The one quad that the unchanged game stretches every frame over: here, the size of the first resting keyframe. */
export function quadOf(character: Parts, clips: Clips): Size {
  const { width = 0, height = 0 } = restingFrame(character, clips) ?? {};
  return width >= 1 && height >= 1 ? { width, height } : USUAL_SIZE;
}

/** The file that an effect event names, from the folder of its animation. */
export function effectPathOf(event: Pick<KeyframeEvent, 'name' | 'value'>): string | undefined {
  const path = event.value.trim().replaceAll('\\', '/').replace(/^\.\//, '');
  if (!isEffect(event) || path === '') return undefined;
  return isXmlName(path) ? path : `${path}.xml`;
}

export function effectPathsIn(clips: Iterable<Pick<NamedClip, 'keyframes'>>): string[] {
  const events = [...clips].flatMap(({ keyframes }) => eventsIn(keyframes));
  return [...new Set(events.flatMap((event) => effectPathOf(event) ?? []))];
}
