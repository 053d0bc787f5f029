import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { APP_FOLDER } from '../support/launch';
import { openEditAndSave, openTheExample, runConsoleModes } from './journeys';
import { outputOf } from './program';
import { test } from './test';

test.describe.configure({ timeout: 600_000 });

/** Without what `npm test` tells its scripts about this project, and without a git hook's repository. */
const env = Object.fromEntries(
  Object.entries(process.env)
    .filter(
      ([name]) => !/^(npm_(package|lifecycle)_|npm_config_(local_)?prefix|GIT_(DIR|INDEX|WORK))/.test(name),
    )
    .map(([name, value]) => [
      name,
      /^path$/i.test(name) ? value.replace(/[^:;]*node_modules[^:;]*/g, '') : value,
    ]),
);

const npm = (cwd, ...args) =>
  outputOf('npm', [...args, '--prefer-offline', '--no-audit', '--no-fund'], { cwd, env });

/** The working tree, uncommitted changes included, with nothing built or installed. */
async function copySources(to) {
  const listed = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  const names = (await outputOf('git', ['-c', 'safe.directory=*', ...listed], { cwd: APP_FOLDER })).split(
    '\0',
  );
  for (const name of names.filter((each) => each && existsSync(join(APP_FOLDER, each)))) {
    cpSync(join(APP_FOLDER, name), join(to, name));
  }
  return to;
}

async function installAndUse({ files, installed }, source) {
  const prefix = join(files.home, 'npm global');
  await npm(files.home, 'install', '--global', '--prefix', prefix, source);
  const keyreel = installed({
    command: join(prefix, process.platform === 'win32' ? 'keyreel.cmd' : 'bin/keyreel'),
  });
  await openTheExample(await openEditAndSave(keyreel));
  await keyreel.stop();
  await runConsoleModes(keyreel);
}

test('installed from a packed tarball, keyreel opens the editor and runs the console modes', async ({
  files,
  installed,
}) => {
  // Packed as built. Building from nothing is the other test's part.
  const sources = await copySources(join(files.home, 'sources'));
  cpSync(join(APP_FOLDER, 'out'), join(sources, 'out'), { recursive: true });
  const tarball = (await npm(sources, 'pack', '--ignore-scripts')).trim().split('\n').at(-1);
  await installAndUse({ files, installed }, join(sources, tarball));
});

test('installed from a git URL, it does the same', async ({ files, installed }) => {
  const sources = await copySources(join(files.home, 'sources'));
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  const git = (...args) =>
    outputOf('git', [...settings.flatMap((setting) => ['-c', setting]), ...args], { cwd: sources, env });
  await git('init');
  await git('add', '.');
  await git('commit', '--message', 'The working tree');
  await installAndUse({ files, installed }, `git+${pathToFileURL(sources)}`);
});
