import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, linkSync, lstatSync, readdirSync, rmSync, statSync, symlinkSync, watch } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { backedUp } from './support/backups';
import { APP_FOLDER } from './support/launch';
import { animationXml, character } from './support/samples';
import { onSmallDisk } from './support/small-disk';
import { expect, test } from './support/test';

const EDITED = animationXml({ times: [0.25, 0.1, 0.1, 0.1] });

/** Calls `kill` this long after the save first touches the folder. Timers are too coarse for that. */
function killDuringSave(folder, microseconds, kill) {
  const watcher = watch(folder, () => {
    watcher.close();
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, microseconds / 1000);
    kill();
  });
  return watcher;
}

/** Long enough for its writing to take a while. */
const padded = (xml) => `${xml}<!--${' '.repeat(2 ** 19)}-->`;
const delays = (numRuns) => fc.sample(fc.noBias(fc.nat(4_000)), { seed: 6, numRuns });

test('200 seeded kills of the save path leave no file torn', async ({ files }) => {
  test.setTimeout(300_000);
  const [before, after] = [padded(animationXml()), padded(animationXml({ name: 'Renamed' }))];
  let kills = 0;
  for (const [index, delay] of delays(1_000).entries()) {
    files.write({ [`${index}/walk.xml`]: before });
    const args = [
      join(APP_FOLDER, 'out/main/main.js'),
      'edit',
      files.path(`${index}/walk.xml`),
      '--name',
      'Renamed',
    ];
    const saver = spawn(process.execPath, args, { stdio: 'ignore' });
    const watcher = killDuringSave(files.path(`${index}`), delay, () => saver.kill('SIGKILL'));
    const [, signal] = await once(saver, 'exit');
    watcher.close();
    expect([before, after].indexOf(files.read(`${index}/walk.xml`)), `after ${delay} µs`).not.toBe(-1);
    rmSync(files.path(`${index}`), { recursive: true });
    if (signal && ++kills === 200) break;
  }
  expect(kills).toBe(200);
});

test('the window killed during a save leaves the file whole', async ({ files, start }) => {
  for (const [index, delay] of delays(3).entries()) {
    const name = `${index}/walk.xml`;
    files.write({ [name]: padded(animationXml()) });
    const editor = await start([name]);
    await editor.enter('Duration', '0.25');
    const killed = new Promise((resolve) =>
      killDuringSave(files.path(`${index}`), delay, () => resolve(editor.kill())),
    );
    await editor.press('ControlOrMeta+s').catch(() => 'It may die before the key is up.');
    await killed;
    expect([padded(animationXml()), padded(EDITED)].indexOf(files.read(name))).not.toBe(-1);
  }
});

const FAULTS = {
  'The file is read-only.': ({ files }) => chmodSync(files.path('moves/walk.xml'), 0o444),
  'The file or its folder does not exist.': ({ files }) => rmSync(files.path('moves'), { recursive: true }),
  // The draft goes to the device that the system always reports as full.
  'The disk is full.': ({ editor }) =>
    editor.inMain(() => {
      const { promises: fs } = process.getBuiltinModule('node:fs');
      const { open } = fs;
      fs.open = (path, ...rest) =>
        /moves.*\.new$/.test(path) ? open('/dev/full', 'w') : open(path, ...rest);
      process.getBuiltinModule('node:module').syncBuiltinESMExports();
    }),
};

for (const [cause, inject] of Object.entries(FAULTS)) {
  test(`a save that fails says “${cause}” and offers Save As`, async ({ files, start }) => {
    test.skip(process.platform !== 'linux', 'It works GTK’s dialog');
    files.write({ 'moves/walk.xml': animationXml({ texture: 'TODO' }) });
    const editor = await start(['moves/walk.xml']);
    await editor.enter('Duration', '0.25');
    await inject({ editor, files });
    await editor.press('ControlOrMeta+s');
    await expect(editor.page.getByRole('dialog')).toContainText(cause);
    if (!cause.includes('folder')) {
      expect(readdirSync(files.path('moves'))).toEqual(['walk.xml']);
      expect(files.read('moves/walk.xml')).toBe(animationXml({ texture: 'TODO' }));
    }
    await editor.page.getByRole('dialog').getByRole('button', { name: 'Save As…' }).click();
    await editor.answerFileDialog('Save As', files.path('rescued.xml'));
    await expect(editor.page).toHaveTitle('rescued.xml — Keyreel');
    expect(files.read('rescued.xml')).toBe(EDITED.replace('sheet.png', 'TODO'));
  });
}

