// A sheet from elsewhere is copied into its game once, however often it is dropped.
import { extname, join } from 'node:path';
import { LIMITS } from '#shared/basics/limits';
import { foldName, isImageName, stemOf, uniqueName } from '#shared/basics/paths';
import { statOf } from '../disk';
import { namesIn, readBytes } from '../reading';
import { writeFiles } from '../writer/write';

/** A copy has the image's bytes and its name, with a number if that was taken. */
export async function copyAmong(images: readonly string[], image: string): Promise<string | undefined> {
  const content = await readBytes(image, LIMITS.imageMegabytes);
  const stem = foldName(stemOf(image));
  for (const path of images) {
    const name = foldName(stemOf(path));
    const isAlike =
      [name, name.replace(/-\d+$/, '')].includes(stem) && (await statOf(path))?.size === content.length;
    if (isAlike && Buffer.compare(await readBytes(path, LIMITS.imageMegabytes), content) === 0) return path;
  }
  return undefined;
}

/** Gives its path there. Another image of its name is not replaced. */
export async function copyInto(folder: string, image: string): Promise<string> {
  const names = await namesIn(folder);
  const known = await copyAmong(
    names.filter(isImageName).map((name) => join(folder, name)),
    image,
  );
  if (known) return known;
  const path = join(folder, uniqueName(stemOf(image), names.map(stemOf)) + extname(image));
  await writeFiles([{ path, content: await readBytes(image, LIMITS.imageMegabytes), replaces: [] }]);
  return path;
}
