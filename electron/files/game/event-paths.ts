// Following and writing the paths that sound and effect events hold.
import { basename, dirname, join } from 'node:path';
import {
  eventsIn,
  namesFile,
  namesSoundFile,
  withEventValues,
  type SoundLookup,
} from '#shared/animation/event-files';
import { isSound } from '#shared/animation/marks-defaults';
import type { Animation, KeyframeEvent } from '#shared/animation/model';
import { commonest } from '#shared/basics/group-by';
import { foldName, isAbsoluteAnywhere, isWithin, SOUND_FOLDERS } from '#shared/basics/paths';
import { effectPathOf } from '#shared/character/clips';
import type { AnimationWithFile, ProjectAnimation } from '#shared/project/project';
import { canonicalPath } from '../disk';
import { LoosePaths } from '../loose-paths';
import { relativePath } from '../sheets';
import { readSoundFile } from '../sounds';
import { copyInto } from './copies';
import type { Games } from './games';

/** Looks up the sound files of some animations of one folder, for `checkFolder`. */
export async function soundsOf(games: Games, animations: readonly AnimationWithFile[]) {
  const sounds = new Map<string, SoundLookup>();
  for (const { path, animation } of animations)
    for (const { value } of eventsIn(animation.keyframes).filter(namesSoundFile))
      sounds.set(value.trim(), await games.soundOf(path, value.trim()));
  return (_: ProjectAnimation, value: string) => sounds.get(value);
}

/** The file that an effect's path leads to. Such a path always starts from its animation's folder. */
export const locateEffect = async (folder: string, path: string, paths = new LoosePaths()) =>
  isAbsoluteAnywhere(path) ? undefined : paths.follow(folder, path);

async function effectFrom(file: string, event: KeyframeEvent): Promise<string | undefined> {
  const found = await locateEffect(dirname(file), effectPathOf(event) ?? '');
  return found && canonicalPath(found);
}

/** Where an animation goes that is written along with the one that names it. */
export type NewPlaces = ReadonlyMap<string, string>;

/** The value that still names the same file once the animation is saved at `to`. */
export async function carryEventValue(
  games: Games,
  event: KeyframeEvent,
  from: string,
  to: string,
  newPlaces?: NewPlaces,
): Promise<string> {
  if (!namesFile(event)) return event.value;
  if (isSound(event)) {
    const sound = await games.soundOf(from, event.value.trim());
    return sound.status === 'found' ? games.carryPath(event.value, sound.path, to) : event.value;
  }
  const found = await effectFrom(from, event);
  if (!found) return event.value;
  const effect = await canonicalPath(newPlaces?.get(found) ?? found);
  if (effect === (await effectFrom(to, event))) return event.value;
  return relativePath(await canonicalPath(dirname(to)), effect);
}

export async function carryEvents(
  games: Games,
  animation: Animation,
  from: string,
  to: string,
  newPlaces?: NewPlaces,
): Promise<Animation> {
  const values = new Map<KeyframeEvent, string>();
  for (const event of eventsIn(animation.keyframes))
    values.set(event, await carryEventValue(games, event, from, to, newPlaces));
  return withEventValues(animation, (event) => values.get(event));
}

/**
 * A project must carry its own sounds, so one from elsewhere is copied into it: to those that the animations beside
 * `file` play, whose values are `known`. Gives the sound to use.
 */
export async function bringSound(
  games: Games,
  sound: string,
  file: string,
  known: readonly string[],
): Promise<string> {
  await readSoundFile(sound);
  const game = await games.around(dirname(file));
  const lookups = await Promise.all(known.map((value) => games.soundOf(file, value)));
  const inUse = lookups.flatMap((each) => (each.status === 'found' ? dirname(each.path) : []));
  if (isWithin(game.root, sound) || (game.kind !== 'game' && inUse.includes(dirname(sound)))) return sound;
  const usual = game.kind === 'game' ? game.folders : [];
  const folder =
    commonest(inUse.filter((each) => isWithin(game.root, each))) ??
    usual.find((each) => SOUND_FOLDERS.includes(foldName(basename(each)))) ??
    join(dirname(file), 'sounds');
  return copyInto(folder, sound);
}
