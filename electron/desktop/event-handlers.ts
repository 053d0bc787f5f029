import { dirname, join } from 'node:path';
import type { SoundLookup } from '#shared/animation/event-files';
import { isAnimationName } from '#shared/basics/paths';
import { loadAnimation } from '../files/animations';
import { canonicalPath } from '../files/disk';
import { bringSound, carryEventValue, locateEffect } from '../files/game/event-paths';
import { LoosePaths } from '../files/loose-paths';
import { describeSound, readSoundFile } from '../files/sounds';
import { gamesOf, type Desktop, type Handlers } from './desktop';

/** All the animations of a folder find the same files. */
const anyFileIn = (folder: string): string => join(folder, 'animation.xml');

/** Calls about the files that events name. An untitled document names its sounds by whole paths. */
export function eventHandlers({ access }: Desktop) {
  return {
    lookUpSounds({ folder, values }) {
      const games = gamesOf(access);
      const lookUp = async (value: string): Promise<SoundLookup> => {
        if (folder) return games.soundOf(anyFileIn(access.folder(folder)), value);
        return access.hasSound(value) ? describeSound(value) : { status: 'missing' };
      };
      return Promise.all(values.map(async (value) => access.allowSoundLookup(await lookUp(value))));
    },

    readSound: async ({ path }) => (await readSoundFile(access.sound(path))).bytes,

    async takeSound({ sound: given, file, folder, present, known }) {
      const games = gamesOf(access);
      const home = file ? access.file(file) : folder && anyFileIn(access.folder(folder));
      if (!home) await readSoundFile(access.sound(given));
      const sound = home ? await bringSound(games, access.sound(given), home, known) : given;
      access.allowSound(sound);
      return { sound, value: file ? await games.texturePathFor(file, sound, present) : sound };
    },

    async reachEffects({ folder, values }) {
      const paths = new LoosePaths();
      const reach = async (value: string) => {
        const found = await locateEffect(access.folder(folder), value, paths);
        const path = found && (await canonicalPath(found));
        if (!path || !isAnimationName(path) || !(await loadAnimation(path).catch(() => undefined))) return {};
        access.allowFile(path);
        return { folder: dirname(path) };
      };
      return Promise.all(values.map(reach));
    },

    carryEventValues({ events, folder, to }) {
      const games = gamesOf(access);
      const carry = async (event: (typeof events)[number]) => {
        if (access.hasSound(event.value)) return games.texturePathFor(access.file(to), event.value);
        if (!folder) return event.value;
        return carryEventValue(games, event, anyFileIn(access.folder(folder)), access.file(to));
      };
      return Promise.all(events.map(carry));
    },
  } satisfies Partial<Handlers>;
}
