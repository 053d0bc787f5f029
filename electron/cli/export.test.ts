import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { frameDataOf } from '#shared/formats/frame-data';
import { loadAnimation } from '../files/animations';
import { loadPixels } from '../files/pixels';
import { markedCharacter, SLASH, SLASH_DATA } from '../jobs/export-marks.fixture';
import { png, shown, shownIn, strip } from '../jobs/pictures.fixture';
import { keyreel, scratch } from './console.fixture';

const inside = '<Box Name="hit" X="1" Y="1" Width="2" Height="2"/><Event Name="step"/>';

async function exporting(format, flags = [], files = {}) {
  const path = scratch({
    'hero/sheet.png': png(12, 4),
    'hero/a.xml': strip('a', [0.1, 0.25, 0.1], { inside }),
    'hero/b.xml': strip('b', [0.05], { loop: false }),
    ...files,
  });
  return {
    path,
    ...(await keyreel('export', path('hero'), '--format', format, '--out', path('out'), ...flags)),
  };
}

test.each([
  ['aseprite', 'hero.json', {}, /^$/],
  ['godot4', 'hero.tres', {}, /^$/],
  ['starling', 'hero.xml', { times: expect.anything(), loop: true }, /cannot store events/],
])('%s comes back as it went, and lists what it lost', async (format, file, lost, warnings) => {
  const { path, err } = await exporting(format, ['--extrude', '1']);
  expect(err).toMatch(warnings);
  await keyreel('import', path(`out/${file}`), '--out', path('back'));
  expect(await shownIn(path('back'))).toEqual(
    (await shownIn(path('hero'))).map((each) => ({ ...each, ...lost })),
  );
});

test('a packed sheet stores identical frames once, and scales boxes', async () => {
  const { path, err } = await exporting('sheet', ['--scale', '2', '--extrude', '1'], {
    'hero/sheet.png': png(12, 4, (x, y) => [x % 4, y, 0, 255]),
  });
  expect(err).toBe('');
  const sheet = await loadPixels(path('out/hero.png'));
  expect([sheet.width, sheet.height, ...sheet.data.slice(-4)]).toEqual([10, 10, 3, 3, 0, 255]);
  const [frame] = (await loadAnimation(path('out/a.xml'))).animation.keyframes;
  expect(frame).toMatchObject({
    x: 1,
    y: 1,
    width: 8,
    boxes: [{ x: 2, width: 4 }],
    events: [{ name: 'step' }],
  });
});

test('the colour key gives way to the background', async () => {
  const keyed = strip('b', [0.1]).replace('Loop', 'ColorKey="#0000c8" Loop');
  const { path } = await exporting('png', ['--background', '#f00'], { 'hero/b.xml': keyed });
  expect([...(await loadPixels(path('out/b_0001.png'))).data.slice(0, 8)]).toEqual([
    255, 0, 0, 255, 5, 0, 200, 255,
  ]);
});

test('a GIF of too many colours says so', async () => {
  const wide = strip('a', [0.1]).replace('SizeX="4"', 'SizeX="100"');
  const { err } = await exporting('gif', [], {
    'hero/a.xml': wide,
    'hero/sheet.png': png(100, 4, (x, y) => [x, y * 60, 0, 255]),
  });
  expect(err).toContain('255 colours');
});

test('one file that cannot be written stops them all', async () => {
  const { path, code } = await exporting('gif', ['--force'], { 'out/b.gif/keep': '' });
  expect([code, readdirSync(path('out'))]).toEqual([1, ['b.gif']]);
});

test('files are replaced only with --force, and the documents never', async () => {
  const { path, code } = await exporting('gif', [], { 'out/b.gif': 'mine' });
  expect([code, readFileSync(path('out/b.gif'), 'utf8')]).toEqual([1, 'mine']);
  const before = await shown(path('hero/a.xml'));
  expect(
    (await keyreel('export', path('hero'), '--format', 'sheet', '--out', path('hero'), '--force')).code,
  ).toBe(1);
  expect(await shown(path('hero/a.xml'))).toEqual(before);
});

test('an unknown format is a wrong call', async () => {
  expect((await exporting('mp4')).code).toBe(2);
});

test('frames past the new end are removed, and files that only look like frames are named', async () => {
  const { path } = await exporting('png', [], { 'out/a_2024.png': 'mine', 'out/a_b_0002.png': 'mine' });
  writeFileSync(path('hero/a.xml'), strip('a', [0.1]));
  const { err } = await keyreel(
    'export',
    path('hero/a.xml'),
    '--format',
    'png',
    '--out',
    path('out'),
    '--force',
  );
  expect(readdirSync(path('out'))).toEqual(['a_0001.png', 'a_2024.png', 'a_b_0002.png', 'b_0001.png']);
  expect(err).toMatch(/a_0002.png: removed[^]*a_0003.png: removed[^]*a_2024.png is named like a frame/);
});

test.each([[[]], [['--force']]])('with %j, a first export removes nothing', async (flags) => {
  const { path, code, err } = await exporting('png', flags, { 'out/a_0004.png': 'mine' });
  expect([code, readFileSync(path('out/a_0004.png'), 'utf8')]).toEqual([0, 'mine']);
  expect(err).toContain('a_0004.png is named like a frame');
});

