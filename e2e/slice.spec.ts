import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './support/access';
import { blockSheet, encode, rectsIn, xmlOf } from './support/art';
import { sisterGame } from './support/games';
import { COLORS, GREY, squaresSheet } from './support/samples';
import { savedRects } from './support/saved';
import { expect, test } from './support/test';

const [RED, GREEN, BLUE, YELLOW] = COLORS;
const cell = (column, row = 0) => [32 * column, 32 * row, 32, 32];
const square = (column, row, color) => [32 * column + 6, 32 * row + 6, 20, 20, color];
const xmlFiles = (files) => readdirSync(files.path()).filter((name) => name.endsWith('.xml'));
const lengths = (editor) => editor.page.getByRole('list', { name: 'Animations' }).getByRole('listitem');
const onSheet = (editor, color) => editor.whereIs('sheet', color);

async function choose(editor, ...names) {
  for (const name of names) await editor.page.getByRole('radio', { name, exact: true }).click();
}

test('a dropped sheet plays at once, and becomes a file for each row by the keyboard', async ({
  files,
  start,
}) => {
  const rows = [
    [RED, GREEN, GREEN, RED],
    [BLUE, BLUE, BLUE],
    [YELLOW, YELLOW, YELLOW, YELLOW],
  ];
  const squares = rows.flatMap((colors, row) => colors.map((color, column) => square(column, row, color)));
  const sheet = blockSheet(128, 96, squares, GREY);
  files.write({ 'hero.png': sheet, 'walk.xml': xmlOf('walk', [cell(0)]) });
  const editor = await start();
  await editor.drop(files.path('hero.png'));
  await expect(lengths(editor)).toHaveText(['4 frames', '3 frames', '4 frames']);
  await editor.page.waitForFunction(
    (colors) => {
      const canvas = document.querySelector('.slice-preview canvas');
      const { data } = canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1);
      const seen = (window.seenInPreview ??= new Set()).add(data.slice(0, 3).join());
      return colors.every((color) => seen.has(color.join()));
    },
    [RED, GREEN],
  );
  await expectAccessible(editor);

  await editor.page.keyboard.type('idle\nwalk\n\n');
  await expect(editor.button('Slice…')).toBeVisible();
  await expect(editor.page.getByRole('tab')).toHaveText(['hero-3.xml']);
  expect(xmlFiles(files)).toEqual(['hero-3.xml', 'idle.xml', 'walk-2.xml', 'walk.xml']);
  expect(rectsIn(files, 'walk-2.xml')).toEqual([cell(0, 1), cell(1, 1), cell(2, 1)]);
  expect(files.read('idle.xml')).toContain(
    'Name="idle" Loop="true" TexturePath="hero.png" ColorKey="#808080"',
  );
  expect(files.read('walk.xml')).toBe(xmlOf('walk', [cell(0)]));
  expect(readFileSync(files.path('hero.png'))).toEqual(sheet);

  await editor.drop(files.path('hero.png'));
  await expect(editor.page.getByText('Every sprite is in an animation.')).toBeVisible();
  await expect(editor.button('Create Animation')).toBeDisabled();
  expect(readdirSync(files.path()).filter((name) => name.includes('sprites'))).toEqual([]);
});

test('the next name can be typed while a sheet from outside is copied into the game', async ({
  files,
  start,
}) => {
  const squares = [0, 1, 2].flatMap((row) => [0, 1, 2, 3].map((column) => square(column, row, COLORS[row])));
  files.write({ ...sisterGame(), '../Downloads/orc.png': blockSheet(128, 96, squares, GREY) });
  const editor = await start(['Assets/Animation/Hero/Walk.xml']);
  await editor.drop(files.path('../Downloads/orc.png'));
  await expect(lengths(editor)).toHaveCount(3);
  for (const name of ['idle', 'attack']) {
    await expect(lengths(editor).first().getByRole('textbox')).toBeFocused();
    await editor.page.keyboard.type(`${name}\n`);
    await expect(editor.tab(`${name}.xml`)).toBeVisible();
  }
  expect(readdirSync(files.path('Assets/Texture'))).toContain('orc.png');
  expect(rectsIn(files, 'Assets/Animation/orc/attack.xml')).toEqual(
    [0, 1, 2, 3].map((column) => cell(column, 1)),
  );
});

