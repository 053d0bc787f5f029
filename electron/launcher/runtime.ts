// Finds an Electron to run on, for the project's scripts and for the `keyreel` bin on plain Node.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { downloadElectron } from './download';
import { FALLBACK_FOLDER, FALLBACK_VERSION, fetchFallback, HAS_FALLBACK } from './fallback-runtime';

export interface Runtime {
  readonly isOfficial: boolean;
  readonly version: string;
  readonly folder: string;
  readonly executable: string;
}

const FALLBACK: Runtime = {
  isOfficial: false,
  version: FALLBACK_VERSION,
  folder: FALLBACK_FOLDER,
  executable: join(FALLBACK_FOLDER, 'electron'),
};

/** Chromium refuses to start its sandbox as root. */
export const sandboxSwitches = (): string[] => (process.getuid?.() === 0 ? ['--no-sandbox'] : []);

/** Undefined unless it is whole: a virus scanner may have removed the executable. */
export function officialRuntime(packageFolder: string): Runtime | undefined {
  const [folder, pathFile] = [join(packageFolder, 'dist'), join(packageFolder, 'path.txt')];
  const versionFile = join(folder, 'version');
  if (!existsSync(pathFile) || !existsSync(versionFile)) return undefined;
  const version = readFileSync(versionFile, 'utf8').trim().replace(/^v/, '');
  const executable = join(folder, readFileSync(pathFile, 'utf8'));
  return existsSync(executable) ? { isOfficial: true, version, folder, executable } : undefined;
}

/** The official runtime, downloaded if need be; else the fallback. */
export function findRuntime(): Runtime {
  const packageFolder = dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  const present = officialRuntime(packageFolder) ?? (existsSync(FALLBACK.executable) ? FALLBACK : undefined);
  if (present) return present;

  console.error('Fetching the Electron runtime…');
  const failure = downloadElectron(packageFolder);
  const downloaded = officialRuntime(packageFolder);
  if (downloaded) return downloaded;
  const cause =
    failure ??
    `Electron was downloaded, but is not in ${packageFolder}. A virus scanner may have removed it.`;
  if (!HAS_FALLBACK) throw new Error(cause);
  console.error(cause);
  fetchFallback(FALLBACK.folder);
  return FALLBACK;
}

export const describeRuntime = ({ isOfficial, version, folder }: Runtime): string =>
  isOfficial
    ? `Electron ${version}, the official runtime.`
    : `Electron ${version}, the fallback runtime: the official one could not be downloaded. Delete ${folder} to try again.`;
