import { chmodSync, chownSync, existsSync, linkSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { renameSync, rmSync, statSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { scratch } from '../../cli/console.fixture';
import { revisionOf } from '../disk';
import { namesIn, readText } from '../reading';
import { onWarning } from '../warnings';
import { onEveryDiskStep } from './disk-steps.fixture';
import { treeOf } from './tree.fixture';
import { writeFiles } from './write';

const hasLinks = process.platform !== 'win32';
const isRoot = process.getuid?.() === 0;
const read = (path) => readFileSync(path, 'utf8');
const replacing = (path, content) => ({ path, content, replaces: 'anything' });
const causeOf = (writing) =>
  writing.then(
    () => 'written',
    (error) => error.report?.cause.key ?? error,
  );

function fail(code = 'EIO') {
  throw Object.assign(new Error(code), { code });
}

async function withSteps(before, work) {
  const stop = await onEveryDiskStep(before);
  return causeOf(work()).finally(stop);
}

/** One of each kind of step, in three folders. */
function project() {
  const path = scratch({
    'a/plain': 'old plain',
    'a/gone': 'old gone',
    'b/linked': 'old linked',
    'b/real': 'old real',
  });
  chmodSync(path('a/plain'), 0o664);
  if (isRoot) chownSync(path('a/plain'), 1234, 5678);
  linkSync(path('b/linked'), path('twin'));
  symlinkSync('../b/real', path('a/symbolic'));
  const changes = [
    replacing(path('a/plain'), 'new'),
    replacing(path('a/gone'), undefined),
    replacing(path('b/linked'), 'new'),
    replacing(path('c/deep/fresh'), 'new'),
    replacing(path('a/symbolic'), 'new, and longer than it was'),
  ];
  return { path, write: (options) => writeFiles(changes, options) };
}

async function outcomes(options) {
  const { path, write } = project();
  const before = treeOf(path(), options);
  let steps = 0;
  await withSteps((step) => (steps = step), write);
  return { before, after: treeOf(path(), options), steps };
}

/** From that call on nothing reaches the disk, which is all that the disk knows of a kill. */
const dieAt = (isLast, work) => {
  let isDead = false;
  return withSteps((...step) => (isDead ||= isLast(...step)) && fail(), work);
};
const atRenameTo =
  (name) =>
  (_, call, [, to]) =>
    call === 'rename' && to.endsWith(name);

describe.skipIf(!hasLinks)('a change of many files', () => {
  test('keeps permissions, owners and links, and leaves nothing else behind', async () => {
    const { before, after } = await outcomes();
    const kept = (name, text) => ({ [name]: { ...before[name], text } });
    expect(after).toEqual({
      ...before,
      ...kept('a/plain', 'new'),
      ...kept('b/linked', 'new'),
      ...kept('twin', 'new'),
      ...kept('b/real', 'new, and longer than it was'),
      'a/gone': undefined,
      c: 'folder',
      'c/deep': 'folder',
      'c/deep/fresh': expect.objectContaining({ text: 'new' }),
    });
  });

  test('changes nothing if it fails, at whichever step', async () => {
    const { before, after, steps } = await outcomes();
    let failures = 0;
    for (let failing = 1; failing <= steps; failing++) {
      const { path, write } = project();
      if ((await withSteps((step) => step === failing && fail(), write)) === 'written') {
        // Only clearing up has failed, or something for which there is another way.
        await Promise.all(
          ['a', 'b', 'c/deep'].map((folder) => writeFiles([replacing(path(`${folder}/none`), undefined)])),
        );
        expect(treeOf(path()), `step ${failing}`).toEqual(after);
      } else {
        failures++;
        expect(treeOf(path()), `step ${failing}`).toEqual(before);
      }
    }
    expect(failures).toBeGreaterThan(40);
  });

  test('is taken back if it is stopped, at whichever step', async () => {
    const { before, after, steps } = await outcomes();
    const seen = new Set();
    for (let stopping = 1; stopping <= steps; stopping++) {
      const { path, write } = project();
      const stop = new AbortController();
      const outcome = await withSteps(
        (step) => step === stopping && stop.abort('stopped'),
        () => write(stop),
      );
      expect(treeOf(path()), `step ${stopping}`).toEqual(outcome === 'written' ? after : before);
      seen.add(outcome);
    }
    expect([...seen]).toEqual(['stopped', 'written']);
  });

  test.each(['a', 'b', 'c/deep'])(
    'that dies at any step is all old or all new once %s is read',
    async (folder) => {
      const { before, after, steps } = await outcomes({ withFolders: false });
      const texts = (tree) =>
        Object.entries(tree)
          .flatMap(([name, { text }]) => (name.includes('.keyreel') ? [] : `${name}: ${text}`))
          .sort();
      for (let last = 1; last <= steps; last++) {
        const { path, write } = project();
        await dieAt((step) => step === last, write);
        await namesIn(path(folder));
        expect([texts(before), texts(after)], `step ${last}`).toContainEqual(
          texts(treeOf(path(), { withFolders: false })),
        );
      }
    },
  );

  test('is still taken back when taking it back dies too, at whichever step', async () => {
    const { before } = await outcomes({ withFolders: false });
    for (let last = 1, isReached = true; isReached; last++) {
      const { path, write } = project();
      await dieAt(atRenameTo('real'), write);
      expect(read(path('a/plain'))).toBe('new');
      isReached = false;
      await dieAt(
        (step) => (isReached = step === last),
        () => namesIn(path('a')),
      );
      for (const folder of ['b', 'a', 'c/deep'])
        await writeFiles([replacing(path(`${folder}/none`), undefined)]);
      expect(treeOf(path(), { withFolders: false }), `step ${last}`).toEqual(before);
    }
  });

  test('repairs a hard-linked file that was cut off half way', async () => {
    const { path, write } = project();
    await dieAt((_, call) => call === 'truncate' && read(path('twin')) === 'new linked', write);
    expect(read(path('twin'))).toBe('new linked');
    expect([await readText(path('b/linked'), 1), read(path('twin'))]).toEqual(['old linked', 'old linked']);
  });

  test('is taken back around what somebody has written since, and in a folder that has moved', async () => {
    const { path, write } = project();
    await dieAt(atRenameTo('real'), write);
    for (const name of ['a/plain', 'b/linked']) writeFileSync(path(name), 'theirs');
    const moved = scratch();
    renameSync(path(), moved('game'));
    const named = [];
    const listen = ({ params }) => params.names && named.push(params.names);
    const stopListening = onWarning(listen);
    await namesIn(moved('game/b')).finally(stopListening);
    expect(named.sort()).toEqual(['linked', 'plain']);
    expect(['a/plain', 'b/linked', 'a/gone'].map((name) => read(moved(`game/${name}`)))).toEqual([
      'theirs',
      'theirs',
      'old gone',
    ]);
    expect(existsSync(moved('game/c/deep/fresh'))).toBe(false);
  });

  test('works on a disk that has no hard links', async () => {
    const { before } = await outcomes();
    const { path, write } = project();
    const step = (...call) =>
      call[1] === 'link' ? fail('EPERM') : atRenameTo('real')(...call) && fail('EBUSY');
    expect(await withSteps(step, write)).toBe('fault.busy');
    expect(treeOf(path())).toEqual(before);
  });
});

test('bytes that did not arrive are noticed, though every call said that it went well', async () => {
  const path = scratch({ a: 'old' });
  const shorten = (_, call, args) => call === 'writeFile' && (args[0] = args[0].subarray(0, 2));
  expect(await withSteps(shorten, () => writeFiles([replacing(path('a'), 'new')]))).toBe('fault.notStored');
  expect([readdirSync(path()), read(path('a'))]).toEqual([['a'], 'old']);
});

test.skipIf(!isRoot)('a file whose owner cannot be given to a new file is written in place', async () => {
  const path = scratch({ a: 'old' });
  chownSync(path('a'), 1234, 5678);
  await withSteps(
    (_, call) => call === 'chown' && fail('EPERM'),
    () => writeFiles([replacing(path('a'), 'new')]),
  );
  expect(treeOf(path())).toEqual({ a: expect.objectContaining({ text: 'new', uid: 1234, gid: 5678 }) });
});

test.skipIf(!hasLinks)('a link to a file that is not there yet stays a link', async () => {
  const path = scratch();
  symlinkSync('real', path('link'));
  await writeFiles([replacing(path('link'), 'new')]);
  expect(treeOf(path())).toMatchObject({ link: { text: 'real' }, real: { text: 'new' } });
});

test.skipIf(!hasLinks)('one file under two names gets one content', async () => {
  const path = scratch({ a: 'old' });
  linkSync(path('a'), path('b'));
  const write = (a, b) => causeOf(writeFiles([replacing(path('a'), a), replacing(path('b'), b)]));
  expect([await write('one', 'two'), read(path('a'))]).toEqual(['fault.writtenTwice', 'old']);
  expect([await write('new', 'new'), read(path('b'))]).toEqual(['written', 'new']);
});

test('a path that names a folder does not become a file', async () => {
  const path = scratch();
  expect(await causeOf(writeFiles([replacing(`${path('out')}/`, 'new')]))).toBe('fault.notAFile');
});

test.skipIf(!hasLinks)('in a shared folder, what a dead run leaves can be cleared by anyone', async () => {
  const path = scratch({ 'team/a': 'old' });
  chmodSync(path('team'), 0o777);
  await dieAt(atRenameTo('a'), () => writeFiles([replacing(path('team/a'), 'new')]));
  const benches = path('team/.keyreel-writing');
  const modes = ['', ...readdirSync(benches)].map((name) => statSync(`${benches}/${name}`).mode & 0o777);
  expect(modes).toEqual([0o777, 0o777]);
});

test('what another program saves meanwhile is not replaced', async () => {
  const path = scratch({ a: 'old', b: 'old' });
  const save = (...call) => atRenameTo('a')(...call) && writeFileSync(path('b'), 'theirs');
  const write = () => writeFiles(['a', 'b'].map((name) => replacing(path(name), 'new')));
  expect(await withSteps(save, write)).toBe('fault.changedOnDisk');
  expect([read(path('a')), read(path('b'))]).toEqual(['old', 'theirs']);
});

describe('runs side by side', () => {
  test('take turns, also when they name their folders in another order', async () => {
    const path = scratch();
    const names = ['a/1', 'a/2', 'b/1', 'b/2'];
    const runs = Array.from({ length: 8 }, (_, run) =>
      (run % 2 ? names : names.toReversed()).map((name) => replacing(path(name), `run ${run}`)),
    );
    await Promise.all(runs.map((changes) => writeFiles(changes)));
    expect(new Set(names.map((name) => read(path(name)))).size).toBe(1);
    expect(readdirSync(path(), { recursive: true })).toHaveLength(6);
  });

  test('cannot both replace what both have read', async () => {
    const path = scratch({ a: 'old' });
    const edit = () =>
      causeOf(writeFiles([{ path: path('a'), content: 'new', replaces: [revisionOf('old')] }]));
    expect((await Promise.all([edit(), edit()])).sort()).toEqual(['fault.changedOnDisk', 'written']);
  });

  test('a reader waits for the files that are being replaced', async () => {
    const path = scratch({ a: 'old', b: 'old' });
    let reading;
    const pause = (...call) => atRenameTo('b')(...call) && (reading = readText(path('b'), 1)) && sleep(100);
    await withSteps(pause, () => writeFiles(['a', 'b'].map((name) => replacing(path(name), 'new'))));
    expect(await reading).toBe('new');
  });

  test('one that fails removes the folder that it made only if that is empty', async () => {
    const path = scratch();
    const review = async () => {
      writeFileSync(path('out/theirs'), 'theirs');
      fail();
    };
    await expect(writeFiles([replacing(path('out/a'), 'new')], { review })).rejects.toThrow('EIO');
    expect(readdirSync(path('out'))).toEqual(['theirs']);
  });

  test('one on another machine is waited for until it falls silent', async () => {
    const path = scratch({ a: 'old' });
    const bench = path('.keyreel-writing/00000000-1-00000000');
    mkdirSync(bench, { recursive: true });
    const writing = writeFiles([replacing(path('a'), 'new')]);
    await sleep(200);
    expect(read(path('a'))).toBe('old');
    utimesSync(bench, 1, 1);
    await writing;
    expect([readdirSync(path()), read(path('a'))]).toEqual([['a'], 'new']);
  });
});

test('a journal among a stranger’s files cannot reach out of its folder', async () => {
  const bench = 'download/.keyreel-writing/00000000-1-00000000';
  const steps = [
    { name: '../mine', number: 0, after: revisionOf('mine'), isInPlace: false },
    { name: 'unwritten', number: 1, after: 'x', isInPlace: false },
  ];
  const path = scratch({
    mine: 'mine',
    [`${bench}/journal.json`]: JSON.stringify({ version: 1, folders: ['..'], steps }),
  });
  utimesSync(path(bench), 1, 1);
  expect(await causeOf(namesIn(path('download')))).toBe('fault.notTakenBack');
  expect(statSync(path('mine')).size).toBe(4);
  rmSync(path('download/.keyreel-writing'), { recursive: true });
  expect(await namesIn(path('download'))).toEqual([]);
});
