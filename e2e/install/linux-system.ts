// What a Linux system knows of an installed Keyreel.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { outputOf } from './program';

/** An ordinary user that every system has, so that none need be made. */
export const NOBODY = { uid: 65534, gid: 65534 };

export const isKnownToDpkg = () => spawnSync('dpkg-query', ['--status', 'keyreel']).status === 0;

/** Why the .deb cannot be tried here, if it cannot. */
export function obstacleToInstalling() {
  if (process.platform !== 'linux' || spawnSync('dpkg', ['--version']).error)
    return 'this system has no dpkg';
  if (process.getuid() !== 0) return 'that needs root';
  return isKnownToDpkg() ? 'Keyreel is installed already, and would be lost' : undefined;
}

/** Through apt, which waits for its turn if the system is updating itself. */
export const apt = (...args) =>
  outputOf('apt-get', ['-y', '-o', 'DPkg::Lock::Timeout=120', '--no-install-recommends', ...args], {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive', LC_ALL: 'C' },
  });

/** Every file in the system's folders that is named for Keyreel, and every cache there that speaks of it. */
export function tracesOfKeyreel() {
  const linesOf = (...command) => spawnSync(command[0], command.slice(1), { encoding: 'utf8' }).stdout;
  const shared = ['applications', 'mime', 'icons/hicolor'].map((folder) => `/usr/share/${folder}`);
  const named = linesOf(
    'find',
    '/opt',
    '/usr/bin',
    '/usr/share/doc',
    '-maxdepth',
    '1',
    '-iname',
    '*keyreel*',
  );
  const icons = linesOf('find', ...shared, '-iname', '*keyreel*');
  return (named + icons + linesOf('grep', '-rli', 'keyreel', ...shared)).split('\n').filter(Boolean);
}

/** What a file manager would open XML with, among the programs of these folders. */
export async function programsForXml(dataFolders) {
  const env = { PATH: process.env.PATH, XDG_DATA_DIRS: dataFolders.join(':'), HOME: '/nonexistent' };
  const answer = await outputOf('gio', ['mime', 'application/xml'], { env });
  return { byDefault: /^Default.*: (\S+)$/m.exec(answer)?.[1], offered: answer.match(/(?<=^\t)\S+$/gm) };
}

/** How the kernel confines each process that shows a page. */
export async function confinementOfPages(editor) {
  const session = await editor.page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const statusOf = (pid, field) =>
    new RegExp(`^${field}:\\s(.*)`, 'm').exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1].split('\t');
  const exceedsOurs = (pid, field, measure) =>
    measure(statusOf(pid, field)) > measure(statusOf('self', field));
  return processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => ({
      isRoot: statusOf(id, 'Uid').includes('0'),
      hasOwnProcessSpace: exceedsOurs(id, 'NSpid', (ids) => ids.length),
      hasSystemCallFilter: exceedsOurs(id, 'Seccomp_filters', Number),
    }));
}
