import { character, COLORS, GREY } from './support/samples';
import { savedAnimation, savedRects } from './support/saved';
import { expect, test } from './support/test';

const ROW = [0, 32, 64, 96].map((x) => [x, 0, 32, 32]);

/** From a pixel of the sheet to the page, by where the third square (70 to 90, 6 to 26) is seen. */
async function sheetToPage(editor) {
  const square = await editor.whereIs('sheet', COLORS[2]);
  const scale = square.width / 20;
  return Object.assign(
    (x, y) => ({ x: square.x + (x - 70) * scale, y: square.y + square.height + (y - 26) * scale }),
    { scale },
  );
}

async function open({ files, start }, ...flags) {
  files.write(character());
  const editor = await start(['walk.xml', ...flags], flags.length > 0 ? { size: [1100, 640] } : {});
  await editor.press('Home');
  return { editor, at: await sheetToPage(editor) };
}

test('arrow keys take a keyframe’s marks along to the next sprite, as one step', async ({ files, start }) => {
  const marked = character()['walk.xml'].replace(
    '/>',
    ' PivotX="16" PivotY="30"><Box Name="hit" X="1" Y="2" Width="3" Height="4"/></Keyframe>',
  );
  files.write({ ...character(), 'walk.xml': marked });
  const editor = await start(['walk.xml']);
  const first = async () => (await savedAnimation(editor, files)).keyframes[0];
  const onNextSprite = { x: 32, pivot: { x: 16, y: 30 }, boxes: [{ x: 1, y: 2 }] };
  for (const [focus, key] of [
    [editor.panel('sheet'), 'ArrowRight'],
    [editor.field('X'), 'ArrowUp'],
  ]) {
    await focus.focus();
    await editor.press(...Array(3).fill(`Shift+${key}`), key, key);
    expect(await first()).toMatchObject(onNextSprite);
    await editor.panel('sheet').focus();
    await editor.press('ControlOrMeta+z');
    await editor.save();
    expect(files.read('walk.xml')).toBe(marked);
  }
});

test('a keyframe is moved, resized and nudged while playing, each as one step', async ({ files, start }) => {
  const { editor, at } = await open({ files, start });
  await editor.press('Enter');
  await editor.drag(at(48, 16), at(53, 36));
  await editor.drag(at(69, 36), at(79, 36));
  await editor.press('ArrowRight', 'Shift+ArrowDown');
  expect((await savedRects(editor, files))[1]).toEqual([38, 30, 42, 32]);
  await editor.press('ControlOrMeta+z', 'ControlOrMeta+z');
  await expect(editor.button('Undo Move')).toBeEnabled();
  await editor.press('ControlOrMeta+z');
  expect(await savedRects(editor, files)).toEqual(ROW);
});

test('Escape cancels a drag', async ({ files, start }) => {
  const { editor, at } = await open({ files, start });
  await editor.drag(at(16, 16), at(26, 36), { release: false });
  await expect(editor.field('Y')).toHaveValue('20');
  await editor.press('Escape');
  await editor.page.mouse.up();
  await expect(editor.field('Y')).toHaveValue('0');
  await expect(editor.button('Undo')).toBeDisabled();
});

test('the wheel zooms at the cursor, Space pans without playing, and Ctrl+0 fits', async ({
  files,
  start,
}) => {
  const { editor, at } = await open({ files, start });
  const cursor = at(80, 16);
  await editor.page.mouse.move(cursor.x, cursor.y);
  await editor.page.mouse.wheel(0, -120);
  await expect.poll(async () => (await sheetToPage(editor)).scale).toBeGreaterThan(at.scale);
  const zoomed = (await sheetToPage(editor))(80, 16);
  expect(Math.hypot(zoomed.x - cursor.x, zoomed.y - cursor.y)).toBeLessThan(2);

  await editor.page.keyboard.down('Space');
  await editor.drag(cursor, { x: cursor.x - 40, y: cursor.y + 30 });
  await editor.page.keyboard.up('Space');
  expect((await sheetToPage(editor))(80, 16)).toEqual({ x: zoomed.x - 40, y: zoomed.y + 30 });
  await expect(editor.page.getByText('Idle', { exact: true })).toBeVisible();

  await editor.press('ControlOrMeta+0');
  expect((await sheetToPage(editor))(80, 16)).toEqual(cursor);
  await expect(editor.page).toHaveTitle('walk.xml — Keyreel');
});

for (const displayScale of [1.25, 2]) {
  test(`at a display scale of ${displayScale}, pixels are crisp and picking is exact`, async ({
    files,
    start,
  }) => {
    const { editor, at } = await open({ files, start }, `--force-device-scale-factor=${displayScale}`);
    const square = await editor.whereIs('sheet', COLORS[2]);
    expect(square.count).toBe((20 * Math.round(at.scale * displayScale)) ** 2);
    const blurred = ([red, green, blue]) =>
      red > 60 && red < 110 && green > 88 && green < 120 && blue > 150 && blue < 205;
    expect((await editor.look('preview')).find(blurred)).toBeUndefined();
    expect((await editor.look('preview')).find(GREY)).toBeUndefined();

    for (const [x, number] of [
      [96.5, 4],
      [63.5, 2],
    ]) {
      const point = at(x, 16.5);
      await editor.page.mouse.click(point.x, point.y);
      await expect(editor.page.getByRole('heading', { name: `Keyframe ${number}` })).toBeVisible();
      await expect(editor.page.getByText(`x ${Math.floor(x)}  y 16`)).toBeVisible();
    }
  });
}
