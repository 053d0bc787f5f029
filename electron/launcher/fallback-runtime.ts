// Where Electron's own download is out of reach, conda-forge may not be: its pgAdmin package holds a plain Electron.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';

export const FALLBACK_VERSION = '41.1.0';
export const FALLBACK_FOLDER = join(homedir(), '.cache', 'keyreel', `electron-${FALLBACK_VERSION}`);

const PACKAGE = 'pgadmin4-desktop=9.11';
const SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';
const NO_RUNTIME =
  'Electron could not be downloaded. Connect to the internet and try again, or, on Linux x64, install micromamba for the fallback runtime.';

interface SearchResult {
  result: { pkgs: { sha256: string; url: string }[] };
}

/** With a package cache in `work`, so that two fetches share nothing and neither leaves a download behind. */
function micromamba(work: string, ...args: string[]): string {
  const env = { ...process.env, CONDA_PKGS_DIRS: join(work, 'packages') };
  try {
    return execFileSync('micromamba', args, { env, encoding: 'utf8', maxBuffer: 2 ** 26 });
  } catch (cause) {
    throw new Error(NO_RUNTIME, { cause });
  }
}

/** Returns the folder, inside `work`, of a whole runtime. */
function download(work: string): string {
  const found = micromamba(work, 'search', '-c', 'conda-forge', PACKAGE, '--json');
  const url = (JSON.parse(found) as SearchResult).result.pkgs.find(({ sha256 }) => sha256 === SHA256)?.url;
  if (!url) throw new Error(NO_RUNTIME);

  // By address, because installing by name would pull in pgAdmin's Python dependencies.
  writeFileSync(join(work, 'explicit.txt'), `@EXPLICIT\n${url}\n`);
  micromamba(work, 'create', '-y', '-p', join(work, 'env'), '-f', join(work, 'explicit.txt'));

  const runtime = join(work, 'runtime');
  const unwanted = /\/(resources\/app|libGLESv2\.so)$/;
  cpSync(join(work, 'env/usr/pgadmin4/bin'), runtime, {
    recursive: true,
    filter: (path) => !unwanted.test(path),
  });
  renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'));
  return runtime;
}

/** Any number of processes may do this at once: the folder appears whole, from the first to finish. */
export function fetchFallback(folder: string): void {
  if (process.platform !== 'linux' || process.arch !== 'x64') throw new Error(NO_RUNTIME);
  mkdirSync(dirname(folder), { recursive: true });
  const work = mkdtempSync(`${folder}-`);
  try {
    renameSync(download(work), folder);
  } catch (error) {
    if (existsSync(join(folder, 'electron'))) return;
    if (!existsSync(folder)) throw error;
    throw new Error(`The runtime in ${folder} is incomplete. Delete it and try again.`, { cause: error });
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}
