import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadAnimation } from '../files/animations';
import { changesOf, planImport } from '../jobs/import';
import { png, shown, shownIn, strip } from '../jobs/pictures.fixture';
import { keyreel, scratch } from './console.fixture';

const atlas = (frames, meta = {}) => JSON.stringify({ frames, meta: { image: 'sheet.png', ...meta } });
const cell = (x, more = {}) => ({ frame: { x, y: 0, w: 1, h: 1 }, ...more });
const reds = png(8, 1, (x) => [x, 0, 0, 255]);
const red = (...values) => values.map((value) => `0${value}0000ff`);

async function importing(files, ...names) {
  const path = scratch({ 'sheet.png': reds, ...files });
  const inputs = (names.length > 0 ? names : Object.keys(files).slice(0, 1)).map((name) => path(name));
  return { path, ...(await keyreel('import', ...inputs, '--out', path('out'))) };
}

test('plain frames keep their sheet and go in natural order', async () => {
  const { path, err } = await importing({ 'a.json': atlas({ 'run10.png': cell(1), 'run2.png': cell(2) }) });
  expect(readdirSync(path('out'))).toEqual(['keyreel.json', 'run.xml']);
  expect(await shown(path('out/run.xml'))).toMatchObject({
    loop: true,
    times: [0.1, 0.1],
    pictures: red(2, 1),
  });
  expect(err).toContain('no duration');
});

test.each([
  [
    'a.json',
    atlas({
      a: {
        frame: { x: 1, y: 0, w: 1, h: 2 },
        rotated: true,
        spriteSourceSize: { x: 0, y: 1 },
        sourceSize: { w: 1, h: 3 },
      },
    }),
  ],
  [
    'a.xml',
    '<TextureAtlas imagePath="sheet.png"><SubTexture name="a" x="1" y="0" width="2" height="1" rotated="true" frameY="-1" frameWidth="1" frameHeight="3"/></TextureAtlas>',
  ],
])('a trimmed and rotated frame of %s is baked upright', async (name, text) => {
  const { path } = await importing({ [name]: text });
  expect((await shown(path('out/a.xml'))).pictures).toEqual([`00000000${red(2, 1).join('')}`]);
});

test.each([
  ['reverse', undefined, true, [2, 1, 0]],
  ['pingpong', undefined, true, [0, 1, 2, 1]],
  ['pingpong_reverse', '2', false, [2, 1, 0, 1, 2]],
  ['pingpong', '3', true, [0, 1, 2, 1]],
  ['forward', '1', false, [0, 1, 2]],
  ['forward', '2', true, [0, 1, 2]],
])('a %s tag that repeats %s times is written out', async (direction, repeat, loop, order) => {
  const frames = [0, 1, 2].map((x) => cell(x, { duration: 50 }));
  const { path } = await importing({
    'a.json': atlas(frames, { frameTags: [{ name: 't', from: 0, to: 2, direction, repeat }] }),
  });
  expect(await shown(path('out/t.xml'))).toMatchObject({ loop, pictures: red(...order) });
});

test('frames outside every tag become an animation of their own', async () => {
  const frames = [0, 1, 2].map((x) => cell(x, { duration: 50 }));
  const { path, err } = await importing({
    'a.json': atlas(frames, { frameTags: [{ name: 't', from: 1, to: 1 }] }),
  });
  expect((await shown(path('out/a.xml'))).pictures).toEqual(red(0, 2));
  expect(err).toContain('2 frames have no tag');
});

test('Pixi’s animations keep their order, and the frames that they leave are grouped by name', async () => {
  const frames = { a1: cell(1), a2: cell(2), rest2: cell(4), rest1: cell(3) };
  const pixi = (animations) => ({
    'a.json': JSON.stringify({ frames, animations, meta: { image: 'sheet.png' } }),
  });
  const { path } = await importing(pixi({ hop: ['a2', 'a1', 'a2'] }));
  expect(await shownIn(path('out'))).toMatchObject([
    { name: 'hop', pictures: red(2, 1, 2) },
    { name: 'rest', pictures: red(3, 4) },
  ]);
  expect((await importing(pixi({ hop: ['a3'] }))).err).toContain('lists the frame “a3”');
});

