import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { keyreel, scratch } from '../../cli/console.fixture';
import { loadAnimation } from '../../files/animations';
import { CORPUS } from '../corpus.fixture';
import { planImport } from '../import';
import { png, shownIn } from '../pictures.fixture';

/** Cell N is the pixel at x = N, and its red is N. */
const CELLS = png(16, 1, (x) => [x, 0, 0, 255]);
const cell = (x, more) => ({ frame: { x, y: 0, w: 1, h: 1 }, duration: 100, ...more });
const drawnLayer = (name, more) => ({ name, opacity: 255, blendMode: 'normal', ...more });

/** `idle 0-1, run 2-3` */
const tagsOf = (text) =>
  Array.from(text.matchAll(/([^,]+) (\d+)-(\d+)/g), ([, name, from, to]) => ({
    name: name.trim(),
    from: +from,
    to: +to,
  }));

/** A hash with a cell for each of the names, which `|` divides. A `.` at the end stands for `.aseprite`. */
function sheetOf(names, tags = '', meta = {}, more = () => {}) {
  const frames = names
    .split('|')
    .map((name, x) => `"${name.replace(/\.$/, '.aseprite')}": ${JSON.stringify(cell(x, more(x)))}`);
  const whole = {
    app: 'https://www.aseprite.org/',
    version: '1.3.7',
    image: 's.png',
    frameTags: tagsOf(tags),
    ...meta,
  };
  return `{"frames": {${frames}}, "meta": ${JSON.stringify(whole)}}`;
}

async function importing(json, files) {
  const path = scratch({ 'a.json': json, 's.png': CELLS, ...files });
  const { code, err } = await keyreel('import', path('a.json'), '--out', path('out'));
  const shown = code === 0 ? await shownIn(path('out')) : [];
  const redsOf = ({ pictures }) => pictures.map((picture) => parseInt(picture.slice(0, 2), 16));
  return {
    code,
    err,
    pictures: shown.flatMap(({ pictures }) => pictures),
    cells: shown.map((each) => `${each.name} ${redsOf(each)}`).join('; '),
    keyframesOf: async (name) => (await loadAnimation(path(`out/${name}.xml`))).animation.keyframes,
  };
}

