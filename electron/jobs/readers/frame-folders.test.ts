import { existsSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keyreel, scratch } from '../../cli/console.fixture';
import { apng, gif, plainMovie } from '../../files/movies/movies.fixture';
import { expectMutationsHandled } from '../mutations.fixture';
import { readNumberedImages, withFoldersOpened } from '../numbered-images';
import { png, shownIn } from '../pictures.fixture';

const frame = (red, width = 1, height = 1) => png(width, height, () => [red, 0, 0, 255]);
/** Each image is as red as its place in the list. */
const frames = (names) => Object.fromEntries(names.map((name, index) => [name, frame(index)]));

async function importing(files, ...names) {
  const path = scratch(
    Object.fromEntries(Object.entries(files).map(([name, bytes]) => [`pack/${name}`, bytes])),
  );
  const given = (names.length > 0 ? names : ['']).map((name) => path(`pack/${name}`));
  const { code, err } = await keyreel('import', ...given, '--out', path('out'));
  const clips = existsSync(path('out')) ? await shownIn(path('out')) : [];
  const reds = clips.map(({ name, pictures }) => [
    name,
    pictures.map((each) => parseInt(each.slice(0, 2), 16)),
  ]);
  return { path, code, err, clips, reds: Object.fromEntries(reds) };
}

test.each([
  ['Run/9.png,Run/10.png,Jump/0.png', { Run: [0, 1], Jump: [2] }],
  ['Idle/Idle (2).png,Idle/Idle (10).png', { Idle: [0, 1] }],
  ['a/frame_0001.png,a/frame_0002.png,b/PNG/frame_0001.png,b/PNG/frame_0002.png', { a: [0, 1], b: [2, 3] }],
  ['Knight/Run/0.png,Knight/Run/1.png,Mage/Run/0.png', { Knight_Run: [0, 1], Mage_Run: [2] }],
  ['0_Golem_Running_000.png,0_Golem_Running_001.png', { '0_Golem_Running': [0, 1] }],
  ['2_walk.png,10_walk.png,1_hit.png,2_hit.png', { walk: [0, 1], hit: [2, 3] }],
  ['a1_1_left.png,a1_2_left.png,a2_1_left.png,a2_2_left.png', { a1_left: [0, 1], a2_left: [2, 3] }],
  ['run_1@2x.png,run_2@2x.png', { 'run@2x': [0, 1] }],
  ['ship/_0000_Layer-1.png,ship/_0001_Layer-2.png', { ship: [0, 1] }],
  ['attack1_0001.png,attack2_0001.png', { attack1: [0], attack2: [1] }],
  ['Run_1.PNG,run_2.png,RUN_3.png', { Run: [0, 1, 2] }],
  ['up/up_0.png,up/up_1.png,rest/idle.png', { up: [0, 1], idle: [2] }],
  ['walk1.png,walk2.png,duck.png', { walk: [0, 1], duck: [2] }],
])('the folder %s gives %j, and each origin gives its clip again', async (names, reds) => {
  const { path, ...result } = await importing(frames(names.split(',')));
  expect(result.reds).toEqual(reds);
  const read = async (given) => readNumberedImages(await withFoldersOpened([given], []), [], [given]);
  for (const { origin, clips } of await read(path('pack')))
    expect((await read(origin)).flatMap((source) => source.clips)).toContainEqual(clips[0]);
});

test('any pack comes in frame for frame', () => {
  const spellings = [
    (name, number) => `${name}/${number}.png`,
    (name, number) => `${name} (${number}).png`,
    (name, number) => `PNG/${name}/frame_${String(number).padStart(4, '0')}.png`,
    (name, number) => `${number}-${name}.png`,
  ];
  const run = fc.record({
    spell: fc.constantFrom(...spellings),
    first: fc.nat(9),
    count: fc.integer({ min: 2, max: 5 }),
  });
  return fc.assert(
    fc.asyncProperty(
      fc.dictionary(fc.constantFrom('Run', 'jump up', '걷기'), run, { minKeys: 1 }),
      async (runs) => {
        const [names, reds] = [[], {}];
        for (const [name, { spell, first, count }] of Object.entries(runs))
          reds[name] = Array.from(
            { length: count },
            (_, index) => names.push(spell(name, first + index)) - 1,
          );
        expect((await importing(frames(names))).reds).toEqual(reds);
      },
    ),
    { seed: 18, numRuns: 20 },
  );
});

test('a damaged frame is refused or sound', () =>
  expectMutationsHandled(frames(['a1.png', 'a2.png']), { runs: 40 }));

test('what else a pack holds is left out, and its images are named', async () => {
  const junk = [
    'Thumbs.db',
    'license.txt',
    '__MACOSX/Run/0.png',
    'Run/._0.png',
    'Run/0.png.meta',
    'Run/0.png.import',
  ];
  const { reds, err } = await importing({
    ...frames(['Run/Run_0.png', 'Run/Run_1.png', 'Run/preview.png']),
    ...Object.fromEntries(junk.map((name) => [name, 'junk'])),
    'Run/Run.png': frame(9, 2),
    'Run/Run.gif': gif(plainMovie(2)),
    'Strips/Attack_1.png': frame(9, 4),
    'Strips/Attack_2.png': frame(9, 6),
  });
  expect(reds).toEqual({ Run: [0, 1] });
  expect(err).toContain('left out: preview.png, Run.gif, Run.png, …');
});

test.each([
  ['a1.png,a2.png,a4.png', /no image with the number 3/],
  ['a01.png,a1.png,a2.png', /several images with the number 1/],
  ['a10.png,a20.png,a30.png', /^(?![^]*the number)/],
])('%s are all frames, and warn with %s', async (names, warning) => {
  const { reds, err } = await importing(frames(names.split(',')));
  expect([reds, err]).toEqual([{ a: [0, 1, 2] }, expect.stringMatching(warning)]);
});

test('a folder of animated images gives an animation for each', async () => {
  const { reds } = await importing({ 'a1.gif': gif(plainMovie(2)), 'a2.png': apng(plainMovie(3)) });
  expect(reds).toEqual({ a1: [0, 100], a2: [0, 100, 200] });
});

test.each([[{ 'notes.txt': '' }], [frames(['hero.png'])]])(
  'a folder with no frames says so',
  async (files) => {
    expect(await importing(files)).toMatchObject({
      code: 1,
      err: expect.stringContaining('no numbered images'),
    });
  },
);

test('a GIF that ezgif has split has the times in its names', async () => {
  const still = gif(plainMovie(1));
  const { clips, err } = await importing({
    'hop/frame_0_delay-0.25s.gif': still,
    'hop/frame_1_delay-0.5s.gif': still,
  });
  expect(clips).toMatchObject([{ name: 'hop', times: [0.25, 0.5] }]);
  expect(err).not.toContain('warning');
});

test('files that are named one by one keep their own name', async () => {
  const files = frames(['frame_1.png', 'frame_2.png']);
  expect((await importing(files, ...Object.keys(files))).reds).toEqual({ frame: [0, 1] });
});

test('an animated PNG may end in .apng', async () => {
  expect((await importing({ 'a.apng': apng(plainMovie(2)) }, 'a.apng')).reds).toEqual({ a: [0, 100] });
});