test('an animation of a Phaser multi-atlas is gathered from all its images', async () => {
  const textures = [
    { image: 'sheet.png', frames: [cell(1, { filename: 'run10' }), cell(2, { filename: 'run1' })] },
    { image: 'more.png', frames: [cell(0, { filename: 'run2' })] },
  ];
  const { path } = await importing({
    'a.json': JSON.stringify({ textures }),
    'more.png': png(1, 1, () => [9, 0, 0, 255]),
  });
  expect((await shown(path('out/run.xml'))).pictures).toEqual(red(2, 9, 1));
});

test('a Godot margin puts the region back in its frame, and what overhangs stays out of the next', async () => {
  const texture = (id, region, margin) =>
    `[sub_resource type="AtlasTexture" id=${id}]\natlas = ExtResource( 1 )\nregion = Rect2( ${region} )\nmargin = Rect2( ${margin} )`;
  const { path } = await importing({
    'a.tres': [
      '[gd_resource type="SpriteFrames" format=2]',
      '[ext_resource path="res://sheet.png" type="Texture" id=1]',
      texture(1, '1, 0, 1, 1', '1, 0, 2, 0'),
      texture(2, '2, 0, 3, 1', '-1, 0, 0, 0'),
      '[resource]\nanimations = [ { "name": "m", "speed": 5.0, "frames": [ SubResource( 1 ), SubResource( 2 ) ] } ]',
    ].join('\n'),
  });
  const clear = '00000000';
  expect(await shown(path('out/m.xml'))).toMatchObject({
    times: [0.2, 0.2],
    pictures: [clear + red(1) + clear, red(3, 4).join('') + clear],
  });
});

test('a baked animation lies in reading order, with one cell for a frame that is shown twice', async () => {
  const frames = [0, 1, 2].map((x) => cell(x, { sourceSize: { w: 2, h: 1 } }));
  const frameTags = [{ name: 't', from: 0, to: 2, direction: 'pingpong' }];
  const { path } = await importing({ 'a.json': atlas(frames, { frameTags }) });
  const { keyframes } = (await loadAnimation(path('out/t.xml'))).animation;
  expect(keyframes.map(({ x, y }) => `${x},${y}`)).toEqual(['0,0', '2,0', '4,0', '2,0']);
});

test('an image given with its atlas is not imported a second time', async () => {
  const { path } = await importing({ 'a.json': atlas({ run: cell(1) }) }, 'sheet.png', 'a.json');
  expect(readdirSync(path('out'))).toEqual(['keyreel.json', 'run.xml']);
});

test('numbered images become one animation', async () => {
  const files = { 'w10.png': png(1, 1, () => [1, 0, 0, 255]), 'w9.png': png(1, 1, () => [2, 0, 0, 255]) };
  const { path } = await importing(files, ...Object.keys(files));
  expect((await shown(path('out/w.xml'))).pictures).toEqual(red(2, 1));
});

test('names cannot leave the folder or overwrite a sibling', async () => {
  const { path } = await importing({ 'a.json': atlas({ '../a': cell(0), 'b?': cell(1), 'B*': cell(2) }) });
  expect(
    readdirSync(path('out'))
      .map((name) => name.toLowerCase())
      .sort(),
  ).toEqual(['_a.xml', 'b_-2.xml', 'b_.xml', 'keyreel.json']);
});

test.each([
  [8, false],
  [9, true],
])('an atlas made for an image %s wide warns of the one that is 8: %s', async (w, warns) => {
  const { err } = await importing({ 'a.json': atlas([cell(0)], { size: { w, h: 1 } }) });
  expect(err.includes('The image is 8 × 1 px')).toBe(warns);
});

