import { build, buildBinary } from 'plist';
import { expect, test } from 'vitest';
import { expectMutationsHandled } from '../mutations.fixture';
import { png } from '../pictures.fixture';
import { clear, drawnAs, expectRefusal, importing, pictureOf, red, someAtlases } from './atlases.fixture';

const pair = (a, b) => `{${a},${b}}`;
const sizeOf = ({ width, height }) => pair(width, height);
const rectOf = (place, size = place) => pair(pair(place.x, place.y), sizeOf(size));
const offsetOf = ({ art, full }) => [
  art.x + art.width / 2 - full.width / 2,
  full.height / 2 - (art.y + art.height / 2),
];

const format1 = (sprite) => ({
  frame: rectOf(sprite.at, sprite.art),
  offset: pair(...offsetOf(sprite)),
  sourceSize: sizeOf(sprite.full),
});

const WRITERS = [
  (sprite) => ({
    ...sprite.at,
    offsetX: offsetOf(sprite)[0],
    offsetY: offsetOf(sprite)[1],
    originalWidth: sprite.full.width,
    originalHeight: sprite.full.height,
  }),
  format1,
  (sprite) => ({
    ...format1(sprite),
    offset: pair(...offsetOf(sprite).map(Math.trunc)),
    rotated: sprite.turn > 0,
    sourceColorRect: rectOf(sprite.art),
  }),
  (sprite) => ({
    aliases: [],
    anchor: '{0.5,0.25}',
    spriteOffset: pair(...offsetOf(sprite)),
    spriteSize: sizeOf(sprite.art),
    spriteSourceSize: sizeOf(sprite.full),
    textureRect: rectOf(sprite.at, sprite.art),
    textureRotated: sprite.turn > 0,
  }),
];

const nameOf = ({ name, index }) => `${name}_${index}.png`;
const sheet = (frames, metadata) => ({
  frames,
  metadata: { format: 2, textureFileName: 'sheet.png', ...metadata },
});
const sheetOf = (sprites, format, metadata) =>
  sheet(Object.fromEntries(sprites.map((each) => [nameOf(each), WRITERS[format](each)])), {
    format,
    ...metadata,
  });
const cell = (x, more) => ({ frame: `{{${x}, 0}, {1, 1}}`, ...more });
const list = (animations, spritesheets = ['cells.plist']) =>
  build({ animations, properties: { format: 2, spritesheets } });
const CELLS = build(sheet({ one: cell(1), two: cell(2) }));

const [UPRIGHT, TURNED] = [someAtlases(), someAtlases({ turns: [0, 90] })];

test.each([
  [0, build],
  [1, build],
  [2, build],
  [3, build],
  [3, buildBinary],
])('random frames in format %i come back as they were drawn, %#', async (format, write) => {
  const pivotOf = ({ full }) => (format === 3 ? { x: full.width / 2, y: full.height * 0.75 } : undefined);
  for (const { sprites, images } of format < 2 ? UPRIGHT : TURNED) {
    const { animations } = await importing({
      'a.plist': write(sheetOf(sprites, format)),
      'sheet.png': images[0],
    });
    expect(animations).toEqual(drawnAs(sprites, pivotOf));
  }
});

test.each(someAtlases({ turns: [0, 90], pages: 2 }))(
  'random animations on two sheets keep their order and times, %#',
  async ({ sprites, images }) => {
    const played = sprites.filter(({ name }) => name === sprites[0].name);
    const frames = played.map((each) => ({ spriteframe: nameOf(each), delayUnits: 1 + (each.id % 3) / 2 }));
    const pageOf = (page) =>
      build(
        sheetOf(
          sprites.filter((each) => each.page === page),
          2,
          { textureFileName: `${page}.png` },
        ),
      );
    const { animations } = await importing({
      'res/list/a.plist': list({ move: { delayPerUnit: 0.25, frames } }, ['art/0.plist', 'gone/1.plist']),
      'res/art/0.plist': pageOf(0),
      'res/art/0.png': images[0],
      'res/list/1.plist': pageOf(1),
      'res/list/1.png': images[1],
    });
    expect(animations.move.pictures).toEqual(played.map(pictureOf));
    expect(animations.move.times).toEqual(frames.map(({ delayUnits }) => delayUnits / 4));
  },
);

