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

export const TO_TEST = [...TO_RUN, 'xvfb', 'xauth', 'openbox', 'xdotool', 'g++', 'libtinyxml2-dev'];

/** What is installed, with what that provides: newer systems renamed `libasound2` to `libasound2t64`. */
function installedPackages(): Set<string> | undefined {
  const format = '${db:Status-Abbrev}${Package}, ${Provides}\n';
  const { status, stdout } = spawnSync('dpkg-query', ['-W', '-f', format], { encoding: 'utf8' });
  if (status !== 0) return undefined;
  const lines = stdout.split('\n').filter((line) => line.startsWith('ii '));
  return new Set(lines.flatMap((line) => line.slice(3).split(', ')).map((name) => name.replace(/ .*/, '')));
}

/** On Debian and its kin: installs what is missing when run as root, and otherwise says how to. */
export function ensurePackages(names: readonly string[]): void {
  const installed = installedPackages();
  const missing = installed ? [...new Set(names)].filter((name) => !installed.has(name)) : [];
  if (missing.length === 0) return;
  if (process.getuid?.() !== 0) {
    console.error(`Some system packages are missing. Run:\n\n  sudo apt-get install ${missing.join(' ')}\n`);
    process.exit(1);
  }
  console.error(`Installing ${missing.join(' ')}…`);
  run('apt-get', ['update', '-qq']);
  run('apt-get', ['install', '-y', '-qq', ...missing], { DEBIAN_FRONTEND: 'noninteractive' });
}
