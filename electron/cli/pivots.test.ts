// A project that has keyreel.h, as the console sees it.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { blockSheet, xmlOf } from '../../e2e/support/art';
import { sisterGame, standardGame } from '../../e2e/support/games';
import { character } from '../../e2e/support/samples';
import { planImport } from '../jobs/import';
import { aroundAnchors } from '../jobs/pictures.fixture';
import { keyreel, problemsIn, scratch } from './console.fixture';
import { animationAt } from './sheet.fixture';

const HEADER = { 'CMakeLists.txt': '', 'src/keyreel.h': '' };
const MAGENTA = [255, 0, 255];
const POSES = [
  [1, 12, 10, 20, [0, 90, 200]],
  [14, 10, 12, 22, [0, 90, 200]],
];
/** Rectangles drawn in haste, with no room to grow. */
const crowded = (more = []) => ({
  'hero/sheet.png': blockSheet(60, 40, [...POSES, ...more], MAGENTA),
  'hero/walk.xml': xmlOf('walk', [
    [0, 8, 13, 26, { boxes: [{ name: 'hit', x: 1, y: 4, width: 2, height: 2 }] }],
    [13, 10, 17, 22],
  ]),
});
const imagesIn = (folder) => readdirSync(folder).filter((name) => name.endsWith('.png'));
const infoOf = async (folder) => (await keyreel('info', folder, '--json')).json();
const steady = (path, out = 'hero') =>
  keyreel('steady', path('hero/walk.xml'), '--out', path(out), '--force');

test.each([
  ['a game', { ...sisterGame(), 'Scene/KeyReel.H': '' }, true],
  ['a folder that is no game', { ...crowded(), 'hero/keyreel.h': '' }, true],
  ['a game without it', sisterGame(), false],
  ['its build output', { ...sisterGame(), 'x64/keyreel.h': '' }, false],
  ['another game inside', { ...sisterGame(), 'demo/Demo.sln': '', 'demo/keyreel.h': '' }, false],
  [
    'a game that says no',
    { ...HEADER, 'keyreel.json': '{"version":1,"engine":{"knowsPivots":false}}' },
    false,
  ],
  [
    'a game of another dialect',
    { ...HEADER, 'keyreel.json': '{"version":1,"engine":{"dialect":"fork"}}' },
    true,
  ],
])('the header in %s', async (_, files, knowsPivots) => {
  expect((await infoOf(scratch(files)())).engine.knowsPivots).toBe(knowsPivots);
});

test('unequal sizes and Korean names are no problem, even where the dialect is unsure', async () => {
  const path = scratch({ ...crowded(), 'hero/쉬기.xml': xmlOf('쉬기', [[1, 12, 10, 20]]) });
  expect((await problemsIn(path())).sort()).toEqual(['non-ascii', 'non-ascii-path', 'unequal-sizes']);
  writeFileSync(path('hero/keyreel.h'), '');
  expect(await problemsIn(path())).toEqual([]);
});

test('what Keyreel wrote makes no root, and is not the source of the game', async () => {
  const files = Object.entries({
    ...character(),
    'data/notes.txt': '',
    'keyreel.h': 'Load("walk.xml"); Load("no/such.xml");',
    'trace.cpp': 'Load(folder + "/other.xml");',
    'keyreel_hero.h': 'constexpr Name kWalk{"Walk"};',
  });
  const path = scratch(Object.fromEntries(files.map(([name, content]) => [`cast/hero/${name}`, content])));
  expect(await infoOf(path('cast'))).toMatchObject({
    root: path('cast'),
    engine: { knowsPivots: true },
    uses: [],
  });
  expect(await problemsIn(path('cast'))).toEqual([]);
  const { json } = await keyreel('info', path('cast/hero/data'), '--json');
  expect(json().root).toBe(path('cast/hero/data'));
});

test('a header of names that lists a file which is gone says how to fix that', async () => {
  const path = scratch({
    ...standardGame(),
    'src/keyreel.h': '',
    'src/keyreel_hero.h': 'constexpr Source kIdle{"assets/hero/idle.xml", kEngine};',
  });
  expect(await problemsIn(path())).toEqual([]);
  rmSync(path('assets/hero/idle.xml'));
  expect(await problemsIn(path())).toEqual(['outdated-names']);
  expect((await keyreel('check', path())).out).toContain('Write the names again with Use in Your Game…');
});

test('steady sets pivots and the key colour, and the poses stand as the baked ones do', async () => {
  const [path, plain] = [scratch({ ...HEADER, ...crowded() }), scratch(crowded())];
  expect(await steady(path)).toMatchObject({ code: 0, err: '' });
  await steady(plain);
  expect([imagesIn(path('hero')), imagesIn(plain('hero')).length]).toEqual([['sheet.png'], 2]);
  expect(await aroundAnchors(path('hero/walk.xml'))).toEqual(['10x20 at -5,-20', '12x22 at -6,-22']);
  const gapOf = (places) =>
    places.map((each) => each.split(/ at |,/).slice(1)).reduce((a, b) => [b[0] - a[0], b[1] - a[1]]);
  expect(gapOf(await aroundAnchors(plain('hero/walk.xml')))).toEqual([-1, -2]);
  expect(animationAt(path('hero/walk.xml'))).toMatchObject({
    colorKey: '#ff00ff',
    keyframes: [
      { x: 0, width: 13, boxes: [{ x: 1, y: 4 }] },
      { x: 13, width: 17 },
    ],
  });

  const once = readFileSync(path('hero/walk.xml'), 'utf8');
  await steady(path);
  expect(readFileSync(path('hero/walk.xml'), 'utf8')).toBe(once);
});