test.each([
  ['sheet', build(sheetOf(TURNED[0].sprites.slice(0, 3), 3))],
  ['binary sheet', buildBinary(sheetOf(TURNED[0].sprites.slice(0, 3), 2))],
  ['list', list({ a: { delayPerUnit: 0.2, loops: 1, frames: [{ spriteframe: 'one', delayUnits: 2 }] } })],
])('a damaged %s is sound or refused', (_, content) =>
  expectMutationsHandled(
    { 'a.plist': content, 'cells.plist': CELLS, 'sheet.png': TURNED[0].images[0] },
    { runs: 80 },
  ),
);

test('a sheet with no metadata is in format 0, on the PNG of its own name', async () => {
  const frames = { a: { x: 1, y: 0, width: 1, height: 1, originalWidth: -3, originalHeight: -1 } };
  const { animations, err } = await importing({ 'sheet.plist': build({ frames }) });
  expect(animations.a.pictures).toEqual([clear() + red(1) + clear()]);
  expect(err).not.toContain('not found');
});

test.each([0, 1, 2, 3])('format %i is known by its keys where the sheet does not give it', async (format) => {
  const [{ sprites, images }] = format < 2 ? UPRIGHT : TURNED;
  const files = (plist) => ({ 'sheet.plist': build(plist), 'sheet.png': images[0] });
  const whole = sheetOf(sprites, format);
  const { animations } = await importing(files({ frames: whole.frames }));
  expect(Object.values(animations).flatMap(({ pictures }) => pictures)).toHaveLength(sprites.length);
  expect(animations).toEqual((await importing(files(whole))).animations);
});

test('an alias is a frame', async () => {
  const frames = { a1: cell(1, { aliases: ['a3', 'a2'] }), a2: cell(2) };
  expect((await importing({ 'a.plist': build(sheet(frames)) })).animations.a.pictures).toEqual([
    red(1),
    red(2),
    red(1),
  ]);
});

test('the real name of the texture wins over the one without its suffix', async () => {
  const { animations } = await importing({
    'a.plist': build(sheet({ a: cell(0) }, { realTextureFileName: 'sheet-hd.png' })),
    'sheet-hd.png': png(1, 1, () => [9, 0, 0, 255]),
  });
  expect(animations.a.pictures).toEqual([red(9)]);
});

test('a PNG stands in for a PVR of the same name', async () => {
  const { animations, err } = await importing({
    'a.plist': build(sheet({ a: cell(3) }, { textureFileName: 'sheet.pvr.ccz' })),
    'sheet.pvr.ccz': 'CCZ!',
  });
  expect([animations.a.pictures, err]).toEqual([[red(3)], expect.stringContaining('so sheet.png is used')]);
});

test('premultiplied colours are restored', async () => {
  const { animations } = await importing({
    'a.plist': build(sheet({ a: cell(0) }, { premultiplyAlpha: true })),
    'sheet.png': png(1, 1, () => [51, 17, 0, 51]),
  });
  expect(animations.a.pictures).toEqual(['ff550033']);
});

const polygon = (verticesUV, triangles, size = '{3,3}') => ({
  textureRect: pair('{1,0}', size),
  verticesUV,
  triangles,
});

test('polygons that share a rectangle each keep only their own pixels', async () => {
  const frames = {
    bend: polygon('1 0 2 0 2 2 4 2 4 3 1 3', '0 1 2 0 2 5 2 3 4 2 4 5'),
    block: polygon('2 0 4 0 4 2 2 2', '0 1 2 0 2 3'),
  };
  const { animations } = await importing({
    'a.plist': build(sheet(frames, { format: 3 })),
    'sheet.png': png(4, 3, (x) => [x, 0, 0, 255]),
  });
  expect(animations.bend.pictures).toEqual([(red(1) + clear(2)).repeat(2) + red(1, 2, 3)]);
  expect(animations.block.pictures).toEqual([(clear() + red(2, 3)).repeat(2) + clear(3)]);
});

