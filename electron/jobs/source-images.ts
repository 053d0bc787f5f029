// Finds the images that another tool's file names. Like any sheet path, these never touch the network.
import { basename, dirname } from 'node:path';
import { Fault } from '#shared/basics/fault';
import { fileNameOf, IMAGE_EXTENSIONS, stemOf } from '#shared/basics/paths';
import type { Warn } from '#shared/formats/source';
import { LoosePaths } from '../files/loose-paths';
import { describeSheet, lookUpSheet } from '../files/sheets';

/** The path on disk of each image named. `texture` stands in for a sole image that is missing. */
export async function findImages(
  file: string,
  names: readonly string[],
  texture: string | undefined,
  warn: Warn,
): Promise<Map<string, string>> {
  const found = new Map<string, string>();
  for (const path of names) {
    const sheet = await lookUpSheet(file, path);
    if (sheet.status === 'unreadable') throw new Fault({ file: sheet.path, cause: sheet.cause });
    if (sheet.status === 'found') {
      found.set(path, sheet.path);
      continue;
    }
    const isSole = names.length === 1;
    const ownNames = isSole ? IMAGE_EXTENSIONS.map((extension) => `${stemOf(file)}.${extension}`) : [];
    const standIn = (isSole && texture) || (await firstBeside(file, [fileNameOf(path), ...ownNames]));
    if (!standIn)
      throw Fault.of(sheet.status === 'network' ? 'import.networkImage' : 'import.missingImage', { path });
    warn({ key: 'import.otherImage', params: { path, used: basename(standIn) } });
    found.set(path, (await describeSheet(standIn)).path);
  }
  return found;
}

async function firstBeside(file: string, names: readonly string[]): Promise<string | undefined> {
  const paths = new LoosePaths();
  for (const name of names) {
    const found = await paths.follow(dirname(file), name);
    if (found) return found;
  }
  return undefined;
}
