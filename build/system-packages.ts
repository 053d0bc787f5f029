import { spawnSync } from 'node:child_process';
import { run } from './shell';

export const TO_RUN = [
  'libgtk-3-0',
  'libnss3',
  'libasound2',
  'libgbm1',
  'libxss1',
  'libxtst6',
  'libnotify4',
  'libsecret-1-0',
];

export const TO_BUILD_GAME = ['g++', 'libtinyxml2-dev', 'libsdl2-image-dev', 'libsdl2-mixer-dev'];

const MINGW = 'g++-mingw-w64-x86-64-posix';

export const TO_TEST_WINDOWS = ['wine', 'wine64', MINGW, 'nsis'];

const DESKTOP = ['xvfb', 'xauth', 'openbox', 'xdotool', 'fonts-noto-cjk'];
const REAL_READERS = ['ffmpeg', 'gifsicle', 'godot3', 'godot3-server'];
const OTHER_COMPILERS = ['clang', MINGW];
const INSTALL_CHECKS = ['git', 'desktop-file-utils', 'shared-mime-info', 'libglib2.0-bin'];

export const TO_TEST = [
  ...TO_RUN,
  ...TO_BUILD_GAME,
  ...DESKTOP,
  ...REAL_READERS,
  ...OTHER_COMPILERS,
  ...INSTALL_CHECKS,
];

/** What is installed, with what that provides: newer systems renamed `libasound2` to `libasound2t64`. */
function installedPackages(): Set<string> | undefined {
  const format = '${db:Status-Abbrev}${Package}, ${Provides}\n';
  const { status, stdout } = spawnSync('dpkg-query', ['-W', '-f', format], { encoding: 'utf8' });
  if (status !== 0) return undefined;
  const lines = stdout.split('\n').filter((line) => line.startsWith('ii '));
  return new Set(lines.flatMap((line) => line.slice(3).split(', ')).map((name) => name.replace(/ .*/, '')));
}

/** apt refuses an old name that several packages now provide. */
const currentName = (name: string): string =>
  spawnSync('apt-cache', ['show', `${name}t64`]).status === 0 ? `${name}t64` : name;

/** On Debian and its kin: installs what is missing when run as root, and otherwise says how to. */
export function ensurePackages(names: readonly string[]): void {
  const installed = installedPackages();
  const missing = installed ? [...new Set(names)].filter((name) => !installed.has(name)) : [];
  if (missing.length === 0) return;
  if (process.getuid?.() !== 0) {
    const command = `sudo apt-get install ${missing.map(currentName).join(' ')}`;
    console.error(`Some system packages are missing. Run:\n\n  ${command}\n`);
    process.exit(1);
  }
  console.error(`Installing ${missing.join(' ')}…`);
  run('apt-get', ['update', '-qq']);
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...missing.map(currentName)], {
    DEBIAN_FRONTEND: 'noninteractive',
  });
}
