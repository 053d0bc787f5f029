import { copyFileSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { Transformer } from '@napi-rs/image';
import { expect, test } from 'vitest';
import { rect } from '#shared/sheet/sheets.fixture';
import { shown } from '../jobs/pictures.fixture';
import { keyreel, problemsIn, scratch } from './console.fixture';
import { A, animationAt, B, blocksOf, C, cell, coatOn, magentaPng, NEW, strip, xmlOf } from './sheet.fixture';

const rects = [rect(4, 4, 6, 20), rect(20, 4, 16, 9)];
const moved = rects.map((each) => ({ ...each, x: each.x + 30 }));

async function relinked(art) {
  const path = scratch({
    'old.png': await magentaPng(80, 30, rects),
    'new.png': await magentaPng(80, 30, art),
    'other.png': await magentaPng(50, 30, rects),
    'walk.xml': xmlOf('old.png', rects),
    'other.xml': xmlOf('other.png', rects),
  });
  return { path, ...(await keyreel('relink', path(), '--from', path('old.png'), '--to', path('new.png'))) };
}

test('keyframes follow their art, and files on other sheets are left alone', async () => {
  const { path, code } = await relinked(moved);
  expect(code).toBe(0);
  expect(animationAt(path('walk.xml'))).toMatchObject({ texturePath: 'new.png', keyframes: moved });
  expect(animationAt(path('other.xml'))).toMatchObject({ texturePath: 'other.png', keyframes: rects });
});

test('a frame that is not found stays, with exit code 1', async () => {
  const { path, code, err } = await relinked([moved[0]]);
  expect([code, err]).toEqual([1, expect.stringContaining('Keyframe 2 stays')]);
  expect(animationAt(path('walk.xml')).keyframes).toMatchObject([moved[0], rects[1]]);
});

const columnsIn = (file) => animationAt(file).keyframes.map(({ x }) => x / 32);
const forgetKeptSheets = () => rmSync(process.env.KEYREEL_DATA, { recursive: true, force: true });

/** `walk.xml` on `sheet.png`, cut by Keyreel. `old.png` is a copy of that sheet. */
async function sliced() {
  const path = scratch({ 'sheet.png': await strip(A, B, C), 'old.png': await strip(A, B, C) });
  const slice = () =>
    keyreel('slice', path('sheet.png'), '--grid', '32x32', '--out', path('walk.xml'), '--force');
  await slice();
  const paint = async (...widths) => writeFileSync(path('sheet.png'), await strip(...widths));
  return { path, paint, slice, named: ['--from', path('old.png'), '--to', path('sheet.png')] };
}

test.each(['sheet.png', 'old.png', 'TODO'])(
  'a second run moves nothing, in a file that named %s',
  async (name) => {
    const path = scratch({
      'old.png': await strip(A, B, C),
      'sheet.png': await strip(NEW, A, B, C),
      'walk.xml': xmlOf(name, [0, 1, 2].map(cell)),
    });
    const run = (...more) =>
      keyreel('relink', path(), '--from', path('old.png'), '--to', path('sheet.png'), ...more);
    expect(await run()).toMatchObject({ code: 0, out: expect.stringContaining('0 unchanged, 3 moved') });
    forgetKeptSheets();
    expect(await run()).toMatchObject({ code: 0, out: expect.stringContaining('3 unchanged, 0 moved') });
    expect([columnsIn(path('walk.xml')), await problemsIn(path())]).toEqual([[1, 2, 3], []]);
    await run('--force');
    expect(columnsIn(path('walk.xml')).slice(0, 2)).toEqual([2, 3]);
  },
);

test('a file is relinked though another was moved onto its very rectangles', async () => {
  const path = scratch({
    'old.png': await strip(A, B),
    'sheet.png': await strip(NEW, A, B),
    'a.xml': xmlOf('sheet.png', [cell(0)]),
    'b.xml': xmlOf('sheet.png', [cell(1)]),
  });
  for (const name of ['a.xml', 'b.xml', 'a.xml', 'b.xml'])
    await keyreel('relink', path(name), '--from', path('old.png'), '--to', path('sheet.png'));
  expect([columnsIn(path('a.xml')), columnsIn(path('b.xml'))]).toEqual([[1], [2]]);
});

test('a changed sheet is a problem, through an edit, until it is relinked from the kept copy', async () => {
  const { path, paint } = await sliced();
  await paint(NEW, A, B, C);
  await keyreel('edit', path('walk.xml'), '--ping-pong');
  expect(await keyreel('check', path(), '--strict')).toMatchObject({
    code: 1,
    out: expect.stringContaining('sheet.png has changed since 4 keyframes'),
  });
  expect((await keyreel('relink', path())).code).toBe(0);
  expect([columnsIn(path('walk.xml')), await problemsIn(path())]).toEqual([[1, 2, 3, 2], []]);
});

test('another encoder, and art added elsewhere, are no change on any machine', async () => {
  const { path, paint } = await sliced();
  forgetKeptSheets();
  writeFileSync(path('sheet.png'), await new Transformer(readFileSync(path('sheet.png'))).bmp());
  expect(await problemsIn(path())).toEqual([]);
  await paint(A, B, C, NEW);
  expect(await problemsIn(path())).toEqual([]);
});

test('without the old picture the problem shows, and --from or --accept deals with it', async () => {
  for (const isAccepted of [true, false]) {
    const { path, paint, named } = await sliced();
    await paint(NEW, A, B, C);
    forgetKeptSheets();
    expect(await keyreel('relink', path())).toMatchObject({
      code: 1,
      err: expect.stringContaining('--accept'),
    });
    expect(await problemsIn(path())).toEqual(['changed-sheet']);
    expect((await keyreel('relink', path(), ...(isAccepted ? ['--accept'] : named))).code).toBe(0);
    expect([columnsIn(path('walk.xml')), await problemsIn(path())]).toEqual([
      isAccepted ? [0, 1, 2] : [1, 2, 3],
      [],
    ]);
  }
});

test('a keyframe that stays is reported again, even where another has moved onto it', async () => {
  const { path, paint, named } = await sliced();
  await paint(0, A, B);
  for (const args of [named, named, []]) {
    const { code, err } = await keyreel('relink', path(), ...args);
    expect([code, err.match(/Keyframe \d/g), columnsIn(path('walk.xml'))]).toEqual([
      1,
      ['Keyframe 3'],
      [1, 2, 2],
    ]);
  }
  expect((await keyreel('relink', path(), '--accept')).out).toContain('1 accepted');
  expect(await problemsIn(path())).toEqual([]);
});

test('--closest takes doubtful art', async () => {
  const { path } = await sliced();
  const blocks = blocksOf(A, B, 0, C);
  writeFileSync(path('sheet.png'), await magentaPng(160, 32, [...blocks, coatOn(blocks[2])]));
  expect((await keyreel('relink', path())).out).toContain('1 doubtful');
  expect((await keyreel('relink', path(), '--closest')).code).toBe(0);
  expect([Math.round(columnsIn(path('walk.xml'))[2]), await problemsIn(path())]).toEqual([3, []]);
});

test('cutting again, or choosing another sheet, places the keyframes anew', async () => {
  const { path, paint, slice } = await sliced();
  await paint(B, C, A);
  await slice();
  expect(await problemsIn(path())).toEqual([]);
  await keyreel('edit', path('walk.xml'), '--texture', 'old.png');
  expect(await problemsIn(path())).toEqual([]);
});

test('the record follows a file that was renamed or copied, and a sheet that was replaced', async () => {
  const { path, paint } = await sliced();
  await paint(NEW, A, B, C);
  renameSync(path('walk.xml'), path('stroll.xml'));
  renameSync(path('sheet.png'), path('v2.png'));
  await keyreel('edit', path('stroll.xml'), '--texture', 'v2.png');
  copyFileSync(path('stroll.xml'), path('copy.xml'));
  await keyreel('relink', path());
  expect([columnsIn(path('stroll.xml')), columnsIn(path('copy.xml'))]).toEqual([
    [1, 2, 3],
    [1, 2, 3],
  ]);
  const { placedOn } = JSON.parse(readFileSync(path('keyreel.json'), 'utf8'));
  expect(Object.keys(placedOn)).toEqual(['copy.xml', 'stroll.xml']);
});

test.each([
  ['along the row', [NEW, A, B, C], [1, 2, 3]],
  ['among themselves', [B, C, A], [2, 0, 1]],
])('keyframes that another program moved with their art, %s, are right', async (_, art, columns) => {
  const { path, paint } = await sliced();
  await paint(...art);
  writeFileSync(path('walk.xml'), xmlOf('sheet.png', columns.map(cell)));
  expect(await problemsIn(path())).toEqual([]);
});

test('a damaged keyreel.json is left alone, and a second run still moves nothing', async () => {
  const { path, paint, named } = await sliced();
  await paint(NEW, A, B, C);
  writeFileSync(path('keyreel.json'), '{');
  await keyreel('relink', path(), ...named);
  await keyreel('relink', path(), ...named);
  expect([columnsIn(path('walk.xml')), readFileSync(path('keyreel.json'), 'utf8')]).toEqual([[1, 2, 3], '{']);
});

test('with no record, relink asks for the old image, and nothing is written for looking', async () => {
  const path = scratch({ 'sheet.png': await strip(A), 'walk.xml': xmlOf('sheet.png', [cell(0)]) });
  expect(await keyreel('relink', path())).toMatchObject({ code: 1, err: expect.stringContaining('--from') });
  expect((await keyreel('relink', path(), '--from', path('sheet.png'))).code).toBe(2);
  await keyreel('check', path());
  await keyreel('edit', path('walk.xml'), '--fps', '12');
  expect(existsSync(path('keyreel.json'))).toBe(false);
});

/** Two poses with no room between them, steadied onto a baked sheet. */
async function baked() {
  const poses = [rect(2, 2, A, 20), rect(9, 2, B, 9)];
  const art = (right) =>
    magentaPng(
      80,
      30,
      poses.map((each) => ({ ...each, x: each.x + right })),
    );
  const path = scratch({
    'sheet.png': await art(0),
    'old.png': await art(0),
    'walk.xml': xmlOf('sheet.png', poses),
  });
  const steady = (anchor = 'feet') =>
    keyreel('steady', path('walk.xml'), '--anchor', anchor, '--out', path(), '--force');
  await steady();
  return {
    path,
    art,
    steady,
    cutouts: () => animationAt(path('walk.xml')).keyframes.map(({ cutout }) => cutout?.x),
  };
}

test('a baked animation follows its source, and baking is no change', async () => {
  const { path, art, steady, cutouts } = await baked();
  await steady('center');
  expect([cutouts(), await problemsIn(path())]).toEqual([[2, 9], []]);
  const played = await shown(path('walk.xml'));
  writeFileSync(path('sheet.png'), await art(30));
  expect(await problemsIn(path())).toEqual(['changed-sheet']);
  for (const args of [[], ['--from', path('old.png'), '--to', path('sheet.png')]]) {
    expect((await keyreel('relink', path(), ...args)).code).toBe(0);
    expect([cutouts(), await problemsIn(path()), await shown(path('walk.xml'))]).toEqual([
      [32, 39],
      [],
      played,
    ]);
  }
});

test('a baked keyframe that stays keeps its picture, though another has come into its rectangle', async () => {
  const { path, paint } = await sliced();
  const cells = [A, B, C].map(
    (_, column) =>
      `OffsetX="${32 * column}" SourceX="${32 * column}" SourceY="0" SourceWidth="32" SourceHeight="32" PlaceX="0" PlaceY="0"`,
  );
  copyFileSync(path('sheet.png'), path('sheet-steady.png'));
  writeFileSync(
    path('walk.xml'),
    xmlOf('sheet-steady.png', [0, 1, 2].map(cell))
      .replace('Loop=', 'SourcePath="sheet.png" Loop=')
      .replace(/OffsetX="(\d+)"/g, (_, x) => cells[x / 32]),
  );
  const played = await shown(path('walk.xml'));
  await paint(A, C);
  expect((await keyreel('relink', path())).err).toContain('Keyframe 2 stays');
  expect(animationAt(path('walk.xml')).keyframes.map(({ cutout }) => cutout.x)).toEqual([0, 32, 32]);
  const { pictures } = await shown(path('walk.xml'));
  expect(pictures[1]).toBe(played.pictures[1]);
  expect(pictures[2]).not.toBe(pictures[1]);
  expect(await problemsIn(path())).toContain('changed-sheet');
});

test('a source with a new name is followed, and steady warns of one that has changed', async () => {
  const { path, art, steady, cutouts } = await baked();
  writeFileSync(path('v2.png'), await art(30));
  await keyreel('relink', path(), '--from', path('sheet.png'), '--to', path('v2.png'));
  expect([animationAt(path('walk.xml')).bakedFrom.path, cutouts(), await problemsIn(path())]).toEqual([
    'v2.png',
    [32, 39],
    [],
  ]);
  writeFileSync(path('v2.png'), await art(31));
  expect((await steady()).err).toContain('v2.png has changed');
});

test('a baked sheet that is named as the old image becomes the artist’s own', async () => {
  const { path } = await baked();
  copyFileSync(path('sheet-steady.png'), path('mine.png'));
  const { code } = await keyreel(
    'relink',
    path(),
    '--from',
    path('sheet-steady.png'),
    '--to',
    path('mine.png'),
  );
  const { texturePath, bakedFrom } = animationAt(path('walk.xml'));
  expect([code, texturePath, bakedFrom]).toEqual([0, 'mine.png', undefined]);
});
