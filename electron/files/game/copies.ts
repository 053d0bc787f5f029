// A sheet or a sound from elsewhere is copied into its game once, however often it is dropped.
import { extname, join } from 'node:path';
import { LIMITS } from '#shared/basics/limits';
import { foldName, isImageName, isSoundName, stemOf, uniqueName } from '#shared/basics/paths';
import { statOf } from '../disk';
import { namesIn, readBytes } from '../reading';
import { writeFiles } from '../writer/write';

/** A copy has the original's bytes and its name, with a number if that was taken. */
export async function copyAmong(files: readonly string[], original: string): Promise<string | undefined> {
  const content = await readBytes(original, LIMITS.imageMegabytes);
  const stem = foldName(stemOf(original));
  for (const path of files) {
    const name = foldName(stemOf(path));
    const isAlike =
      [name, name.replace(/-\d+$/, '')].includes(stem) && (await statOf(path))?.size === content.length;
    if (isAlike && Buffer.compare(await readBytes(path, LIMITS.imageMegabytes), content) === 0) return path;
  }
  return undefined;
}

/** Gives its path there. Another file of its name is not replaced. */
export async function copyInto(folder: string, original: string): Promise<string> {
  const names = await namesIn(folder);
  const known = await copyAmong(
    names.filter(isSoundName(original) ? isSoundName : isImageName).map((name) => join(folder, name)),
    original,
  );
  if (known) return known;
  const path = join(folder, uniqueName(stemOf(original), names.map(stemOf)) + extname(original));
  await writeFiles([{ path, content: await readBytes(original, LIMITS.imageMegabytes), replaces: [] }]);
  return path;
}