describe('frames are found by their names', () => {
  test.each([
    ['an empty frame between tags', 'h 0.|h 1.|h 3.|h 4.', 'idle 0-1, run 3-4', 'idle 0,1; run 2,3'],
    ['an empty first frame', 'h 1.|h 2.|h 3.', 'idle 1-1, run 2-3', 'idle 0; run 1,2'],
    ['keys that JavaScript sorts', '08|09|10|11', 'idle 0-1, run 2-3', 'idle 0,1; run 2,3'],
    ['keys sorted as text', 'h 0.|h 1.|h 10.|h 2.', 'idle 0-2, run 10-10', 'idle 0,1,3; run 2'],
    ['numbers from 1', 'h_001|h_002|h_003', 'idle 0-1, run 2-2', 'idle 0,1; run 2'],
    ['names with no number', 'idle|idle|run', 'idle 0-1, run 2-2', 'idle 0,1; run 2'],
    ['a tag that ends in a digit', 'hit10|hit11|hit20', 'hit1 0-1, hit2 2-2', 'hit1 0,1; hit2 2'],
    ['a title that is also a tag', 'run 0.|run 1.|run 2.', 'idle 0-0, run 1-2', 'idle 0; run 1,2'],
    ['Split Tags', 'h #idle 0.|h #idle 1.|h #hit 2.', 'idle 1-2, hit 2 5-5', 'hit 2 2; idle 0,1'],
    ['Split Tags with keys that repeat', '0|1|0|1|2', 'idle 0-1, run 3-5', 'idle 0,1; run 2,3,4'],
    ['tags that share frames', 'a_0|a_1|b_0|b_1', 'a 0-1, b 1-2', 'a 0,1; b 1,3'],
    ['an outer tag that is listed twice', 'a 0|a 1|a 2|b 0|a 0|a 1|a 2', 'a 0-2, b 1-1', 'a 0,1,2; b 1'],
    ['an outer and an inner tag', 'up_a_0|up_a_1|up_b_0', 'up 0-2, a 0-1, b 2-2', 'a 0,1; b 2; up 0,1,2'],
    ['tags that are not listed', 'h #idle 0.|h #idle 1.|h #run 0.', '', 'idle 0,1; run 2'],
    ['such tags in another format', 'idle:0|idle:1|run:2', '', 'idle 0,1; run 2'],
    ['two sprites', 'h 0.|h 1.|s 0.|s 1.', 'walk 0-1, hop 0-1', 'hop 2,3; walk 0,1'],
    ['two sprites with one tag', 'h 0.|h 1.|s 0.|s 1.', 'walk 0-1, walk 0-1', 'h_walk 0,1; s_walk 2,3'],
    ['two sprites with no title', '0|1|0|1', 'walk 0-1, hop 0-1', 'hop 2,3; walk 0,1'],
    ['two sprites with no tags', 'h 0.|h 1.|s.', '', 'h 0,1; s 2'],
    ['one frame and a digit in the title', 'boss2.', 'idle 0-0', 'idle 0'],
    ['a longer Item Tagname', 'h #a 0.|h #a 1.|h #hit 1.', 'h-a 1-2, h-hit 1 4-4', 'h-a 0,1; h-hit 1 2'],
    ['a sprite that Windows copied', 'h (1) 0.|h (2) 0.', '', 'h (1) 0; h (2) 1'],
    ['sprites with brackets', 'h (red) 0.|h (blue) 0.', 'a 0-0, b 0-0', 'a 0; b 1'],
    [
      'a layer named as its sprite',
      'h 0.|s 0.',
      '',
      'h 0; s 1',
      { layers: ['h', 's'].map((name) => drawnLayer(name)) },
    ],
    ['tags that cover each sprite', 'h 0.|h 1.|s 0.|s 1.|s 2.', 'a 0-1, b 0-0, c 1-2', 'a 0,1; b 2; c 3,4'],
    [
      'three such sprites',
      'h 0.|h 1.|s 0.|s 1.|t 0.|t 1.|t 2.',
      'a 0-0, b 1-1, c 0-1, d 0-0, e 1-2',
      'a 0; b 1; c 2,3; d 4; e 5,6',
    ],
    ['stills that end in a digit', 'coin1.|coin2.', '', 'coin1 0; coin2 1'],
    ['such stills among others', 'gem0.|gem1.|key.', '', 'gem0 0; gem1 1; key 2'],
    ['such stills with tags', 'foe0.|foe1.', 'a 0-0, b 0-0', 'a 0; b 1'],
    ['such stills with a space', 'foe 1.|foe 2.', 'a 0-0, b 0-0', 'a 0; b 1'],
    ['a number straight after the title', 'h0.|h1.', '', 'a 0,1'],
    ['such a number from 1 in a tag', 'h1.|h2.', 'run 0-1', 'run 0,1'],
    ['a title in the tag', 'h 0.|h 1.|s 0.|s 1.', 's-hop 0-1', 'h 0,1; s-hop 2,3'],
    ['tags that a script counted', 'x_0|x_1|y_0|y_1', 'idle 0-1, run 2-3', 'idle 0,1; run 2,3'],
  ])('with %s', async (_, names, tags, cells, meta = {}) => {
    expect(await importing(sheetOf(names, tags, meta))).toMatchObject({ cells, err: '' });
  });

  test.each([
    [
      'h 0.|h 2.|h 3.',
      'idle 0-2, run 3-3',
      'idle 0,1; run 2',
      /Some frames of “idle” are missing.*Ignore Empty/,
    ],
    ['h 0.|h 2.', '', 'a 0,1', /Some frames of “a” are missing/],
    ['h #run 0.|h #run 1.', 'idle 0-1, run 2-3', 'run 0,1', /left out: idle/],
    ['h 0.|h 1.', 'idle 0-1, run 2-3', 'idle 0,1', /--frame-range[^]*left out: run/],
    ['h 1.|h 2.', 'idle 0-1', 'idle 0,1', /Frame 1 is used as the first/],
    ['h 5.|h 6.', 'idle 0-1', 'idle 0,1', /Frame 5 is used as the first/],
    ['h_0|h_1|h_3|h_4', 'idle 0-1, run 2-3', 'a 3; idle 0,1; run 2', /Some frames of “run” are missing/],
    ['h 0.|h 1.|s 0.|s 1.', 'a 0-1, b 0-0, c 1-1', 'a 0,1; b 2; c 3', /--tagname-format/],
    ['h 0.|s 0.|s 1.', 'a 0-0, b 1-1', 'a 1; b 2; h 0', /--tagname-format/],
    ['h 0.|s 0.|s 2.', 'walk 1-2', 'h 0; s 1; walk 2', /--tagname-format/],
  ])('%s with the tags “%s” warns', async (names, tags, cells, warning) => {
    expect(await importing(sheetOf(names, tags))).toMatchObject({
      cells,
      err: expect.stringMatching(warning),
    });
  });

  test.each([
    ['h 0.|h 1.|s 0.|s 1.', 'walk 0-1', '--tagname-format'],
    ['h 0.|h 1.|s 0.|s 1.', 'a 0-0, b 1-1', '--tagname-format'],
    ['0|1|0|1', '', 'Item Filename'],
    ['0|1|2|0', 'walk 0-3, blink 1-1', 'Item Filename'],
    ['h_1|h_2|h_4', 'idle 0-4', 'Ignore Empty'],
    ['0|1|2', 'idle 0-1, run 2-4', '--frame-range'],
  ])('%s with the tags “%s” is refused with %s', async (names, tags, option) => {
    expect(await importing(sheetOf(names, tags))).toMatchObject({
      code: 1,
      err: expect.stringContaining(option),
    });
  });

  test.each([
    ['1.2.25-x64', 'idle 0-1, run 2-3'],
    ['1.3-beta7', 'idle 0-1, run 2-3'],
    ['1.2.40', 'idle 0-1, run 3-4'],
    ['1.3-rc4-x64', 'idle 0-1, run 3-4'],
  ])('version %s lists the tags around an empty frame as %s', async (version, tags) => {
    expect((await importing(sheetOf('h 0.|h 1.|h 3.|h 4.', tags, { version }))).cells).toBe(
      'idle 0,1; run 2,3',
    );
  });
});