test('not even --force replaces the sheet of another animation', async () => {
  const { path } = await exporting('sheet');
  const before = await shown(path('out/b.xml'));
  writeFileSync(path('hero/c.xml'), strip('c', [0.1]));
  const again = (format) =>
    keyreel(
      'export',
      path('hero/a.xml'),
      path('hero/c.xml'),
      '--format',
      format,
      '--out',
      path('out'),
      '--force',
    );
  expect(await again('sheet')).toMatchObject({
    out: expect.stringContaining('hero-2.png'),
    err: `warning: hero.png is the sheet of ${path('out/b.xml')}, so the new sheet is hero-2.png.\n`,
  });
  expect(await again('godot4')).toMatchObject({
    code: 1,
    err: expect.stringContaining(`is the sheet of ${path('out/b.xml')}`),
  });
  expect(await shown(path('out/b.xml'))).toEqual(before);
});

const onOwnSheet = (folder) => ({
  [`${folder}/${folder}.png`]: png(12, 4),
  [`${folder}/a.xml`]: strip('a', [0.1]).replace('sheet.png', `${folder}.png`),
  [`${folder}/b.xml`]: strip('b', [0.1, 0.1]).replace('sheet.png', `${folder}.png`),
});

test.each([
  ['aseprite', 'json'],
  ['starling', 'xml'],
  ['godot3', 'tres'],
  ['godot4', 'tres'],
])(
  '%s goes beside the character under a name of its own, and never over its sheet',
  async (format, extension) => {
    const path = scratch(onOwnSheet('hero'));
    const beside = (...flags) =>
      keyreel('export', path('hero'), '--format', format, '--out', path('hero'), ...flags);
    for (const flags of [[], ['--name', 'hero', '--force']])
      expect(await beside(...flags)).toMatchObject({
        code: 1,
        err: expect.stringMatching(/hero.png: .*--name/),
      });
    expect(readFileSync(path('hero/hero.png'))).toEqual(png(12, 4));

    const data = path(`hero/용사 1.5.${extension}`);
    expect((await beside('--name', '용사 1.5.png')).out).toBe(`${path('hero/용사 1.5.png')}\n${data}\n`);
    await keyreel('import', data, '--out', path('back'));
    expect((await shown(path('back/b.xml'))).pictures).toEqual((await shown(path('hero/b.xml'))).pictures);
  },
);

test('{name} lets each character of a tree keep its own', async () => {
  const path = scratch({ ...onOwnSheet('hero'), ...onOwnSheet('slime') });
  const { out } = await keyreel(
    'export',
    path(''),
    '--format',
    'godot4',
    '--name',
    '{name}-2d',
    '--out',
    path(''),
  );
  expect(out.trim().split('\n')).toEqual(
    ['hero/hero-2d.png', 'hero/hero-2d.tres', 'slime/slime-2d.png', 'slime/slime-2d.tres'].map((file) =>
      path(file),
    ),
  );
});

test('Animation XML keeps its files’ names, on the sheet that was named', async () => {
  const { path } = await exporting('sheet', ['--name', 'all']);
  expect(readdirSync(path('out'))).toEqual(['a.xml', 'all.png', 'b.xml']);
  expect(await shownIn(path('out'))).toEqual(await shownIn(path('hero')));
});

test.each([
  ['godot4', '../up', 'Try “_up”'],
  ['godot4', 'con', 'Try “_con”'],
  ['godot4', '', 'cannot have this name'],
  ['gif', 'walk', 'packs a sheet'],
])('for %s, the name "%s" is a wrong call', async (format, name, cause) => {
  expect(await exporting(format, ['--name', name])).toMatchObject({
    code: 2,
    err: expect.stringContaining(cause),
  });
});

test.each(['aseprite', 'godot3', 'godot4'])('%s has no data for animations with no marks', async (format) => {
  const { out } = await exporting(format, [], { 'hero/a.xml': strip('a', [0.1, 0.2]) });
  expect(readFileSync(out.trim().split('\n')[1], 'utf8')).not.toMatch(/keyreel|pivot/);
});

test('Godot 4 gets a dictionary a frame as metadata, scaled as the pictures are', async () => {
  const { path } = await exporting('godot4', ['--scale', '1.5']);
  const marks =
    '{"boxes": [{"name": "hit", "x": 1.5, "y": 1.5, "width": 3.0, "height": 3.0}], "events": [{"name": "step", "value": ""}]}';
  expect(readFileSync(path('out/hero.tres'), 'utf8').split('}]\nmetadata/keyreel = ')[1]).toBe(
    `{\n"a": [\n${marks},\n${marks},\n${marks}\n],\n"b": [\n{}\n]\n}\n`,
  );
});

test('the marks in a Godot 4 export come back by import', async () => {
  const path = scratch(markedCharacter('hero'));
  await keyreel('export', path('hero'), '--format', 'godot4', '--scale', '2', '--out', path('out'));
  const { out } = await keyreel('import', path('out/hero.tres'), '--out', path('back'));
  const loaded = await Promise.all(out.match(/.*\.xml$/gm).map((file) => loadAnimation(file)));
  const { animation } = loaded.find((file) => file.animation.name === SLASH);
  expect(animation.keyframes.map(frameDataOf)).toEqual(SLASH_DATA);
});
