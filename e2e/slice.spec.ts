import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readAnimation } from '../shared/animation/read';
import { expectAccessible } from './support/access';
import { blockSheet, encode, rectsIn, xmlOf } from './support/art';
import { animationXml, character, COLORS, GREY, squaresSheet } from './support/samples';
import { savedRects } from './support/saved';
import { expect, test } from './support/test';

const [RED, GREEN, BLUE, YELLOW] = COLORS;
const cell = (column, row = 0) => [32 * column, 32 * row, 32, 32];
const square = (column, row, color) => [32 * column + 6, 32 * row + 6, 20, 20, color];
const xmlFiles = (files) => readdirSync(files.path()).filter((name) => name.endsWith('.xml'));
const lengths = (editor) => editor.page.getByRole('dialog').getByRole('listitem');
const stage = (editor) => editor.page.getByRole('dialog').getByRole('application');

const onSheet = (editor, color) =>
  Object.assign(Object.create(editor), { panel: () => stage(editor) }).whereIs('sheet', color);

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

  while (!(await editor.field('Name of animation 1').evaluate((field) => field.matches(':focus'))))
    await editor.press('Tab');
  await editor.page.keyboard.type('idle\nwalk\n\n\n');
  await expect(editor.page).toHaveTitle('idle.xml — Keyreel');
  expect(xmlFiles(files)).toEqual(['hero-3.xml', 'idle.xml', 'walk-2.xml', 'walk.xml']);
  expect(rectsIn(files, 'walk-2.xml')).toEqual([cell(0, 1), cell(1, 1), cell(2, 1)]);
  expect(files.read('idle.xml')).toContain(
    'Name="idle" Loop="true" TexturePath="hero.png" ColorKey="#808080"',
  );
  expect(files.read('walk.xml')).toBe(xmlOf('walk', [cell(0)]));
  expect(readFileSync(files.path('hero.png'))).toEqual(sheet);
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
  await editor.page.getByRole('radio', { name: 'Grid' }).check();
  for (const columns of ['2', '4']) await editor.enter('Columns', columns);
  await editor.enter('Margin', '3');
  await editor.enter('Spacing', '6');
  await editor.enter('Cell height', '0');
  await expect(editor.page.getByText('Type a whole number from 1 to 64.')).toBeVisible();
  await editor.enter('Cell height', '26');
  await expect(editor.field('Cell width')).toHaveValue('26');
  await expect(stage(editor)).toHaveAttribute('aria-busy', 'false');

  await editor.drag((await onSheet(editor, YELLOW)).middle, (await onSheet(editor, GREEN)).middle);
  await expect(lengths(editor)).toHaveText(['3 frames']);
  await editor.press('ArrowLeft', 'Space');
  await editor.button('Add to walk.xml').click();
  await expect(editor.button('Undo Add Keyframes')).toBeEnabled();
  await expect(editor.page.getByRole('dialog')).toHaveCount(0);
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
  await expect(editor.page.getByText('This is the grid remembered for this sheet.')).toBeVisible();
  await editor.page.getByRole('radio', { name: 'Loose sprites' }).check();
  await editor.page.getByRole('radio', { name: 'Columns' }).check();
  await expect(lengths(editor)).toHaveText(Array(4).fill('1 frame'));
});

test('frames of the last cut cannot be picked while the next is worked out, nor after it arrives', async ({
  files,
  start,
}) => {
  files.write({ 'sheet.png': squaresSheet(), 'walk.xml': xmlOf('walk', [cell(0)]) });
  const editor = await start(['walk.xml']);
  const { clock, mouse } = editor.page;
  await clock.install();
  await editor.press('ControlOrMeta+g');
  await expect(lengths(editor)).toHaveText(['4 frames']);
  const [red, blue] = [await onSheet(editor, RED), await onSheet(editor, BLUE)];
  // A job starts after a pause, which a stopped clock makes as long as the test needs.
  const stopClock = async () => clock.pauseAt((await editor.page.evaluate(() => Date.now())) + 10_000);

  await stopClock();
  await editor.enter('Cell width', '50');
  await mouse.click(red.middle.x, red.middle.y);
  await editor.press('Space', 'Shift+ArrowRight', 'ControlOrMeta+a');
  await expect(stage(editor)).toHaveAttribute('aria-busy', 'true');
  await expect(editor.page.getByRole('radio', { name: 'Rows' })).toBeChecked();
  await clock.resume();
  await expect(lengths(editor)).toHaveText(['2 frames']);

  // Another background keeps the grid, so the frames stay until the new ones come: here, in mid-drag.
  await stopClock();
  await editor.enter('Key colour', '#dc2828');
  await mouse.move(red.middle.x, red.middle.y);
  await mouse.down();
  await clock.runFor(50);
  await clock.resume();
  await expect(lengths(editor)).toHaveText(['2 frames', '2 frames']);
  await mouse.move(blue.middle.x, blue.middle.y);
  await mouse.up();
  await editor.settle();
  await expect(editor.page.getByRole('radio', { name: 'Rows' })).toBeChecked();

  const showsCursor = () =>
    stage(editor)
      .locator('canvas')
      .last()
      .evaluate((top) => top.getContext('2d').getImageData(0, 0, top.width, top.height).data.some(Boolean));
  await editor.drag(red.middle, blue.middle);
  await expect.poll(showsCursor).toBe(true);
  await stopClock();
  await editor.enter('Cell width', '40');
  await clock.runFor(50);
  expect(await showsCursor()).toBe(false);
  await editor.button('Add to walk.xml').click();
  await clock.resume();
  await editor.button('Pick All').click();
  await expect(lengths(editor)).toHaveText(['6 frames']);
});