test('links and permissions are kept, and a file is one tab by whatever path', async ({ files, start }) => {
  test.skip(process.platform === 'win32', 'Links need special rights there');
  files.write(character());
  chmodSync(files.path('walk.xml'), 0o640);
  symlinkSync('walk.xml', files.path('link.xml'));
  linkSync(files.path('idle.xml'), files.path('../twin.xml'));
  const editor = await start(['idle.xml', 'link.xml', 'walk.xml', '../hero/./walk.xml']);
  await expect(editor.page.getByRole('tab')).toHaveText(['idle.xml', 'walk.xml']);
  await editor.enter('Duration', '0.25');
  await editor.save();
  await editor.tab('idle.xml').click();
  await editor.press('Delete');
  await editor.save();

  expect(lstatSync(files.path('link.xml')).isSymbolicLink()).toBe(true);
  expect(files.read('link.xml')).toBe(EDITED);
  expect(statSync(files.path('walk.xml')).mode & 0o777).toBe(0o640);
  expect(files.read('../twin.xml')).toBe(files.read('idle.xml'));
  expect(files.read('idle.xml').match(/<Keyframe/g)).toHaveLength(1);
  expect(readdirSync(files.path())).toEqual([
    'idle.xml',
    'keyreel.json',
    'link.xml',
    'sheet.png',
    'walk.xml',
  ]);
});

test('an edit made during a save stays unsaved', async ({ files, start }) => {
  files.write(character());
  const editor = await start(['walk.xml']);
  await editor.enter('Duration', '0.25');
  await editor.inMain(() => {
    const { promises: fs } = process.getBuiltinModule('node:fs');
    const { rename } = fs;
    fs.rename = async (from, to) => {
      if (to.endsWith('walk.xml')) await new Promise((resolve) => (globalThis.finishSave = resolve));
      return rename(from, to);
    };
    process.getBuiltinModule('node:module').syncBuiltinESMExports();
  });
  await editor.press('ControlOrMeta+s');
  await expect.poll(() => editor.inMain(() => 'finishSave' in globalThis)).toBe(true);
  await editor.press('ControlOrMeta+d');
  await expect(editor.page.getByText('/ 5')).toBeVisible();
  await editor.inMain(() => globalThis.finishSave());

  await expect.poll(() => files.read('walk.xml')).toBe(EDITED);
  await expect(editor.page).toHaveTitle(/^● /);
  await editor.press('ControlOrMeta+z');
  await expect(editor.page).toHaveTitle('walk.xml — Keyreel');
});

test('after a cancelled quit with two unsaved tabs, each is saved to its own file', async ({
  files,
  start,
}) => {
  files.write(character());
  const editor = await start(['idle.xml', 'walk.xml']);
  await editor.enter('Duration', '0.25');
  await editor.tab('idle.xml').click();
  await editor.enter('Duration', '0.5');
  await editor.press('ControlOrMeta+q');
  await expect(editor.page.getByRole('dialog')).toContainText('idle.xml, walk.xml');
  await editor.button('Cancel').click();
  await editor.save();
  expect(files.read('walk.xml')).toBe(animationXml());
  await editor.quit('Save');
  expect(files.read('idle.xml')).toBe(animationXml({ name: 'Idle', times: [0.5, 0.2] }));
  expect(files.read('walk.xml')).toBe(EDITED);
});

test('on a disk with too little room the file, the unsaved mark and the backup all stay', async ({
  files,
  start,
}) => {
  const long = animationXml({ times: Array(200).fill(0.1) });
  await onSmallDisk(files, { 'walk.xml': long }, async () => {
    const editor = await start(['small/walk.xml']);
    await editor.enter('Duration', '0.25');
    await editor.press('ControlOrMeta+s');
    await expect(editor.page.getByRole('dialog')).toContainText('The disk is full.');
    await editor.button('Cancel').click();
    await expect(editor.page).toHaveTitle(/^● /);
    await backedUp(files, 'Time="0.25"');
    expect([readdirSync(files.path('small')), files.read('small/walk.xml')]).toEqual([
      ['filler', 'walk.xml'],
      long,
    ]);
  });
});
