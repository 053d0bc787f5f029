// A sheet from elsewhere is copied into its game once, however often it is dropped.
import { basename, extname, join } from 'node:path';
import { LIMITS } from '#shared/basics/limits';
import { isImageName, stemOf, uniqueName } from '#shared/basics/paths';
import { statOf } from '../disk';
import { namesIn, readBytes } from '../reading';
import { writeFiles } from '../writer/write';

/** One that has the same bytes, under any name. Its namesake comes first. */
export async function copyAmong(images: readonly string[], image: string): Promise<string | undefined> {
  const content = await readBytes(image, LIMITS.imageMegabytes);
  const isNamesake = (path: string) => Number(basename(path) === basename(image));
  const sizes = await Promise.all(images.map(async (path) => (await statOf(path))?.size));
  const alike = images.filter((_, index) => sizes[index] === content.length);
  for (const path of alike.sort((a, b) => isNamesake(b) - isNamesake(a)))
    if (Buffer.compare(await readBytes(path, LIMITS.imageMegabytes), content) === 0) return path;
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
