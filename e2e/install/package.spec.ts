import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { listPackage } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { xdotool } from '../support/display';
import { APP_FOLDER } from '../support/launch';
import { character, squaresSheet } from '../support/samples';
import { linuxPackage, unpack, version } from './built';
import {
  editWalk,
  expectEditedWalkInGame,
  openEditAndSave,
  openTheExample,
  runConsoleModes,
} from './journeys';
import * as system from './linux-system';
import { outputOf } from './program';
import { expect, test } from './test';

const obstacle = system.obstacleToInstalling();
const INSTALLED = { command: 'keyreel', executable: '/opt/keyreel/keyreel', user: system.NOBODY };

let output;
let unpacked;
let app;

// One installation, from its building to its removal.
test.describe.configure({ mode: 'serial', timeout: 240_000 });

test.beforeAll(async () => {
  test.setTimeout(600_000);
  output = mkdtempSync(join(tmpdir(), 'keyreel-dist-'));
  await outputOf('npm', ['run', 'dist', '--', '--skip-build', '--out', output], { cwd: APP_FOLDER });
  unpacked = await unpack(output);
  app = obstacle ? unpacked : INSTALLED;
  if (obstacle) console.log(`Testing the unpacked app. The .deb is not installed: ${obstacle}.`);
  else await system.apt('install', linuxPackage(output, 'deb'));
});

test.afterAll(async () => {
  test.setTimeout(240_000);
  if (!obstacle && system.isKnownToDpkg()) await system.apt('purge', 'keyreel');
  rmSync(output, { recursive: true, force: true, maxRetries: 10 });
});

test('the package holds only what runs, and runs from any folder', async ({ installed }) => {
  const files = listPackage(join(unpacked.resources, 'app.asar'), { isPack: false })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => /\.\w+$/.test(path));
  const wanted = /^\/(package\.json$|(out|examples|node_modules\/@napi-rs\/image[^/]*)\/)/;
  expect(files.filter((path) => !wanted.test(path) || /\.(map|tsx?)$/.test(path))).toEqual([]);
  expect(files.filter((path) => path.endsWith('.node'))).toEqual([
    expect.stringContaining(`${process.platform}-${process.arch}`),
  ]);
  const library = `app.asar.unpacked/node_modules/@napi-rs/image-win32-${process.arch}-msvc`;
  expect(existsSync(join(unpacked.resources, library, 'vcruntime140.dll'))).toBe(
    process.platform === 'win32',
  );
  expect((await installed(unpacked).console(['--version'])).out.trim()).toBe(version);
});

test('the fuses are set, so it cannot be used as a plain Node', async ({ files, installed }) => {
  const wire = await getCurrentFuseWire(app.executable);
  const fuses = {
    RunAsNode: false,
    EnableNodeOptionsEnvironmentVariable: false,
    EnableNodeCliInspectArguments: false,
    GrantFileProtocolExtraPrivileges: false,
    EnableEmbeddedAsarIntegrityValidation: true,
    OnlyLoadAppFromAsar: true,
  };
  const isOn = (name) => String.fromCharCode(wire[FuseV1Options[name]]) === '1';
  expect(Object.fromEntries(Object.keys(fuses).map((name) => [name, isOn(name)]))).toEqual(fuses);

  files.write({ 'early.cjs': 'process.exit(7)' });
  const env = { ELECTRON_RUN_AS_NODE: '1', NODE_OPTIONS: '--require ./early.cjs' };
  const { code, out } = await installed(app).console(['--version'], { env });
  expect([code, out.trim()]).toEqual([0, version]);
});

test('the console modes run with no display', ({ installed }) => runConsoleModes(installed(app)));

test('a file is opened, edited and saved, and the example opens', async ({ installed }) => {
  await openTheExample(await openEditAndSave(installed(app)));
});

test('a sheet is sliced in the job process, which loads the native image library', async ({
  files,
  installed,
}) => {
  files.write({ 'sheet.png': squaresSheet() });
  const { page } = await installed(app).open('sheet.png');
  await expect(page.getByRole('list', { name: 'Animations' }).getByRole('listitem')).toHaveText(['4 frames']);
});

test('a file is opened, edited and saved in the sandbox, through the real dialogs', async ({
  files,
  installed,
}) => {
  test.skip(process.platform !== 'linux', 'The sandbox and the dialogs are reached as on Linux.');
  test.skip(!app.user && process.getuid() === 0, 'Root has no sandbox.');
  files.write(character());
  const editor = await installed(app).open();
  expect(await system.confinementOfPages(editor)).toEqual([
    { isRoot: false, hasOwnProcessSpace: true, hasSystemCallFilter: true },
  ]);
  // The desktop entry's StartupWMClass, by which a dock finds the window's icon.
  await xdotool(editor.display, 'search', '--onlyvisible', '--classname', '^keyreel$');
  await editor.press('ControlOrMeta+o');
  await editor.answerFileDialog('Open', files.path('walk.xml'));
  await editWalk(editor);
  await editor.press('ControlOrMeta+Shift+s');
  await editor.answerFileDialog('Save As', files.path('stroll.xml'));
  await expect(editor.page).toHaveTitle('stroll.xml — Keyreel');
  expectEditedWalkInGame(files.path('stroll.xml'));
});

test.describe('the .deb', () => {
  test.skip(obstacle !== undefined, obstacle);

  test('offers Keyreel for XML, and leaves the default to the text editor', async ({ files }) => {
    expect(await outputOf('desktop-file-validate', ['/usr/share/applications/keyreel.desktop'])).toBe('');
    // Listed after the system's programs, so that Keyreel would win a tie.
    const applications = join(files.home, 'share', 'applications');
    mkdirSync(applications, { recursive: true });
    const notes = '[Desktop Entry]\nType=Application\nName=Notes\nExec=cat %F\nMimeType=text/plain;\n';
    writeFileSync(join(applications, 'notes.desktop'), notes);
    await outputOf('update-desktop-database', [applications]);

    const { byDefault, offered } = await system.programsForXml(['/usr/share', join(files.home, 'share')]);
    expect(offered).toEqual(expect.arrayContaining(['keyreel.desktop', byDefault]));
    expect(byDefault).not.toBe('keyreel.desktop');
  });

  test('installs over itself, keeping the settings and the open files', async ({ files, installed }) => {
    files.write(character());
    const keyreel = installed(app);
    const before = await keyreel.open('idle.xml');
    await expect(before.page).toHaveTitle('idle.xml — Keyreel');
    await before.command('Dark Theme');
    await before.quit();

    const log = await system.apt('install', '--reinstall', linuxPackage(output, 'deb'));
    expect(log).toContain(`over (${version}`);
    const { page } = await keyreel.open();
    await page.emulateMedia({ colorScheme: 'light' });
    await expect(page).toHaveTitle('idle.xml — Keyreel');
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  });

  test('is removed without a trace', async () => {
    expect(system.tracesOfKeyreel()).toContain('/usr/share/icons/hicolor/256x256/apps/keyreel.png');
    await system.apt('remove', 'keyreel');
    expect(system.tracesOfKeyreel()).toEqual([]);
    expect(system.isKnownToDpkg()).toBe(false);
  });
});
