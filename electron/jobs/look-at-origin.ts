import { join } from 'node:path';
import { isImageName } from '#shared/basics/paths';
import type { OriginState } from '#shared/formats/again/summary';
import { runsAmong } from '#shared/formats/runs';
import { canonicalPath, isFolder } from '../files/disk';
import { namesIn } from '../files/reading';
import { inputsOf, readIncoming } from './incoming';
import { named } from './run-names';

interface Request {
  readonly path: string;
  /** The animations that came from it. A folder may hold much else, which is not read. */
  readonly names: readonly string[];
}

/** What a source holds now, for the window to compare with its animations. */
export async function lookAtOrigin({ path, names }: Request): Promise<Omit<OriginState, 'path' | 'folders'>> {
  const files = (await isFolder(path)) ? await framesIn(path, names) : [path];
  const clips = await readIncoming(files, { byPivots: true }, []).catch(() => undefined);
  return {
    files,
    revisions:
      clips && new Map(clips.flatMap(({ from, record }) => (record ? [[from.name, record.revision]] : []))),
    inputs: await Promise.all(inputsOf(clips ?? []).map(canonicalPath)),
  };
}

async function framesIn(folder: string, names: readonly string[]): Promise<string[]> {
  const images = (await namesIn(folder)).filter(isImageName).map((name) => join(folder, name));
  const runs = runsAmong(images).map((run) => ({ ...run, folder }));
  return named(runs, new Set())
    .filter(({ name }) => names.includes(name))
    .flatMap(({ frames }) => frames.map(({ path }) => path));
}