test('steady leaves the sheet of an animation that was baked before the header came', async () => {
  const path = scratch({ ...crowded(), 'CMakeLists.txt': '' });
  await steady(path);
  writeFileSync(path('keyreel.h'), '');
  await keyreel('steady', path('hero/walk.xml'), '--anchor', 'center', '--out', path('copy'));
  expect(imagesIn(path('copy'))).toEqual([]);
  const [before, after] = [
    await aroundAnchors(path('hero/walk.xml')),
    await aroundAnchors(path('copy/walk.xml')),
  ];
  const [left, top] = before[0].split(/ at |,/).slice(1);
  expect(after).toEqual([before[0], `12x22 at ${left - 1},${top - 1}`]);
});

test('copies outside any game follow their own project, and those in another game follow that', async () => {
  const path = scratch({ ...crowded(), 'hero/keyreel.h': '', 'other/Game.sln': '' });
  await steady(path, 'hero/steadied');
  await steady(path, 'other/hero');
  expect([imagesIn(path('hero/steadied')), imagesIn(path('other/hero'))]).toEqual([[], ['sheet-steady.png']]);
});

test('a rectangle shrinks away from a neighbour that reaches into it', async () => {
  const path = scratch({ ...HEADER, ...crowded([[28, 12, 20, 20, [200, 0, 0]]]) });
  await steady(path);
  expect(imagesIn(path('hero'))).toEqual(['sheet.png']);
  expect(animationAt(path('hero/walk.xml')).keyframes[1]).toMatchObject({ x: 14, width: 12 });
});

test('art that no rectangle can leave out is baked, and no other animation has to follow', async () => {
  const [flag, neighbour] = [
    [26, 10, 4, 2, [0, 90, 200]],
    [28, 20, 20, 12, [200, 0, 0]],
  ];
  const idle = xmlOf('idle', [[1, 12, 10, 20]]);
  const path = scratch({ ...HEADER, ...crowded([flag, neighbour]), 'hero/idle.xml': idle });
  const { err } = await steady(path);
  expect(err).toContain('Keyframe 2 shows other art');
  expect(err).not.toContain('must now load');
  expect(await aroundAnchors(path('hero/walk.xml'))).toEqual(['10x20 at -5,-20', '16x22 at -6,-22']);
  expect(animationAt(path('hero/walk.xml')).texturePath).toBe('sheet-steady.png');
  expect(readFileSync(path('hero/idle.xml'), 'utf8')).toBe(idle);
  expect(await problemsIn(path())).toEqual([]);
});

test('slice stands loose sprites on their feet', async () => {
  const path = scratch({ ...HEADER, ...crowded() });
  await keyreel('slice', path('hero/sheet.png'), '--sprites', '--out', path('hero/cut.xml'));
  expect(await aroundAnchors(path('hero/cut.xml'))).toEqual(['10x20 at -5,-20', '12x22 at -6,-22']);
});

const trimmed = (x, y, w, h, left, top, rotated = false) => ({
  frame: { x, y, w, h },
  rotated,
  trimmed: true,
  spriteSourceSize: { x: left, y: top, w, h },
  sourceSize: { w: 32, h: 32 },
});
const atlas = () => ({
  'art/atlas.png': blockSheet(60, 40, POSES),
  'art/atlas.json': JSON.stringify({
    frames: {
      run1: trimmed(1, 12, 10, 20, 3, 9),
      run2: trimmed(14, 10, 12, 22, 25, 4),
      roll1: trimmed(1, 12, 20, 10, 5, 6, true),
    },
    meta: { image: 'atlas.png' },
  }),
});

test('trimmed frames stay on their atlas, where the baked ones would be drawn, and only a turned one is baked', async () => {
  const [path, plain] = [scratch({ ...HEADER, ...atlas() }), scratch(atlas())];
  for (const each of [path, plain]) await keyreel('import', each('art/atlas.json'), '--out', each('hero'));
  expect(animationAt(path('hero/run.xml')).texturePath).toBe('../art/atlas.png');
  expect(animationAt(path('hero/roll.xml')).texturePath).toBe('atlas-sheet.png');
  expect(await aroundAnchors(path('hero/run.xml'))).toEqual(['10x20 at -13,-23', '7x22 at 9,-28']);
  for (const name of ['hero/run.xml', 'hero/roll.xml'])
    expect(await aroundAnchors(path(name))).toEqual(await aroundAnchors(plain(name)));
});

test('an import in the window brings an atlas from outside into the game', async () => {
  const [path, outside] = [scratch(HEADER), scratch(atlas())];
  const plan = await planImport({
    files: [outside('art/atlas.json')],
    folder: path('hero'),
    bringsImages: true,
  });
  const run = plan.animations.find(({ animation }) => animation.name === 'run');
  expect(plan.sheets.map((sheet) => sheet.path)).toContain(run.sheet);
  expect(run.animation.keyframes[0]).toMatchObject({ x: 1, y: 12, pivot: { x: 13, y: 23 } });
});

test('the review page and a movie line frames up by their pivots', async () => {
  const walk = xmlOf('walk', [
    [1, 12, 10, 20, { pivot: { x: 0, y: 20 } }],
    [14, 10, 12, 22, { pivot: { x: 12, y: 22 } }],
  ]);
  const path = scratch({ ...HEADER, ...crowded(), 'hero/walk.xml': walk });
  await keyreel('export', path('hero'), '--format', 'review', '--out', path('page.html'));
  expect(readFileSync(path('page.html'), 'utf8')).toMatch(/-0" transform="translate\(12 2\)"/);
  const { err } = await keyreel(
    'export',
    path('hero/walk.xml'),
    '--format',
    'gif',
    '--out',
    path('walk.gif'),
  );
  expect([readFileSync(path('walk.gif')).readUInt16LE(6), err]).toEqual([
    22,
    expect.not.stringContaining('centred'),
  ]);
});
