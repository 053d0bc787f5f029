import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { keyreel, scratch } from '../../cli/console.fixture';
import { expectMutationsHandled } from '../mutations.fixture';
import { png, strip } from '../pictures.fixture';
import { clear, drawnAs, expectRefusal, importing, red, someAtlases } from './atlases.fixture';

const ANIMATE = '<!-- Created with Adobe Animate version 21.0.1.37179 -->';

const element = (values) =>
  `<SubTexture ${Object.entries(values)
    .map(([name, value]) => `${name}="${value}"`)
    .join(' ')}/>`;
const atlas = (frames, comment = '') =>
  `<TextureAtlas imagePath="sheet.png">${comment}\n${frames.map(element).join('\n')}\n</TextureAtlas>`;
const cell = (name, x, more) => ({ name, x, y: 0, width: 1, height: 1, ...more });
const read = async (frames, comment) => (await importing({ 'a.xml': atlas(frames, comment) })).animations;

const pivotOf = ({ full, name }) => ({ x: full.width / 2, y: name.length });

const asAnimateWrites = (sprites) =>
  atlas(
    sprites.map((sprite) => ({
      name: sprite.name + String(sprite.index).padStart(4, '0'),
      ...sprite.at,
      ...(sprite.turn && { rotated: true }),
      ...(sprite.index === 0 && { pivotX: pivotOf(sprite).x, pivotY: pivotOf(sprite).y }),
      frameX: -sprite.art.x,
      frameY: -sprite.art.y,
      frameWidth: sprite.full.width,
      frameHeight: sprite.full.height,
    })),
    ANIMATE,
  );

const ATLASES = someAtlases({ turns: [0, 90] });

test.each(ATLASES)('random symbols come back as they were drawn, %#', async ({ sprites, images }) => {
  const { animations } = await importing({ 'a.xml': asAnimateWrites(sprites), 'sheet.png': images[0] });
  expect(animations).toEqual(drawnAs(sprites, pivotOf));
});

test('a damaged atlas is sound or refused', () =>
  expectMutationsHandled(
    { 'a.xml': asAnimateWrites(ATLASES[0].sprites.slice(0, 4)), 'sheet.png': ATLASES[0].images[0] },
    { runs: 80 },
  ));

test('a pivot carries on within its symbol only', async () => {
  const pivot = { pivotX: 4, pivotY: 8 };
  const { walk, walker } = await read([
    cell('walk0000', 0, pivot),
    cell('walk0001', 1),
    cell('walker0000', 2),
  ]);
  expect([walk.pivots, walker.pivots]).toEqual([Array(2).fill({ x: 4, y: 8 }), [undefined]]);
});

test('a frame that Keyreel exported with no pivot gets none', async () => {
  const path = scratch({
    'sheet.png': png(8, 4),
    'a.xml': strip('a', [0.1, 0.1]).replace('Time=', 'PivotX="1" PivotY="2" Time='),
  });
  await keyreel('export', path('a.xml'), '--format', 'starling', '--out', path('out'));
  const exported = Object.fromEntries(
    ['a.xml', 'a.png'].map((name) => [name, readFileSync(path(`out/${name}`))]),
  );
  expect((await importing(exported)).animations.a.pivots).toEqual([{ x: 1, y: 2 }, undefined]);
});

test.each([
  [ANIMATE, ['bold00000', 'bold10000', '00000', '#0000', '-0000'], ['#', '-', '0', 'bold0', 'bold1']],
  [ANIMATE, ['long0999', 'long1000', 'logo.png'], ['logo', 'long']],
  ['', ['attack100000', 'attack10000', 'attack10001'], ['attack1', 'attack10']],
  ['', ['walk_00000', 'walk_00001', 'run00001', 'run00002'], ['run', 'walk']],
])('with the comment “%s”, %j are the animations %j', async (comment, frames, names) => {
  const animations = await read(
    frames.map((name, x) => cell(name, x)),
    comment,
  );
  expect(Object.keys(animations).sort()).toEqual(names);
});

test.each([
  [{ flipX: true, frameWidth: 3, frameHeight: 1 }, clear() + red(2, 1)],
  [{ flipY: true, frameWidth: 2, frameHeight: 2 }, clear(2) + red(1, 2)],
  [{ flipY: true, rotated: true }, red(1, 2)],
])('%j mirrors the whole upright frame', async (more, picture) => {
  expect((await read([cell('a', 1, { width: 2, ...more })])).a.pictures).toEqual([picture]);
});

test.each([0, 1])('an empty frame of size %i is blank, whatever its frameX', async (size) => {
  const far = { frameX: -107374182, frameY: -107374182, frameWidth: size, frameHeight: size };
  const { a } = await read([cell('a0000', 1), cell('a0001', 5, { width: 0, height: 0, ...far })]);
  expect(a.pictures).toEqual([red(1), clear()]);
});

test('art that was nudged out of its frame is whole, and the pivot stays with it', async () => {
  const inFrame = (frameX) => ({ width: 2, frameX, frameWidth: 2, frameHeight: 1, pivotX: 1, pivotY: 1 });
  const { a } = await read([cell('a0000', 1, inFrame(1)), cell('a0001', 3, inFrame(-1))]);
  expect(a.pictures).toEqual([red(1, 2) + clear(2), clear(2) + red(3, 4)]);
  expect(a.pivots).toEqual(Array(2).fill({ x: 2, y: 1 }));
});

test('a held pose is baked once', async () => {
  const { a } = await read([1, 1, 2].map((x, index) => cell(`a000${index}`, x, { rotated: true })));
  expect(a.keyframes.map(({ x }) => x)).toEqual([0, 0, 1]);
});

test.each([
  [
    '<TextureAtlas imagePath="sheet.png"><sprite n="a" x="0" y="0" w="1" h="1"/></TextureAtlas>',
    'Data Format',
  ],
  [atlas([cell('a', 0, { frameX: '=20', frameWidth: 1, frameHeight: 1 })]), 'a.xml:2: “frameX”'],
])('%s is refused', (text, cause) => expectRefusal({ 'a.xml': text }, cause));
