import { dirname, resolve } from 'node:path';
import { canonicalPath, isNetworkPath } from './disk';

/** Where the animation in `file` says that it was imported from. Like a sheet's path, it never leads to the network. */
export async function locateOrigin(file: string, written: string): Promise<string | undefined> {
  if (isNetworkPath(written)) return undefined;
  return canonicalPath(resolve(await canonicalPath(dirname(file)), written.replaceAll('\\', '/')));
}
