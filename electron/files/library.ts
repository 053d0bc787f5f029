// Work on the animations of one folder, for the window.
import { readdir } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import { Fault } from '#shared/basics/fault';
import { isXmlName, safeStem, stemOf, uniqueName } from '#shared/basics/paths';
import type { FreePlace } from '#shared/bridge';
import { createNamer } from '#shared/formats/namer';
import { animationNamesIn } from './animations';
import { canonicalPath } from './disk';
import { namesIn } from './reading';
import { renameInTurn } from './writer/write';

/** For each new animation, a path and a `Name` that no other of the folder has. `taken` are more such names. */
export async function freePlaces(
  folder: string,
  wanted: readonly { stem: string; name: string }[],
  taken: readonly string[],
): Promise<FreePlace[]> {
  const freeStem = createNamer((await namesIn(folder)).filter(isXmlName).map(stemOf));
  const freeName = createNamer([...taken, ...(await animationNamesIn(folder))]);
  return wanted.map(({ stem, name }) => {
    const free = freeStem(safeStem(stem));
    const withSameNumber = name + free.slice(safeStem(stem).length);
    return { path: join(folder, `${free}.xml`), name: freeName(name, withSameNumber) };
  });
}

/** Never replaces another file. Returns the new path. */
export async function renameFile(path: string, name: string): Promise<string> {
  const stem = safeStem(name.replace(/\.xml$/i, ''));
  const renamed = join(dirname(path), stem + extname(path));
  await renameInTurn(path, async () => {
    const others = (await readdir(dirname(path))).filter(
      (other) => isXmlName(other) && other !== basename(path),
    );
    if (uniqueName(stem, others.map(stemOf)) !== stem) throw Fault.of('fault.exists', {}, { file: renamed });
    return renamed;
  });
  return canonicalPath(renamed);
}
