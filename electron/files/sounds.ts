// From the value of a sound event to the audio on disk. Only audio is ever the answer.
import { dirname, resolve } from 'node:path';
import type { FoundSound, SoundLookup } from '#shared/animation/event-files';
import { Fault, reportOf } from '#shared/basics/fault';
import { LIMITS } from '#shared/basics/limits';
import { isSoundName, isWithin, SOUND_EXTENSIONS, SOUND_FOLDERS } from '#shared/basics/paths';
import { about, canonicalPath, foldersAbove, isNetworkPath, revisionOf } from './disk';
import type { LoosePaths } from './loose-paths';
import { readBytes } from './reading';
import { locateNamed, type Surroundings } from './sheets';
import { measureAudio, type Audio } from './sound-structure';

const BYTES_A_SAMPLE = 4;
/** From `Assets/Animation/Hero/Moves` up to `Assets`. */
const NEAR_FOLDERS = 4;

function audioIn(bytes: Buffer): Audio {
  if (bytes.length === 0) throw Fault.of('fault.emptyFile');
  try {
    const audio = measureAudio(bytes);
    if (audio && audio.channels > 0 && audio.rate > 0 && audio.samples >= 0) return audio;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  throw Fault.of('fault.notSound');
}

/** Throws unless it is an ordinary file of audio within the limits, whatever it is called. */
export const readSoundFile = (path: string): Promise<{ bytes: Buffer; decodedBytes: number }> =>
  about(path, async () => {
    const bytes = await readBytes(path, LIMITS.soundMegabytes);
    const { channels, rate, samples } = audioIn(bytes);
    // It is decoded at its own rate, and then brought to the window's.
    const decodedBytes =
      Math.ceil(samples * Math.max(LIMITS.soundRate / rate, 1)) * channels * BYTES_A_SAMPLE;
    if (decodedBytes > LIMITS.decodedSoundMegabytes * 2 ** 20)
      throw Fault.of('fault.soundTooLong', { limit: LIMITS.decodedSoundMegabytes });
    return { bytes, decodedBytes };
  });

export async function describeSound(sound: string): Promise<Exclude<SoundLookup, { status: 'missing' }>> {
  const path = await canonicalPath(sound);
  return readSoundFile(path).then(
    ({ bytes, decodedBytes }): FoundSound => ({
      status: 'found',
      path,
      revision: revisionOf(bytes),
      decodedBytes,
    }),
    (error: unknown) => ({ status: 'unusable', path, cause: reportOf(error).cause }),
  );
}

/** A game's own id, such as `swing`, stands for a file of that name nearby. */
async function locateById(folder: string, id: string, paths: LoosePaths): Promise<string | undefined> {
  for (const start of foldersAbove(folder).slice(0, NEAR_FOLDERS)) {
    for (const below of ['.', ...SOUND_FOLDERS]) {
      for (const extension of SOUND_EXTENSIONS) {
        const found = await paths.follow(start, `${below}/${id}.${extension}`);
        if (found) return found;
      }
    }
  }
  return undefined;
}

/** Finds a sound of the animation in `file`, as its sheet is found. */
export async function lookUpSound(
  file: string,
  value: string,
  surroundings: Surroundings & { paths: LoosePaths },
): Promise<SoundLookup> {
  if (isNetworkPath(value)) return { status: 'unusable', cause: { key: 'fault.soundOnNetwork' } };
  const folder = dirname(resolve(file));
  const found = isSoundName(value)
    ? (await locateNamed(file, value, surroundings))?.found
    : await locateById(folder, value, surroundings.paths);
  if (found) return describeSound(found);
  const expectedIn = dirname(resolve(folder, value.replaceAll('\\', '/')));
  return { status: 'missing', expectedIn: isWithin(folder, expectedIn) ? expectedIn : undefined };
}