test('a missing image gives way to the one named as the atlas', async () => {
  const { code, err } = await importing({ 'sheet.json': atlas([cell(0)], { image: 'gone.png' }) });
  expect([code, err]).toEqual([0, expect.stringContaining('so sheet.png is used')]);
});

test.each([
  ['a.json', '{"frames":', 'not valid JSON'],
  ['a.json', atlas([{ frame: { x: 0 } }]), 'frames.0.frame.y'],
  ['a.json', atlas([cell(0, { sourceSize: { w: 99_999, h: 99_999 } })]), 'limit'],
  ['a.tres', '[gd_resource type="SpriteFrames"]\n[resource]\nanimations = [{', 'a.tres:3'],
  ['a.gif', 'GIF89a', 'damaged'],
  ['a.ase', 'something else', 'not an Aseprite file'],
  ['a.csv', 'File,Time\n../a.xml,1', 'Row 2, column File'],
  ['a.res', 'RSRC', 'make it a .tres file'],
  ['a.psd', '', 'does not import'],
])('a bad %s names the cause and writes nothing', async (name, content, cause) => {
  const { path, code, err } = await importing({ [name]: content });
  expect([code, err, existsSync(path('out'))]).toEqual([1, expect.stringContaining(cause), false]);
});

test('a plan writes nothing, and survives the trip between processes', async () => {
  const path = scratch({ 'sheet.png': reds, 'a.json': atlas({ a: cell(3, { rotated: true }) }) });
  const plan = structuredClone(await planImport({ files: [path('a.json')], folder: path('out') }));
  expect(existsSync(path('out'))).toBe(false);
  expect(changesOf(plan).map(({ path }) => path)).toEqual([path('out/a-sheet.png'), path('out/a.xml')]);
});

test('a CSV changes only its columns, with --force, and needs no image', async () => {
  const before = strip('=a', ['0.10f', '0.2'], { inside: '<!-- hi --><Event Name="step"/>' });
  const path = scratch({ 'hero/deep/a.xml': before });
  const call = ['import', path('t.csv'), '--out', path('hero')];
  await keyreel('export', path('hero'), '--format', 'csv', '--out', path('t.csv'));
  expect(await keyreel(...call)).toMatchObject({
    code: 0,
    out: '',
    err: expect.stringContaining('not found'),
  });
  writeFileSync(path('t.csv'), readFileSync(path('t.csv'), 'utf8').replace('0.2', '0.5'));
  expect((await keyreel(...call)).code).toBe(1);
  await keyreel(...call, '--force');
  expect(readFileSync(path('hero/deep/a.xml'), 'utf8')).toBe(before.replace('0.2', '0.5'));
});

test('a CSV warns before it puts old rectangles back', async () => {
  const path = scratch({ 'a.xml': strip('a', [0.1]), 't.csv': 'File,X,Time\na.xml,40,0.1' });
  expect((await keyreel('import', path('t.csv'), '--out', path())).err).toMatch(
    /from before a relink[^]*--force/,
  );
});

test('importing again leaves alone a baked sheet that another animation needs', async () => {
  const { path } = await importing({ 'k.json': atlas({ a: cell(3, { rotated: true }) }) });
  writeFileSync(path('k.json'), atlas({ b: cell(5, { rotated: true }) }));
  await keyreel('import', path('k.json'), '--out', path('out'), '--force');
  expect((await shownIn(path('out'))).map(({ pictures }) => pictures)).toEqual([red(3), red(5)]);
});

test('a name of 70 emoji is whole in the file, and shortened for the file’s name', async () => {
  const name = '🐉'.repeat(70);
  const { path, code } = await importing({
    'a.json': atlas({ [`${name}a`]: cell(1), [`${name}b`]: cell(2) }),
  });
  expect([code, (await loadAnimation(path(`out/${'🐉'.repeat(59)}-2.xml`))).animation.name]).toEqual([
    0,
    `${name}b`,
  ]);
});