test('a real game’s sheet gives six animations with nothing typed', async ({ files, start }) => {
  const corpus = process.env.KEYREEL_CORPUS;
  test.skip(!corpus, 'KEYREEL_CORPUS is not set');
  files.write({ 'Snake.bmp': readFileSync(join(corpus, 'animations/Snake.bmp')) });
  const editor = await start(['Snake.bmp']);
  await editor.button('Create 6 Animations').click();
  await expect(editor.page).toHaveTitle('Snake-1.xml — Keyreel');
  expect(xmlFiles(files).map((name) => rectsIn(files, name).length)).toEqual([4, 4, 4, 4, 13, 4]);
});

test('cells are added in the order picked, and a grid by hand is remembered and snapped to', async ({
  files,
  start,
}) => {
  files.write({ 'sheet.png': squaresSheet(), 'walk.xml': xmlOf('walk', [[120, 56, 8, 8]]) });
  const editor = await start(['walk.xml']);
  await editor.press('ControlOrMeta+g');
  await choose(editor, 'Slicing', 'Grid');
  for (const columns of ['2', '4']) await editor.enter('Columns', columns);
  await editor.enter('Horizontal margin', '3');
  await editor.enter('Horizontal spacing', '6');
  await editor.enter('Cell height', '0');
  await expect(editor.page.getByText('Type a whole number from 1 to 64.')).toBeVisible();
  await editor.enter('Cell height', '26');
  await expect(editor.field('Cell width')).toHaveValue('26');
  await choose(editor, 'Animations');
  await expect(lengths(editor)).toContainText(['4 frames']);

  await editor.drag((await onSheet(editor, YELLOW)).middle, (await onSheet(editor, GREEN)).middle);
  await expect(lengths(editor).first()).toContainText('3 frames');
  await editor.press('Escape', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'Space');
  await editor.button('Add to walk.xml').click();
  await expect(editor.button('Undo Add Keyframes')).toBeEnabled();
  await editor.button('Done').click();
  expect((await savedRects(editor, files)).slice(1)).toEqual([99, 67, 35, 3].map((x) => [x, 3, 26, 26]));
  const grid = { width: 26, height: 26, margin: 3, spacing: 6 };
  expect(JSON.parse(files.read('keyreel.json')).grids).toEqual({ 'sheet.png': grid });

  // No frame has an edge at y = 35 or 61: only the grid's second row does.
  const blue = await editor.whereIs('sheet', BLUE);
  const at = (x, y) => ({
    x: blue.x + ((x - 70) * blue.width) / 20,
    y: blue.y + blue.height + ((y - 26) * blue.width) / 20,
  });
  await editor.press('r');
  await editor.drag(at(35, 35.8), at(61, 60.2));
  expect((await savedRects(editor, files)).at(-1)).toEqual([35, 35, 26, 26]);

  await editor.press('ControlOrMeta+g');
  await choose(editor, 'Slicing');
  await expect(editor.page.getByText('This is the saved grid for this sheet.')).toBeVisible();
  await expect(editor.field('Vertical spacing')).toHaveValue('6');
});

