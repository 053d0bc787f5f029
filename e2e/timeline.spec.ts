import { animationXml, character, COLORS } from './support/samples';
import { savedCells, savedTimes } from './support/saved';
import { expect, test } from './support/test';

async function open({ files, start }, times?) {
  files.write({ ...character(), 'walk.xml': animationXml({ times }) });
  const editor = await start(['walk.xml']);
  await editor.press('Home');
  const cells = [];
  for (const color of COLORS.slice(0, times?.length))
    cells.push((await editor.whereIs('timeline', color)).middle);
  const click = async (index, modifier?) => {
    if (modifier) await editor.page.keyboard.down(modifier);
    await editor.page.mouse.click(cells[index].x, cells[index].y);
    if (modifier) await editor.page.keyboard.up(modifier);
  };
  return { editor, cells, click };
}

test('dragging an edge retimes, and dragging a keyframe reorders', async ({ files, start }) => {
  const { editor, cells } = await open({ files, start });
  const width = cells[1].x - cells[0].x;
  await editor.drag(cells[0], { ...cells[2], x: cells[2].x + 20 });
  expect(await savedCells(editor, files)).toEqual([2, 3, 1, 4]);
  const edge = { x: cells[0].x + width / 2, y: cells[0].y };
  await editor.drag(edge, { ...edge, x: edge.x + width / 2 });
  expect(await savedTimes(editor, files)).toEqual([0.15, 0.1, 0.1, 0.1]);
  await expect(editor.button('Undo Change Duration')).toBeEnabled();
});

test('scrubbing moves the playhead and not the selection; stepping moves both', async ({ files, start }) => {
  const { editor, cells } = await open({ files, start });
  const rulerY = (await editor.panel('timeline').boundingBox()).y + 10;
  await editor.drag({ x: cells[0].x, y: rulerY }, { x: cells[2].x, y: rulerY });
  await editor.whereIs('preview', COLORS[2]);
  await expect(editor.page.getByRole('heading', { name: 'Keyframe 1' })).toBeVisible();
  await editor.press('.');
  await editor.whereIs('preview', COLORS[3]);
  await expect(editor.page.getByRole('heading', { name: 'Keyframe 4' })).toBeVisible();
});

test('a held key keeps stepping', async ({ files, start }) => {
  const { editor } = await open({ files, start });
  await editor.page.keyboard.down('Shift');
  await editor.page.keyboard.down('ArrowRight');
  await expect(editor.page.getByRole('heading', { name: '4 keyframes' })).toBeVisible();
});

test('a range, less one, is cut and pasted into another animation', async ({ files, start }) => {
  const { editor, click } = await open({ files, start });
  await click(1);
  await click(3, 'Shift');
  await click(2, 'ControlOrMeta');
  await editor.press('ControlOrMeta+x');
  expect(await savedCells(editor, files)).toEqual([1, 3]);
  await editor.page.getByRole('option', { name: /^idle/ }).click();
  await expect(editor.page).toHaveTitle(/^idle/);
  await editor.press('ControlOrMeta+v');
  await expect(editor.page).toHaveTitle(/^●/);
  expect(await savedCells(editor, files, 'idle.xml')).toEqual([1, 2, 4, 2]);
});

test('ping-pong and reverse, from the context menu', async ({ files, start }) => {
  const { editor, cells } = await open({ files, start });
  for (const name of ['Ping-Pong', 'Reverse']) {
    await editor.press('ControlOrMeta+a');
    await editor.page.mouse.click(cells[0].x, cells[0].y, { button: 'right' });
    await editor.page.getByRole('menuitem', { name }).click();
    await expect(editor.button(`Undo ${name}`)).toBeEnabled();
  }
  expect(await savedCells(editor, files)).toEqual([2, 3, 4, 3, 2, 1]);
});

test('units change no byte, and sixty single updates total a second', async ({ files, start }) => {
  files.write({ ...character(), 'walk.xml': animationXml({ times: Array(60).fill('0.10') }) });
  const editor = await start(['walk.xml']);
  const unit = editor.page.getByRole('combobox', { name: 'Time unit' });
  for (const [label, shown] of [
    ['Milliseconds', '100'],
    ['Game Updates', '6'],
  ]) {
    await unit.selectOption({ label });
    await expect(editor.field('Duration')).toHaveValue(shown);
  }
  await expect(editor.page).toHaveTitle('walk.xml — Keyreel');
  await editor.command('Select All');
  await editor.enter('Duration', '1');
  await unit.selectOption({ label: 'Seconds' });
  await expect(editor.page.locator('.timeline-length')).toHaveText('1.000 s');
});
