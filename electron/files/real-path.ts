// The system's real path of a file on a mapped drive is `\\server\share\…`. Keyreel never follows such a path when a
// file names it, so it must not write one either.
import { realpath } from 'node:fs/promises';
import paths, { type PlatformPath } from 'node:path';

const isOnShare = (path: string): boolean => path.startsWith('\\\\');

/** Follows links as `realpath` does, but keeps the mapped drive or the linked folder that leads to the network. */
export async function realPathOf(
  absolute: string,
  follow: (path: string) => Promise<string> = realpath,
  { basename, dirname, join, relative, isAbsolute }: PlatformPath = paths,
): Promise<string> {
  const real = await follow(absolute);
  if (!isOnShare(real) || isOnShare(absolute)) return real;

  const folders = [absolute];
  for (let above = dirname(absolute); above !== folders[0]; above = dirname(above)) folders.unshift(above);
  let lastLocal: string | undefined;
  for (const folder of folders) {
    const target = await follow(folder);
    if (!isOnShare(target)) {
      lastLocal = target;
      continue;
    }
    const entrance = lastLocal ? join(lastLocal, basename(folder)) : folder.toUpperCase();
    const rest = relative(target, real);
    // A link on the share may lead out of what the entrance reaches.
    return isAbsolute(rest) || /^\.\.(\\|$)/.test(rest) ? real : join(entrance, rest);
  }
  return real;
}