describe.each([undefined, 'https://www.aseprite.org/'])('a script’s file with the app %s', (app) => {
  test.each([
    'a1|a2|b1|b2',
    'a1|a2|a3|b1',
    'f10|f20|f30|f40',
    'f0|f10|f20|f30',
    'f3|f2|f1|f0',
    'hero 5.png|hero 6.png|hero 7.png|hero 8.png',
    'a 1.png|a 2.png|b 1.png|b 2.png',
    'r0c0|r0c1|r1c0|r1c1',
    '0_0|16_0|0_16|16_16',
    '9f3a|07bc|e410|5d2e',
    'IMG_2041|IMG_2044|IMG_2050|IMG_2051',
    'stand|step1|step2|fall',
    'idle_10|idle_20|run_10|run_20',
    'x_idle_1|x_idle_2|y_run_1|y_run_2',
    'idle_1|idle_2|dash_1|dash_2',
    'idle_1|idle_2|idle_3|idle_4',
    'run_a|run_b|run_c|run_d',
  ])('has the frames %s counted as they come', async (names) => {
    const read = (tags) => importing(sheetOf(names, tags, { app }));
    expect(await read('idle 0-1, run 2-3')).toMatchObject({ cells: 'idle 0,1; run 2,3', err: '' });
    expect(await read('all 0-3')).toMatchObject({ cells: 'all 0,1,2,3', err: '' });
    expect(await read('all 0-3, end 2-3')).toMatchObject({ cells: 'all 0,1,2,3; end 2,3', err: '' });
  });
});

test.each([
  ['f0|f2|f4|f6', 'idle 0-1, run 2-3', 'idle 0,1; run 2,3'],
  ['a1|a2|b1|b2', 'run 2-3, idle 0-1', 'idle 0,1; run 2,3'],
  ['f10|f20|f30|f40', 'idle 0-1, run 2-2', 'a 3; idle 0,1; run 2'],
  ['x (red)|x (blue)', 'idle 0-1', 'idle 0,1'],
  ['08|09|10|11', 'idle 0-1, run 2-3', 'idle 0,1; run 2,3'],
  ['f10|f11|f8|f9', 'idle 0-1, run 2-3', 'idle 2,3; run 0,1'],
  ['idle_0|run_0|run_1', 'run 0-1, idle 2-2', 'idle 0; run 1,2'],
])('with no app, %s and the tags “%s” give %s', async (names, tags, cells) => {
  expect((await importing(sheetOf(names, tags, { app: undefined }))).cells).toBe(cells);
});

