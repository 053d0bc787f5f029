import { expect, test } from 'vitest';
import { expectMutationsHandled } from '../mutations.fixture';
import { png } from '../pictures.fixture';
import { drawnAs, expectRefusal, importing, red, someAtlases } from './atlases.fixture';

const belowOf = ({ art, full }) => full.height - art.y - art.height;

const SYNTAXES = {
  old: {
    turns: [0, 270],
    page: (image) => `\n${image}\nsize: 48, 64\nformat: RGBA8888\nfilter: Nearest,Nearest\nrepeat: none\n`,
    region: ({ name, index, turn, at, art, full }, below) =>
      `${name}\n  rotate: ${turn > 0}\n  xy: ${at.x}, ${at.y}\n  size: ${art.width}, ${art.height}\n` +
      `  orig: ${full.width}, ${full.height}\n  offset: ${art.x}, ${below}\n  index: ${index}\n`,
  },
  new: {
    turns: [0, 90, 180, 270],
    page: (image) => `\r\n${image}\r\nsize:48,64\r\nscale:0.5\r\n`,
    region: ({ name, index, turn, at, art, full }, below) =>
      `${name}\r\nindex:${index}\r\nbounds:${at.x},${at.y},${art.width},${art.height}\r\ncustom:1,2\r\n` +
      `offsets:${art.x},${below},${full.width},${full.height}\r\n${turn ? `rotate:${360 - turn}\r\n` : ''}`,
  },
};

function filesOf({ sprites, images }, { page, region }) {
  const pages = images.map((_, index) => {
    const regions = sprites.filter((each) => each.page === index).map((each) => region(each, belowOf(each)));
    return page(`page${index}.png`) + regions.join('');
  });
  return { 'a.atlas': pages.join(''), 'page0.png': images[0], 'page1.png': images[1] };
}

test.each(Object.entries(SYNTAXES))('random pages in the %s syntax come back as drawn', async (_, syntax) => {
  for (const atlas of someAtlases({ turns: syntax.turns, pages: 2 })) {
    const { animations, err } = await importing(filesOf(atlas, syntax));
    expect(animations).toEqual(drawnAs(atlas.sprites));
    expect(err).not.toContain('overlap');
  }
});

test.each(Object.entries(SYNTAXES))('a damaged atlas in the %s syntax is sound or refused', (_, syntax) => {
  const [{ sprites, images }] = someAtlases({ turns: syntax.turns, pages: 2 });
  return expectMutationsHandled(filesOf({ sprites: sprites.slice(0, 4), images }, syntax), { runs: 60 });
});

test('with no index, the number in the name counts, and a bare number goes by the file', async () => {
  const { animations } = await importing({
    'hero.atlas.txt': 'sheet.png\nrun10\nbounds:1,0,1,1\nindex:-1\nrun2\nbounds:2,0,1,1\n01\nbounds:3,0,1,1',
  });
  expect(animations).toMatchObject({ run: { pictures: [red(2), red(1)] }, hero: { pictures: [red(3)] } });
});

test('a premultiplied page gets its colours back', async () => {
  const { animations } = await importing({
    'a.atlas': 'sheet.png\npma:true\na\nbounds:0,0,1,1',
    'sheet.png': png(1, 1, () => [51, 17, 0, 51]),
  });
  expect(animations.a.pictures).toEqual(['ff550033']);
});

test.each([
  ['1,0,2,1', true],
  ['0,0,2,1', false],
  ['2,0,2,1', false],
])('a region at %s beside one at 0,0,2,1 warns of polygons: %s', async (bounds, warns) => {
  const { err } = await importing({ 'a.atlas': `sheet.png\na\nbounds:0,0,2,1\nb\nbounds:${bounds}` });
  expect(err.includes('Packing to Rectangles')).toBe(warns);
});

test.each([
  ['tile_set: "a"\nimages {\n}', 'not a libGDX'],
  ['sheet.png\na\nbounds:0,0,1', 'a.atlas:3: “bounds”'],
  ['sheet.png\na\nbounds:0,0,-1,1', 'a.atlas:3: “bounds”'],
  ['sheet.png\na\nbounds:0,0,1,1\nrotate:45', 'a.atlas:4: “rotate”'],
  ['sheet.png\na\nbounds:0,0,1,1\nb:c\nbounds:1,0,1,1', 'a.atlas:5: “bounds”'],
  ['sheet.png\na\nbounds:0,0,1,1\nmore.png\nsize:8,1', 'a.atlas:4: “bounds”'],
  ['sheet.png\na\nbounds:0,0,1,1\n\nb\nbounds:1,0,1,1', 'a.atlas:5: The line above is empty'],
  ['gone.ktx\na\nbounds:0,0,1,1', 'Texture format to PNG'],
  ['sheet.png\npma:true\na\nbounds:0,0,99999,99999', 'limit'],
])('%j is refused', (text, cause) => expectRefusal({ 'a.atlas': text }, cause));