test('a cut is fixed by mouse and by key, and is as it was left after a restart', async ({
  files,
  start,
}) => {
  const sprites = [
    [5, 7, 20, 24],
    [33, 5, 17, 26],
    [61, 8, 23, 22],
    [94, 6, 18, 25],
  ];
  files.write({
    'loose.png': blockSheet(
      120,
      60,
      sprites.map((each, index) => [...each, COLORS[index]]),
      GREY,
    ),
  });
  const editor = await start(['loose.png']);
  const { keyboard, mouse } = editor.page;
  const map = () => JSON.parse(files.read('loose.png.sprites.json'));
  await choose(editor, 'Slicing', 'Loose sprites', 'Rows');
  await editor.button('Pick the background from the sheet').click();
  const [red, green, blue] = [
    await onSheet(editor, RED),
    await onSheet(editor, GREEN),
    await onSheet(editor, BLUE),
  ];
  await mouse.click((red.x + red.width + green.x) / 2, red.middle.y);
  await expect.poll(map).toEqual({ version: 1, cut: 'sprites', key: '#808080', groupBy: 'rows' });
  await choose(editor, 'Animations');
  await expect(lengths(editor)).toHaveText(['4 frames']);

  await keyboard.down('Alt');
  await editor.drag(red.middle, green.middle);
  await expect(lengths(editor)).toHaveText(['1 frame', '3 frames']);
  await mouse.click(red.middle.x, red.middle.y);
  await keyboard.up('Alt');
  await expect(lengths(editor)).toHaveText(['2 frames', '4 frames']);
  await mouse.click(blue.middle.x, blue.middle.y);
  await expect(editor.field('Name of the selected sprites')).toBeFocused();
  await editor.press('ControlOrMeta+j');
  await expect.poll(() => map().sprites).toContain('61,6 51x25');
  await mouse.click(red.middle.x, red.middle.y);
  await editor.press('Delete');
  await expect(lengths(editor)).toHaveText(['2 frames']);
  await editor.press('ControlOrMeta+z');
  await expect(lengths(editor)).toHaveText(['3 frames']);

  await editor.field('Name of animation 1').fill('hurt');
  await editor.button('Done').click();
  await editor.quit();
  const again = await start(['loose.png']);
  await expect(lengths(again)).toHaveText(['3 frames']);
  await expect(again.field('Name of animation 1')).toHaveValue('hurt');
  await again.press('Enter');
  await expect(again.page).toHaveTitle('hurt.xml — Keyreel');
  expect(files.read('hurt.xml')).toContain('Loop="false"');
  expect(rectsIn(files, 'hurt.xml')).toHaveLength(3);
});

test('a job is cancelled, and tried again', async ({ files, start }) => {
  files.write({ 'sheet.png': squaresSheet() });
  const editor = await start();
  // Clicked the moment that it appears, which is sooner than any job can end.
  await editor.page.evaluate(() =>
    new MutationObserver((_changes, observer) => {
      const cancel = document.querySelector('.job button');
      if (cancel) observer.disconnect();
      cancel?.click();
    }).observe(document.body, { childList: true, subtree: true }),
  );
  await editor.drop(files.path('sheet.png'));
  await editor.button('Try Again').click();
  await expect(lengths(editor)).toHaveText(['4 frames']);
});

test('a bad image is refused with its cause', async ({ files, start }) => {
  const oversized = Buffer.from(squaresSheet());
  oversized.writeUInt32BE(20_000, 16);
  const cases = [
    ['empty.png', '', 'The file is empty.'],
    ['cut.png', squaresSheet().subarray(0, -60), 'The image is damaged or incomplete.'],
    ['huge.png', oversized, 'The limit is 16,384 px for each side'],
    ['plain.png', blockSheet(64, 64, [], GREY), 'the image is all one colour'],
    ['noise.png', encode({ data: randomBytes(4 * 256 ** 2), width: 256, height: 256 }), 'looks like noise'],
  ];
  const editor = await start();
  for (const [name, content, cause] of cases) {
    files.write({ [name]: content });
    await editor.drop(files.path(name));
    await expect(editor.page.getByRole('alert').filter({ hasText: cause })).toBeVisible();
    await editor.press('Escape');
    await expect(editor.page.getByRole('alert')).toHaveCount(0);
  }
  expect(xmlFiles(files)).toEqual([]);
});
