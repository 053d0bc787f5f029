// A Windows of our own under Wine: where its files are, and how to run a program in it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, win32 } from 'node:path';
import { randomUUID } from 'node:crypto';

const CACHE = join(homedir(), '.cache', 'keyreel', 'windows');
const PREFIX = join(CACHE, 'wine');

export const MINGW = 'x86_64-w64-mingw32-g++-posix';

export const NODE = 'C:\\node\\node.exe';
export const TOOLS = 'C:\\tools';
export const INSTALLED = 'C:\\Programs (x64)\\김 철수\\Keyreel';
export const APP = `${INSTALLED}\\resources\\app`;
export const MAIN = `${APP}\\out\\main\\main.js`;
export const IMAGE_LIBRARY = `${APP}\\node_modules\\@napi-rs\\image-win32-x64-msvc`;
/** Wine keeps a share in a folder of the prefix, so no network is used. The drive M: shows the same folder. */
export const SHARE = '\\\\studio\\art';

export const WINE_ENV = {
  ...process.env,
  WINEPREFIX: PREFIX,
  WINEDEBUG: '-all',
  // Wine's own C++ runtime is turned off, since a clean Windows has none.
  WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=;vcruntime140=n',
  LC_ALL: 'C.UTF-8',
  DISPLAY: undefined,
  KEYREEL_DATA: undefined,
  NODE_OPTIONS: undefined,
};

/** A folder of the cache. It gets its name only once `make` has filled it. */
export function cached(name, make) {
  const [folder, draft] = [join(CACHE, name), join(CACHE, `${name}.draft`)];
  if (existsSync(folder)) return folder;
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(CACHE, { recursive: true });
  make(draft);
  renameSync(draft, folder);
  return folder;
}

/** Where a Windows path is on this machine. */
export const onHost = (path) =>
  join(
    PREFIX,
    'dosdevices',
    path
      .replace(/^\\\\/, 'unc/')
      .replace(/^.:/, (drive) => drive.toLowerCase())
      .replaceAll('\\', '/'),
  );

export const read = (path) => readFileSync(onHost(path), 'utf8');

export function write(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const path = onHost(win32.join(folder, name));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
}

/** A new folder on a drive, with a space, Korean and brackets in its path. */
export function folderWith(files = {}, drive = 'C:') {
  const unique = mkdtempSync(onHost(`${drive}\\tests\\t`))
    .split('/')
    .at(-1);
  const folder = `${drive}\\tests\\${unique}\\내 게임 [v2]`;
  mkdirSync(onHost(folder));
  write(folder, files);
  return folder;
}

/** Runs a program to its end. `options` are those of Node's `spawnSync`. */
export async function run(program, args, options = {}) {
  const exchange = `C:\\tests\\${randomUUID()}.json`;
  writeFileSync(
    onHost(exchange),
    JSON.stringify({ program, args, options: { timeout: 60_000, ...options } }),
  );
  const child = spawn('wine', [NODE, `${TOOLS}\\relay.cjs`, exchange], { env: WINE_ENV, stdio: 'ignore' });
  await once(child, 'exit');
  const { code, out, err } = JSON.parse(read(exchange));
  rmSync(onHost(exchange));
  return { code, out, err, json: () => JSON.parse(out) };
}

/** Runs a console mode in a folder. `preload` is a script that Node runs first. */
export const keyreelIn =
  (cwd, preload = '') =>
  (...args) =>
    run(NODE, ['--import', `data:text/javascript,${encodeURIComponent(preload)}`, MAIN, ...args], { cwd });

/** Runs a line as if it were typed at the prompt. `windowsHide` gives it a console, and so a code page. */
export const atPrompt = (cwd, line) =>
  run('cmd.exe', ['/d', '/s', '/c', `"${line}"`], { cwd, windowsVerbatimArguments: true, windowsHide: true });
