// The system's real path of a file on a mapped drive is `\\server\share\…`. Keyreel never follows such a path when a
// file names it, so it must not write one either.
import { realpath } from 'node:fs/promises';
import { win32 } from 'node:path';

const isOnShare = (path: string): boolean => path.startsWith('\\\\');

/** Follows links as `realpath` does, but keeps the mapped drive or the linked folder that leads to the network. */
export async function realPathOf(
  absolute: string,
  follow: (path: string) => Promise<string> = realpath,
): Promise<string> {
  const real = await follow(absolute);
  if (!isOnShare(real) || isOnShare(absolute)) return real;

  const folders = [absolute];
  for (let above = win32.dirname(absolute); above !== folders[0]; above = win32.dirname(above))
    folders.unshift(above);
  let lastLocal: string | undefined;
  for (const folder of folders) {
    const target = await follow(folder);
    if (!isOnShare(target)) {
      lastLocal = target;
      continue;
    }
    const entrance = lastLocal ? win32.join(lastLocal, win32.basename(folder)) : folder.toUpperCase();
    const rest = win32.relative(target, real);
    // A link on the share may lead out of what the entrance reaches.
    return win32.isAbsolute(rest) || /^\.\.(\\|$)/.test(rest) ? real : win32.join(entrance, rest);
  }
  return real;
}
