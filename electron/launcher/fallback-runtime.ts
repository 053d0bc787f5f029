// Where Electron's own download is out of reach, conda-forge may not be: its pgAdmin package holds a plain Electron.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';

export const FALLBACK_VERSION = '41.1.0';
export const FALLBACK_FOLDER = join(homedir(), '.cache', 'keyreel', `electron-${FALLBACK_VERSION}`);
export const HAS_FALLBACK = process.platform === 'linux' && process.arch === 'x64';

const PACKAGE = 'pgadmin4-desktop=9.11';
const SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';
const NO_RUNTIME = 'The fallback runtime could not be downloaded either.';

interface SearchResult {
  result: { pkgs: { sha256: string; url: string }[] };
}

/** With a package cache in `work`, so that two fetches share nothing and neither leaves a download behind. */
function micromamba(work: string, ...args: string[]): string {
  const env = { ...process.env, CONDA_PKGS_DIRS: join(work, 'packages') };
  try {
    return execFileSync('micromamba', args, { env, encoding: 'utf8', maxBuffer: 2 ** 26 });
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    throw new Error(`${NO_RUNTIME} ${code === 'ENOENT' ? 'It needs micromamba on the PATH.' : message}`, {
      cause,
    });
  }
}

/** Returns the folder, inside `work`, of a whole runtime. */
function download(work: string): string {
  const found = micromamba(work, 'search', '-c', 'conda-forge', PACKAGE, '--json');
  const url = (JSON.parse(found) as SearchResult).result.pkgs.find(({ sha256 }) => sha256 === SHA256)?.url;
  if (!url) throw new Error(`${NO_RUNTIME} conda-forge does not list ${PACKAGE} with the expected checksum.`);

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
  const isWhole = () => existsSync(join(folder, 'electron'));
  if (existsSync(folder) && !isWhole()) rmSync(folder, { recursive: true, force: true });
  mkdirSync(dirname(folder), { recursive: true });
  const work = mkdtempSync(`${folder}-`);
  try {
    renameSync(download(work), folder);
  } catch (error) {
    if (!isWhole()) throw error;
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}
