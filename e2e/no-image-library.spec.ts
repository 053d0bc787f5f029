// Keyreel on a machine where the native image library cannot be loaded.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { APP_FOLDER } from './support/launch';
import { animationXml, character, COLORS, squaresSheet } from './support/samples';
import { expect, test } from './support/test';

/** The library's own loader then tries this file in place of its binary, and the system refuses it. */
function brokenLibrary(files) {
  files.write({ '../broken.node': 'not a program' });
  return { NAPI_RS_NATIVE_LIBRARY_PATH: files.path('../broken.node') };
}

const PLAIN_MESSAGE = 'Keyreel could not load its image library.';

test('only the console modes that need pixels fail, and they say what to do', ({ files }) => {
  files.write(character());
  const run = (call, env = brokenLibrary(files), data = 'data') =>
    spawnSync(process.execPath, [join(APP_FOLDER, 'out/main/main.js'), ...call.split(' ')], {
      cwd: files.path(),
      env: { ...process.env, FORCE_COLOR: undefined, KEYREEL_DATA: join(files.home, data), ...env },
      encoding: 'utf8',
    });

  for (const call of ['--version', 'info walk.xml', 'check . --strict', 'edit walk.xml --fps 4'])
    expect(run(call), call).toMatchObject({ status: 0, stderr: expect.not.stringContaining('library') });
  expect(files.read('walk.xml')).toBe(animationXml({ times: [0.25, 0.25, 0.25, 0.25] }));

  for (const call of ['slice sheet.png', 'export walk.xml --format gif --out a.gif', 'relink walk.xml']) {
    const { status, stderr } = run(call);
    expect([status, stderr.trimEnd().split('\n')], call).toEqual([
      1,
      [expect.stringContaining(PLAIN_MESSAGE)],
    ]);
  }

  // A teammate's record makes `check` compare pixels. A sheet that it cannot read must not count as changed.
  expect(run('slice sheet.png --out cut.xml', {}, 'teammate').status).toBe(0);
  const { status, stderr } = run('check cut.xml --strict');
  expect([status, stderr]).toEqual([0, expect.stringContaining('cannot tell you when a sheet has changed')]);
});

test('the window says so, shows a PNG and saves', async ({ files, start }) => {
  files.write({
    ...character(),
    'old.bmp': squaresSheet('bmp'),
    'old.xml': animationXml({ name: 'Old', texture: 'old.bmp' }),
  });
  const editor = await start(['old.xml', 'walk.xml'], { env: brokenLibrary(files) });
  await editor.tab('walk.xml').click();
  await editor.whereIs('sheet', COLORS[0]);
  await expect(editor.page.getByText('cannot tell you when a sheet has changed')).toBeVisible();

  await editor.enter('Duration', '0.25');
  await editor.save();
  expect(files.read('walk.xml')).toBe(animationXml({ times: [0.25, 0.1, 0.1, 0.1] }));

  // This fails in the job process, which loads the library for itself.
  await editor.drop(files.path('sheet.png'));
  await expect(editor.page.getByText(/image library.*install Keyreel again\.$/).first()).toBeVisible();
  await editor.press('Escape');

  await editor.tab('old.xml').click();
  await expect(editor.page.getByText(/old\.bmp.*could not load its image library/)).toBeVisible();
});
