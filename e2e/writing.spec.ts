// The console modes as real processes: on disks that fill up, under signals, and side by side.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { linkSync, readdirSync, readFileSync, rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { treeOf } from '../electron/files/writer/tree.fixture';
import { findRuntime, sandboxSwitches } from '../electron/launcher/runtime';
import { APP_FOLDER } from './support/launch';
import { animationXml, character, squaresSheet } from './support/samples';
import { onSmallDisk } from './support/small-disk';
import { expect, test } from './support/test';

test.skip(process.platform === 'win32', 'These need signals and a shell');

const MAIN = join(APP_FOLDER, 'out/main/main.js');
const DISK_STEPS = readFileSync(join(APP_FOLDER, 'electron/files/writer/disk-steps.fixture.ts'), 'utf8');

async function run(files, [command, ...args]) {
  const child = spawn(command, args, { cwd: files.path(), stdio: ['ignore', 'ignore', 'pipe'] });
  const [err, [code, signal]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  return { code, signal, err };
}

const keyreel = (files, ...args) => run(files, [process.execPath, MAIN, ...args]);

/** The process sends itself `signal` just before the step on the disk for which `isNow` holds. */
function signalled(files, signal, isNow, args, program = [process.execPath]) {
  files.write({
    '../signalled.mjs': `${DISK_STEPS}
      await onEveryDiskStep((step, call, [, to]) => ${isNow} && process.kill(process.pid, '${signal}') && new Promise((resolve) => setTimeout(resolve, 50)));
      await import(${JSON.stringify(MAIN)});`,
  });
  return run(files, [...program, files.path('../signalled.mjs'), ...args]);
}

const LONG = animationXml({ times: Array(200).fill(0.1) });

test('a write that the system cuts short changes nothing', async ({ files }) => {
  files.write({ 'a.xml': animationXml(), 'b.xml': LONG });
  const before = treeOf(files.path());
  const limited = ['sh', '-c', 'ulimit -f 8; exec "$@"', 'sh', process.execPath, MAIN];
  const { code, err } = await run(files, [...limited, 'edit', 'a.xml', 'b.xml', '--scale-time', '2']);
  expect([code, err, treeOf(files.path())]).toEqual([1, 'b.xml: The disk is full.\n', before]);
});

test('however little room is left, a hard-linked file is whole, and the exit code true', async ({
  files,
}) => {
  await onSmallDisk(files, { 'a.xml': LONG }, async () => {
    linkSync(files.path('small/a.xml'), files.path('small/twin.xml'));
    const name = 'x'.repeat(9000);
    let outcome;
    for (let filler = readFileSync(files.path('small/filler')).length; outcome?.code !== 0; filler -= 4096) {
      truncateSync(files.path('small/filler'), filler);
      const before = treeOf(files.path('small'));
      outcome = await keyreel(files, 'edit', 'small/a.xml', '--name', name);
      if (outcome.code === 0) break;
      expect([outcome.code, outcome.err]).toEqual([1, expect.stringContaining('The disk is full.')]);
      expect(treeOf(files.path('small'))).toEqual(before);
    }
    expect(files.read('small/twin.xml')).toBe(LONG.replace('Walk', name));
  });
});

const FOUR = ['a/1.xml', 'a/2.xml', 'b/3.xml', 'b/4.xml'];
const EDIT = ['edit', ...FOUR, '--name', 'New'];
const AT_THIRD_FILE = `call === 'rename' && to.endsWith('3.xml')`;
const writeFour = (files) => files.write(Object.fromEntries(FOUR.map((name) => [name, animationXml()])));
const countNew = (files) => FOUR.filter((name) => files.read(name) === animationXml({ name: 'New' })).length;

for (const [signal, runtime] of [
  ['SIGINT', 'Node'],
  ['SIGTERM', 'Node'],
  ['SIGHUP', 'Node'],
  ['SIGINT', 'Electron'],
]) {
  test(`${signal} takes a change back before it ends ${runtime}`, async ({ files }) => {
    writeFour(files);
    const before = treeOf(files.path());
    const program = runtime === 'Node' ? undefined : [findRuntime().executable, ...sandboxSwitches()];
    expect(await signalled(files, signal, AT_THIRD_FILE, EDIT, program)).toMatchObject({ signal });
    expect(treeOf(files.path())).toEqual(before);
  });
}

test('after a kill at any rename, a look at one folder makes all old or all new', async ({ files }) => {
  const seen = [];
  for (let renames = 0; ; renames++) {
    rmSync(files.path(), { recursive: true });
    writeFour(files);
    const isNow = `call === 'rename' && (globalThis.renames = (globalThis.renames ?? 0) + 1) > ${renames}`;
    const { signal } = await signalled(files, 'SIGKILL', `(${isNow} || call === 'rm')`, EDIT);
    const left = countNew(files);
    const { err } = await keyreel(files, 'info', 'b/4.xml');
    seen.push([left, countNew(files), err.includes('was interrupted')]);
    expect([signal, readdirSync(files.path('b'))]).toEqual(['SIGKILL', ['3.xml', '4.xml']]);
    if (left === 4) break;
  }
  expect(seen.slice(-5)).toEqual([
    [0, 0, true],
    [1, 0, true],
    [2, 0, true],
    [3, 0, true],
    [4, 4, false],
  ]);
});

test('the window takes back a change that was killed, and says so', async ({ files, start }) => {
  writeFour(files);
  await signalled(files, 'SIGKILL', AT_THIRD_FILE, EDIT);
  expect(countNew(files)).toBe(2);
  const editor = await start(['a/1.xml']);
  await expect(editor.page.getByText(`A change to ${files.path('a')} was interrupted.`)).toBeVisible();
  await expect(editor.field('Name')).toHaveValue('Walk');
  expect(countNew(files)).toBe(0);
});

test('a killed import leaves no file and no draft', async ({ files }) => {
  const frames = Object.fromEntries(
    ['a', 'b', 'c'].map((name) => [name, { frame: { x: 0, y: 0, w: 32, h: 16 }, rotated: true }]),
  );
  files.write({
    'sheet.png': squaresSheet(),
    'k.json': JSON.stringify({ frames, meta: { image: 'sheet.png' } }),
  });
  const call = ['import', 'k.json', '--out', 'out'];
  await signalled(files, 'SIGKILL', `call === 'rename' && to.endsWith('b.xml')`, call);
  expect(readdirSync(files.path('out'))).toEqual(['.keyreel-writing', 'a.xml', 'k-sheet.png']);
  expect((await keyreel(files, ...call)).code).toBe(0);
  expect(readdirSync(files.path('out'))).toEqual(['a.xml', 'b.xml', 'c.xml', 'k-sheet.png', 'keyreel.json']);
});

test('of edits side by side, each counts or says why not', async ({ files }) => {
  files.write({ 'a.xml': animationXml({ times: [1] }) });
  const runs = await Promise.all(
    Array.from({ length: 8 }, () => keyreel(files, 'edit', 'a.xml', '--scale-time', '2')),
  );
  const failed = runs.filter(({ code }) => code !== 0);
  expect(failed.length).toBeLessThan(8);
  for (const { err } of failed) expect(err).toBe('a.xml: The file was changed by another program.\n');
  expect([readdirSync(files.path()), files.read('a.xml')]).toEqual([
    ['a.xml'],
    animationXml({ times: [2 ** (8 - failed.length)] }),
  ]);
});

test('exports side by side do not mix their frames', async ({ files }) => {
  const counts = { a: 30, b: 20, c: 10 };
  const exporting = (from, out) =>
    keyreel(
      files,
      'export',
      `${from}/walk.xml`,
      '--format',
      'png',
      '--scale',
      String(counts[from] / 10),
      '--out',
      out,
      '--force',
    );
  const alone = [];
  for (const [from, count] of Object.entries(counts)) {
    files.write({
      [`${from}/sheet.png`]: character()['sheet.png'],
      [`${from}/walk.xml`]: animationXml({ times: Array(count).fill(0.1) }),
    });
    await exporting(from, 'out');
    alone.push(treeOf(files.path('out')));
    rmSync(files.path('out'), { recursive: true });
  }
  const runs = await Promise.all(Object.keys(counts).map((from) => exporting(from, 'out')));
  expect(runs.map(({ code }) => code)).toEqual([0, 0, 0]);
  expect(alone).toContainEqual(treeOf(files.path('out')));
});

test('a subfolder that cannot be read is a problem, and the rest is still checked', async ({ files }) => {
  files.write({ 'a/locked.xml': animationXml(), 'b/walk.xml': animationXml({ times: ['100ms'] }) });
  // Root may read anything, unless it gives that up.
  const asUser = process.getuid() === 0 ? 'setpriv --bounding-set=-dac_override,-dac_read_search' : '';
  const script = `chmod 0 a; ${asUser} "$@" >&2; status=$?; chmod 755 a; exit $status`;
  const { code, err } = await run(files, ['sh', '-c', script, 'sh', process.execPath, MAIN, 'check', '.']);
  expect([code, err]).toEqual([
    1,
    expect.stringMatching(/^a:1: error: .*permission[^]*b\/walk.xml:2: error/),
  ]);
});