describe('Split Layers', () => {
  const SHADED = { 's.png': png(2, 1, (x) => (x ? [128, 128, 128, 255] : [255, 200, 0, 255])) };
  const pictureOf = async (names, layers, meta) =>
    (await importing(sheetOf(names, 'a 0-0', { layers, ...meta }), SHADED)).pictures;

  test.each([
    ['no list', [], '808080ff'],
    ['the listed order', [drawnLayer('Shade'), drawnLayer('Body')], 'ffc800ff'],
    ['a blend mode', [drawnLayer('Body'), drawnLayer('Shade', { blendMode: 'multiply' })], '806400ff'],
    [
      'an opacity, which the pixels have',
      [drawnLayer('Body'), drawnLayer('Shade', { opacity: 9 })],
      '808080ff',
    ],
    ['a z-index', [drawnLayer('Body', { cels: [{ frame: 0, zIndex: 1 }] }), drawnLayer('Shade')], 'ffc800ff'],
  ])('draws a frame with %s', async (_, layers, picture) => {
    expect(await pictureOf('h (Body) 0.|h (Shade) 0.', layers)).toEqual([picture]);
  });

  test('layers of one name in two groups are taken in turn, and refused if one is left out', async () => {
    const twins = [
      drawnLayer('Arm', { group: 'L' }),
      drawnLayer('Arm', { group: 'R', blendMode: 'multiply' }),
    ];
    const layers = [{ name: 'L' }, twins[0], { name: 'R' }, twins[1], drawnLayer('Hat')];
    expect(await pictureOf('h (Arm) 0.|h (Arm) 0.', layers)).toEqual(['806400ff']);
    expect((await importing(sheetOf('h (Arm) 0.|h (Hat) 0.', '', { layers }))).err).toContain('named “Arm”');
  });

  test('a sprite of one frame keeps the digit of its title, and is not as long as it has layers', async () => {
    const stills = 'foe1 (x).|foe1 (y).|foe2 (x).|foe2 (y).';
    expect((await importing(sheetOf(stills))).cells).toBe('foe1 1; foe2 3');
    const { cells, err } = await importing(sheetOf('c (x).|c (y).|h (x) 0.|h (x) 1.', 'a 0-1'));
    expect([cells, err.includes('warning')]).toEqual(['a 2,3; c 1', false]);
  });

  test('LibreSprite’s tags, which come again for each layer, count once', async () => {
    const meta = { app: 'https://github.com/LibreSprite/LibreSprite/', frameTags: tagsOf('a 0-0, a 0-0') };
    expect(await pictureOf('h (Body) 0.|h (Shade) 0.', [], meta)).toEqual(['808080ff']);
  });
});

test('Split Grid’s cells make their frame again, or are the frames of a sprite that has only one', async () => {
  const onGrid = (x) => ({ spriteSourceSize: { x: x % 2, y: 0, w: 1, h: 1 }, sourceSize: { w: 1, h: 1 } });
  expect((await importing(sheetOf('h 0.|h 0.|h 1.|h 1.', '', {}, onGrid))).pictures).toEqual([
    '000000ff010000ff',
    '020000ff030000ff',
  ]);
  expect((await importing(sheetOf('h.|h.', '', {}, onGrid))).cells).toBe('a 0,1');
});

test('each sprite gets its own slices, and one that could be either’s is named', async () => {
  const slice = (name, x) => ({
    name,
    keys: [{ frame: 0, bounds: { x, y: 0, w: 1, h: 1 }, pivot: { x: 1, y: 1 } }],
  });
  const slices = [slice('hit', 1), slice('sword', 2), slice('hit', 3)];
  const { keyframesOf, err } = await importing(sheetOf('h 0.|s 0.', '', { slices }));
  expect(await keyframesOf('h')).toMatchObject([{ boxes: [{ name: 'hit', x: 1 }], pivot: { x: 2, y: 1 } }]);
  expect(await keyframesOf('s')).toMatchObject([{ boxes: [{ name: 'hit', x: 3 }], pivot: { x: 4, y: 1 } }]);
  expect(err).toContain('left out: sword');
});

