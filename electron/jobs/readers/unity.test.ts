import { expect, test } from 'vitest';
import { expectMutationsHandled } from '../mutations.fixture';
import { png } from '../pictures.fixture';
import { clear, drawnAs, expectRefusal, importing, red, someAtlases } from './atlases.fixture';

const sprite = (
  name,
  { x, y = 0, width = 1, height = 1 },
  { alignment = 0, pivot = '{x: 0, y: 0}', outline = '[]' } = {},
) => `
    - serializedVersion: 2
      name: ${name}
      rect:
        serializedVersion: 2
        x: ${x}
        y: ${y}
        width: ${width}
        height: ${height}
      alignment: ${alignment}
      pivot: ${pivot}
      outline: ${outline}
      indices: `;

const meta = (sprites, { mode = 2, mesh = 1 } = {}) => `fileFormatVersion: 2
guid: 0123456789e012345678901234567890
TextureImporter:
  serializedVersion: 13
  maxTextureSize: 32
  spriteMode: ${mode}
  spriteMeshType: ${mesh}
  alignment: 7
  spritePivot: {x: .5, y: .5}
  spriteSheet:
    sprites:${sprites.join('') || ' []'}
    nameFileIdTable:
      same: 1
      same: 2
  userData: 
`;

const read = (sprites, options) => importing({ 'sheet.png.meta': meta(sprites, options) });

/** Center, the top row, the sides, the bottom row, and Custom. From the top left. */
const PIVOTS = [
  [0.5, 0.5],
  [0, 0],
  [0.5, 0],
  [1, 0],
  [0, 0.5],
  [1, 0.5],
  [0, 1],
  [0.5, 1],
  [1, 1],
  [0.25, 1.5],
];

const filesOf = ({ sprites, images, height }) => ({
  'sheet.png.meta': meta(
    sprites.map(({ name, index, id, at }) =>
      sprite(
        `${name}_${index}`,
        { ...at, y: height - at.y - at.height },
        { alignment: id % 10, pivot: '{x: .25, y: -.5}' },
      ),
    ),
  ),
  'sheet.png': images[0],
});

const ATLASES = someAtlases();

test.each(ATLASES)('random slices come back with their pivots, %#', async (atlas) => {
  const slices = atlas.sprites.map((each) => ({ ...each, full: each.art, art: { ...each.art, x: 0, y: 0 } }));
  const pivotOf = ({ id, at }) => ({ x: PIVOTS[id % 10][0] * at.width, y: PIVOTS[id % 10][1] * at.height });
  expect((await importing(filesOf(atlas))).animations).toEqual(drawnAs(slices, pivotOf));
});

test('a damaged file is sound or refused', () =>
  expectMutationsHandled(filesOf({ ...ATLASES[0], sprites: ATLASES[0].sprites.slice(0, 3) }), { runs: 80 }));

test('names stay text, and bare numbers go by the image', async () => {
  const { animations } = await read([
    sprite('010', { x: 1 }),
    sprite('09', { x: 2 }),
    sprite('null', { x: 3 }),
    sprite('"\\uAC77_0"', { x: 4 }),
  ]);
  expect(animations).toMatchObject({ sheet: { pictures: [red(2), red(1)] }, null: {}, 걷: {} });
});

test('an edge between pixels goes to the nearest', async () => {
  const { animations } = await read([sprite('a', { x: 1.4, width: 1.4 })]);
  expect(animations.a.keyframes).toMatchObject([{ x: 1, width: 2 }]);
});

test.each([
  [[], false],
  [[sprite('a', { x: 1 }), sprite('b', { x: 2 })], true],
])('a single sprite is the whole image, and slices left from before warn, %#', async (sprites, warns) => {
  const { animations, err } = await read(sprites, { mode: 1 });
  expect(animations).toEqual({
    sheet: expect.objectContaining({ pictures: [red(0, 1, 2, 3, 4, 5, 6, 7)], pivots: [{ x: 4, y: 1 }] }),
  });
  expect(err.includes('Sprite Mode to Multiple')).toBe(warns);
});

test.each([
  [1, red(0) + clear(3)],
  [0, red(0, 1, 0, 1)],
])('with mesh type %i, an outline around the top left leaves %s', async (mesh, picture) => {
  const outline = '[[{x: -1, y: 1}, {x: 0, y: 1}, {x: 0, y: 0}, {x: -1, y: 0}]]';
  const { animations } = await importing({
    'sheet.png.meta': meta([sprite('a', { x: 0, width: 2, height: 2 }, { outline })], { mesh }),
    'sheet.png': png(2, 3, (x) => [x, 0, 0, 255]),
  });
  expect(animations.a.pictures).toEqual([picture]);
});

test('a sprite with no alignment has the pivot that it gives, or else the centre', async () => {
  const text = meta([sprite('a', { x: 0, width: 4 }, { pivot: '{x: .25, y: 0}' })]).replaceAll(
    / +alignment.*\n/g,
    '',
  );
  const pivotsOf = async (written) => (await importing({ 'sheet.png.meta': written })).animations.a.pivots;
  expect(await pivotsOf(text)).toEqual([{ x: 1, y: 1 }]);
  expect(await pivotsOf(text.replace(/ +pivot.*\n/, ''))).toEqual([{ x: 2, y: 0.5 }]);
});

test('sprites that are listed with no Sprite Mode are taken', async () => {
  const text = meta([sprite('a_0', { x: 1 }), sprite('a_1', { x: 2 })]).replace(/ +spriteMode.*\n/, '');
  expect((await importing({ 'sheet.png.meta': text })).animations.a.pictures).toEqual([red(1), red(2)]);
});

const GOOD = meta([sprite('a', { x: 0 })]);

test.each([
  [
    'a script',
    'Hero.cs.meta',
    'fileFormatVersion: 2\nMonoImporter:\n  userData: ',
    'not the .meta file of an image',
  ],
  ['no slices', 'sheet.png.meta', meta([]), 'Sprite Editor'],
  [
    'a plain texture',
    'sheet.png.meta',
    meta([sprite('a', { x: 0 })], { mode: 0 }),
    'Sprite Mode to Multiple',
  ],
  ['a Photoshop file', 'hero.psd.meta', GOOD, 'cannot open “hero.psd”'],
  ['an empty number', 'sheet.png.meta', meta([sprite('a', { x: '' })]), 'sprites.0.rect.x'],
  ['an unknown alignment', 'sheet.png.meta', meta([sprite('a', { x: 0 }, { alignment: 10 })]), 'alignment'],
  [
    'a merge conflict',
    'sheet.png.meta',
    GOOD.replace('  spriteMode', '<<<<<<< HEAD\n$&'),
    'sheet.png.meta:6',
  ],
  ['an alias', 'sheet.png.meta', `${GOOD}  a: &a [1]\n  b: [*a, *a]\n`, 'damaged'],
  ['deep nesting', 'sheet.png.meta', `${GOOD}  a: ${'['.repeat(20_000)}${']'.repeat(20_000)}`, 'damaged'],
  ['too many stray marks', 'sheet.png.meta', `${GOOD}  a: ${']'.repeat(600_000)}`, 'limit'],
  ['too many values', 'sheet.png.meta', `${GOOD}  a: [${'1,'.repeat(500_000)}]`, 'limit'],
])('the .meta file with %s is refused', (_, name, text, cause) => expectRefusal({ [name]: text }, cause));