test('a list of format 1 has one delay and loops', async () => {
  const { animations } = await importing({
    'a.plist': list({ a: { delay: 0.5, frames: ['two', 'one'] } }),
    'cells.plist': CELLS,
  });
  expect(animations.a).toMatchObject({ loop: true, times: [0.5, 0.5], pictures: [red(2), red(1)] });
});

test.each([
  [1, false, ''],
  [3, true, expect.stringContaining('plays 3 times')],
  [-1, true, ''],
  [4294967295, true, ''],
])('with loops %i, Loop is %s, and notifications are events', async (loops, loop, warning) => {
  const frames = [{ spriteframe: 'one', delayUnits: 1, notification: { step: 'left', hit: true } }];
  const { animations, err } = await importing({
    'a.plist': list({ a: { delayPerUnit: 1, loops, frames } }),
    'cells.plist': CELLS,
  });
  expect([animations.a.loop, err]).toEqual([loop, warning]);
  expect(animations.a.keyframes[0].events).toMatchObject([
    { name: 'step', value: 'left' },
    { name: 'hit', value: 'true' },
  ]);
});

/** Each of 40 arrays holds the next one twice. */
function doublingList() {
  const arrays = Array.from({ length: 40 }, (_, index) => [0xa2, index + 1, index + 1]);
  const offsets = Array.from({ length: 41 }, (_, index) => 8 + 3 * index);
  const trailer = Buffer.alloc(32);
  Object.assign(trailer, { 6: 1, 7: 1, 15: offsets.length, 31: offsets.at(-1) + 1 });
  return Buffer.from([...Buffer.from('bplist00'), ...arrays.flat(), 0x09, ...offsets, ...trailer]);
}

test.each([
  ['a particle effect', build({ maxParticles: 10, textureFileName: 'fire.png' }), 'particle effect'],
  ['an Info.plist', build({ CFBundleName: 'Game' }), 'not a Cocos'],
  ['a PVR', build(sheet({ a: cell(0) }, { textureFileName: 'gone.pvr.ccz' })), 'Texture format to PNG'],
  ['Latin-1 text', Buffer.from(build(sheet({ é: cell(0) })), 'latin1'), 'UTF-8'],
  ['a later format', build(sheet({ a: cell(0) }, { format: 4 })), 'metadata.format'],
  ['a short rectangle', build(sheet({ a: { frame: '{{0,0},{1,}}' } })), 'frames.a.frame'],
  ['a triangle with no corner', build(sheet({ a: polygon('0 0', '0 0 1') }, { format: 3 })), 'triangles'],
  ['a list with no sheets', build({ animations: { a: { delay: 1, frames: ['one'] } } }), 'spritesheets'],
  ['a list with a missing sheet', list({}, ['gone.plist']), '“gone.plist” was not found'],
  ['a list with an unknown frame', list({ a: { frames: ['three'] } }), '“three”'],
  ['deep nesting', `<plist>${'<array>'.repeat(100)}${'</array>'.repeat(100)}</plist>`, 'nested deeper'],
  [
    'a mesh of too many corners',
    build(sheet({ a: polygon('0 0', '0 '.repeat(1_000_001)) }, { format: 3 })),
    'elements',
  ],
  ['a binary list that doubles itself', doublingList(), 'limit'],
  [
    'a mesh that is too much work',
    build(sheet({ a: polygon('0 0 1 9000 0 9000', '0 1 2 '.repeat(3000), '{1,9000}') }, { format: 3 })),
    'limit',
  ],
])('%s is refused', (_, content, cause) =>
  expectRefusal({ 'a.plist': content, 'cells.plist': CELLS }, cause),
);