test('marks that Keyreel wrote on a frame are taken from there, and not again from the slices', async () => {
  const box = { name: 'hit', x: 0, y: 0, width: 1, height: 1 };
  const keyreel = { boxes: [box], events: [{ name: 'step', value: '2' }], moveX: 3 };
  const slices = [{ name: 'hit', keys: [{ frame: 0, bounds: { x: 0, y: 0, w: 1, h: 1 } }] }];
  const { keyframesOf } = await importing(
    sheetOf('0', 'a 0-0', { app: 'Keyreel', slices }, () => ({ keyreel })),
  );
  expect(await keyframesOf('a')).toMatchObject([keyreel]);
});

describe('TexturePacker', () => {
  const pack = (frames, image, related, more) =>
    JSON.stringify({ frames, ...more, meta: { image, related_multi_packs: [related] } });
  const other = {
    'b.json': pack({ run2: cell(0), far: cell(0) }, 'b.png', 'a.json'),
    'b.png': png(1, 1, () => [9, 0, 0, 255]),
  };

  test('a multipack’s animation is gathered from the related files', async () => {
    const frames = { run1: cell(1), run3: cell(3) };
    const animations = { hop: ['run3', 'run2', 'run1'] };
    expect((await importing(pack(frames, 's.png', 'b.json'), other)).cells).toBe('run 1,9,3');
    expect((await importing(pack(frames, 's.png', 'b.json', { animations }), other)).cells).toBe('hop 3,9,1');
    expect((await importing(pack(frames, 's.png', 'b.json'))).err).toContain(
      'More frames of this atlas are in “b.json”',
    );
  });

  test('polygons warn', async () => {
    const json = JSON.stringify({
      frames: { a: cell(1, { triangles: [[0, 1, 2]] }) },
      meta: { image: 's.png' },
    });
    expect((await importing(json)).err).toContain('Trim mode');
  });
});

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const still = { name: 's', keys: [{ frame: 0, bounds: { x: 0, y: 0, w: 1, h: 1 } }] };
const huge = () => ({ sourceSize: { w: 16_000, h: 16_000 } });

test.each([
  [
    'slices on every frame',
    sheetOf(many(1000, String).join('|'), '', { slices: many(1000, () => still) }),
    'boxes',
  ],
  [
    'slices in every tag',
    sheetOf(many(1000, (n) => `h #t${n}x 0.`).join('|'), '', { slices: many(1000, () => still) }),
    'boxes',
  ],
  [
    'thousands of tags that any sprite could have',
    sheetOf(many(3000, (n) => `h${n}x 0.`).join('|'), many(2000, (n) => `t${n}y 0-0`).join()),
    '--tagname-format',
  ],
  ['a long tag', sheetOf('0', 'a 0-2000000000'), 'keyframes'],
  ['a far frame', sheetOf('h 0.|h 2000000000.'), 'keyframes'],
  ['huge layers', sheetOf('h (a) 0.|h (b) 0.', '', {}, huge), 'pixels'],
  ['a huge place', sheetOf('h (a) 0.|h (b) 0.', '', {}, () => cell(1e39)), 'too large'],
  ['an endless time', sheetOf('h 0.').replace(':100', ':1e999'), 'duration'],
])('a file with %s is refused', async (_, json, cause) => {
  expect(await importing(json)).toMatchObject({ code: 1, err: expect.stringContaining(cause) });
});

test.skipIf(!CORPUS)('real exports have every tag, and no frame is in doubt', async () => {
  const folder = join(CORPUS, 'formats/aseprite-json');
  const counts = {};
  for (const name of readdirSync(folder, { recursive: true }).filter((each) => each.endsWith('.json'))) {
    const { animations, warnings } = await planImport({ files: [join(folder, name)], folder: scratch()() });
    counts[name.split(/[\\/]/)[0]] = animations.length;
    expect(warnings.map(({ cause }) => cause.key).join(), name).not.toMatch(
      /missingFrames|frameRange|countsFrom|emptyTags/,
    );
  }
  expect(counts).toMatchObject({ 'flixel-player': 18, 'trimmed-tank': 2 });
});