test('loose sprites are merged and split by mouse and by key, on a background picked by eyedropper', async ({
  files,
  start,
}) => {
  const sprites = [
    [5, 7, 20, 24],
    [31, 5, 17, 26],
    [59, 8, 23, 22],
    [89, 6, 18, 25],
  ];
  // The border is of another colour than the background, which misleads the guess.
  const blocks = [[1, 1, 111, 35, GREY], ...sprites.map((sprite, index) => [...sprite, COLORS[index]])];
  files.write({ 'loose.png': blockSheet(113, 37, blocks) });
  const editor = await start(['loose.png']);
  await editor.page.getByRole('radio', { name: 'Loose sprites' }).check();
  await expect(lengths(editor)).toHaveText(['1 frame']);
  await editor.button('Pick the background from the sheet').click();
  const [red, green] = [await onSheet(editor, RED), await onSheet(editor, GREEN)];
  await editor.page.mouse.click((red.x + red.width + green.x) / 2, red.middle.y);
  await expect(editor.field('Key colour')).toHaveValue('#808080');
  await expect(lengths(editor)).toHaveText(['4 frames']);

  await editor.page.keyboard.down('Shift');
  await editor.drag(red.middle, green.middle);
  await editor.page.keyboard.up('Shift');
  await expect(lengths(editor)).toHaveText(['3 frames']);
  await editor.page.keyboard.down('Alt');
  await editor.page.mouse.click(red.middle.x, red.middle.y);
  await editor.page.keyboard.up('Alt');
  await expect(lengths(editor)).toHaveText(['4 frames']);
  await editor.press('ArrowRight', 'ArrowRight', 'm', 's');
  await expect(lengths(editor)).toHaveText(['4 frames']);
  await editor.press('ControlOrMeta+z', 'Escape');
  await expect(editor.page.getByText('Leave without making animations?')).toBeVisible();
  await editor.press('Escape');
  await expect(editor.page.getByRole('dialog')).toHaveCount(1);
  await editor.press('Enter');
  await expect(editor.page).toHaveTitle('loose.xml — Keyreel');
  expect(rectsIn(files, 'loose.xml')).toEqual([sprites[0], sprites[1], [59, 6, 48, 25]]);
  expect(readAnimation(files.read('loose.xml')).colorKey).toBe('#808080');
});

test('double-clicks add poses in click order, also one that has a keyframe', async ({ files, start }) => {
  files.write(character());
  const editor = await start(['idle.xml']);
  const places = [];
  for (const color of [YELLOW, GREEN, BLUE, RED]) places.push((await editor.whereIs('sheet', color)).middle);
  // The second and the last need no search, and so are ready before the one ahead of them.
  for (const { x, y } of places) await editor.page.mouse.dblclick(x, y);
  await expect(editor.page.getByRole('heading', { name: 'Keyframe 6' })).toBeVisible();
  await editor.press('Home', 'Shift+F');
  await expect(editor.field('X')).toHaveValue('6');
  const [sprite, cell] = [(x) => [x, 6, 20, 20], (x) => [x, 0, 32, 32]];
  expect(await savedRects(editor, files, 'idle.xml')).toEqual([
    sprite(6),
    cell(32),
    sprite(102),
    cell(32),
    sprite(70),
    cell(0),
  ]);
});

test('a pose that is added again has its boxes, and not its events', async ({ files, start }) => {
  const marks = '<Box Name="hurt" X="1" Y="2" Width="3" Height="4"/><Event Name="step"/>';
  files.write({
    ...character(),
    'walk.xml': animationXml({ times: [0.2, 0.2] }).replace('/>', `>${marks}</Keyframe>`),
  });
  const editor = await start(['walk.xml']);
  const { middle } = await editor.whereIs('sheet', RED);
  await editor.page.mouse.dblclick(middle.x, middle.y);
  await expect(editor.page.getByRole('heading', { name: 'Keyframe 3' })).toBeVisible();
  await editor.press('ControlOrMeta+s');
  await expect.poll(() => files.read('walk.xml').match(/<Box|<Event/g)).toEqual(['<Box', '<Event', '<Box']);
});

test('a job is cancelled, and tried again', async ({ files, start }) => {
  files.write({ 'sheet.png': squaresSheet() });
  const editor = await start();
  // Clicked the moment that it appears, which is sooner than any job can end.
  await editor.page.evaluate(() =>
    new MutationObserver((_changes, observer) => {
      const cancel = document.querySelector('dialog .job button');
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
    ['cut.png', squaresSheet().subarray(0, -60), 'The image is damaged or cut off.'],
    ['huge.png', oversized, 'the limit is 16,384 px a side'],
    ['plain.png', blockSheet(64, 64, [], GREY), 'the image is all one colour'],
    ['noise.png', encode({ data: randomBytes(4 * 256 ** 2), width: 256, height: 256 }), 'looks like noise'],
  ];
  const editor = await start();
  for (const [name, content, cause] of cases) {
    files.write({ [name]: content });
    await editor.drop(files.path(name));
    await expect(editor.page.getByRole('alert').filter({ hasText: cause })).toBeVisible();
    await editor.press('Escape');
    await expect(editor.page.getByRole('dialog')).toHaveCount(0);
  }
  expect(xmlFiles(files)).toEqual([]);
});
