import { expectAccessible } from './support/access';
import { animationXml, character, COLORS, rgbOfMark } from './support/samples';
import { savedAnimation } from './support/saved';
import { expect, test } from './support/test';

const click = (editor, { x, y }, options?) => editor.page.mouse.click(x, y, options);

const MARKED = animationXml().replace(
  'Time="0.1"/>',
  'Time="0.1" PivotX="16" PivotY="30"><Box Name="hit" X="2" Y="2" Width="3" Height="3"/><Event Name="sound" Value="step"/></Keyframe>',
);

async function open({ files, start }, xml = animationXml()) {
  files.write({ ...character(), 'walk.xml': xml });
  const editor = await start(['walk.xml']);
  await editor.press('Home');
  /** Saves, and gives each keyframe's marks of one kind as lists of their values. */
  const saved = async (kind) =>
    (await savedAnimation(editor, files)).keyframes.map((keyframe) =>
      [keyframe[kind] ?? []]
        .flat()
        .map((mark) => Object.values(mark).filter((value) => typeof value !== 'object')),
    );
  return { editor, saved };
}

async function openFrameView(editor) {
  await editor.press('m');
  await expect(editor.page.getByRole('application', { name: 'Frame' })).toBeFocused();
  await editor.button('Got It').click();
  await editor.press("ControlOrMeta+'");
  return findFrame(editor);
}

/** Gives the function from a pixel of the first keyframe, whose square spans 6 to 26, to the page. */
async function findFrame(editor) {
  const square = await editor.whereIs('sheet', COLORS[0]);
  const scale = square.width / 20;
  return (x, y) => ({ x: square.x + (x - 6) * scale, y: square.y + (y - 6) * scale });
}

test('boxes are drawn, moved, resized, named, copied across and deleted by mouse', async ({
  files,
  start,
}) => {
  const { editor, saved } = await open({ files, start });
  let at = await openFrameView(editor);
  await editor.drag(at(4, 8), at(14, 20));
  // The hit's lane takes some room from the view, but only once the drag has ended.
  await expect(editor.page.getByRole('region', { name: 'Lanes' })).toBeVisible();
  at = await findFrame(editor);
  await editor.drag(at(9, 14), at(12, 15));
  await editor.drag(at(17, 21), at(20, 25));
  expect(await saved('boxes')).toEqual([[['hit', 7, 9, 13, 16]], [], [], []]);
  await editor.press('ControlOrMeta+z');
  await expect(editor.field('Width of hit')).toHaveValue('10');

  await editor.drag(at(12, 15), at(2, 2), { release: false });
  await editor.press('Escape');
  await editor.page.mouse.up();
  await editor.page.mouse.dblclick(at(12, 15).x, at(12, 15).y);
  await editor.page.getByRole('dialog').getByLabel('Name').fill('hurt');
  await editor.press('Enter');
  await editor.whereIs('sheet', rgbOfMark('hurt'));
  await editor.button('Copy Marks to All Keyframes').click();
  await editor.press('Delete');
  const hurt = [['hurt', 7, 9, 10, 12]];
  expect(await saved('boxes')).toEqual([[], hurt, hurt, hurt]);
});

test('pivots and points are placed on many keyframes at once', async ({ files, start }) => {
  const { editor, saved } = await open({ files, start });
  const at = await openFrameView(editor);
  await editor.press('ControlOrMeta+a', 'p');
  await click(editor, at(10, 28));
  await editor.drag(at(10, 28), at(12, 27));
  await editor.press('t');
  await click(editor, at(25, 7));
  expect(await saved('pivot')).toEqual(Array(4).fill([[12, 27]]));
  expect(await saved('points')).toEqual(Array(4).fill([['point', 25, 7]]));

  await editor.press('End');
  await editor.button('Top right').click();
  await editor.press('ControlOrMeta+a');
  await expect(editor.field('X of Pivot')).toHaveAttribute('placeholder', 'Mixed');
  await editor.enter('Y of Pivot', '31');
  expect((await saved('pivot')).flat()).toEqual([...Array(3).fill([12, 31]), [32, 31]]);
});

test('the keyboard alone carries a box through a move, and pastes it', async ({ files, start }) => {
  const { editor, saved } = await open({ files, start });
  await editor.press('Shift+X');
  await expect(editor.page.getByRole('application', { name: 'Frame' })).toBeFocused();
  await editor.press('ArrowRight', 'c', 'Shift+ArrowDown', 'ControlOrMeta+c', 'End', 'ControlOrMeta+v');
  await expect(editor.field('Y of hit')).toHaveValue('18');
  const [first, lower] = [[['hit', 9, 8, 16, 16]], [['hit', 9, 18, 16, 16]]];
  expect(await saved('boxes')).toEqual([first, lower, [], lower]);

  await editor.press('ControlOrMeta+a');
  await expect(editor.page.getByText('On 3 of 4 keyframes.')).toBeVisible();
  await editor.button('Add to the rest').press('Enter');
  await editor.field('Name of hit').focus();
  await editor.page.keyboard.type('claw');
  await editor.press('Tab');
  await expect(editor.button('Delete claw')).toBeVisible();
  expect((await saved('boxes')).map(([[name]]) => name)).toEqual(Array(4).fill('claw'));
});

test('events are added, dragged, edited and deleted on the timeline', async ({ files, start }) => {
  const { editor, saved } = await open({ files, start });
  const marker = async () => (await editor.whereIs('timeline', rgbOfMark('shake'))).middle;
  await editor.press('e');
  await editor.page.getByRole('dialog').getByLabel('Name').fill('shake');
  await editor.page.getByRole('dialog').getByLabel('Value').fill('step');
  await editor.press('Enter');
  await editor.button('Got It').click();
  await editor.drag(await marker(), (await editor.whereIs('timeline', COLORS[2])).middle);
  expect(await saved('events')).toEqual([[], [], [['shake', 'step']], []]);

  await click(editor, await marker(), { clickCount: 2 });
  await editor.page.getByRole('dialog').getByLabel('Value').fill('thud');
  await editor.press('Enter');
  await expect(editor.field('Value of shake')).toHaveValue('thud');
  await click(editor, await marker());
  await editor.press('Delete');
  expect(await saved('events')).toEqual([[], [], [], []]);
});

test('marks travel with a pasted keyframe, and stay on the art when its cut changes', async ({
  files,
  start,
}) => {
  const { editor, saved } = await open({ files, start }, MARKED);
  await editor.press('ControlOrMeta+c', 'End', 'ControlOrMeta+v');
  await expect(editor.page.getByRole('heading', { name: 'Keyframe 5' })).toBeVisible();
  await editor.enter('X', '96');
  const { middle } = await editor.whereIs('sheet', COLORS[2]);
  const cell = middle.x - (await editor.whereIs('sheet', COLORS[1])).middle.x;
  const edge = { x: middle.x + cell / 2, y: middle.y };
  await editor.press('s');
  await editor.drag(edge, { ...edge, x: edge.x - cell / 8 });
  await editor.press('ArrowDown');
  expect(await saved('pivot')).toEqual([[[16, 30]], [], [], [], [[20, 29]]]);
  expect((await saved('boxes')).at(-1)).toEqual([['hit', 6, 1, 3, 3]]);
  expect((await saved('events')).at(-1)).toEqual([['sound', 'step']]);

  expect((await editor.look('preview')).find(rgbOfMark('hit'))).toBeUndefined();
  await editor.press('Shift+M');
  await editor.whereIs('preview', rgbOfMark('hit'));
});

test('it says once that the game must be taught, and axe finds nothing serious', async ({ files, start }) => {
  const { editor } = await open({ files, start }, MARKED);
  const notice = (window) => window.page.getByText('Your game needs extra code');
  await expect(notice(editor)).toBeHidden();
  await editor.press('u', 'Shift+T');
  await expect(notice(editor)).toBeVisible();
  await editor.enter('Game rate', '144');
  await expectAccessible(editor);
  await editor.button('Got It').click();
  await editor.save();
  await editor.quit();

  const again = await start(['walk.xml']);
  await again.button('Frame').click();
  await expect(again.page.getByRole('application', { name: 'Frame' })).toBeVisible();
  await expect(notice(again)).toBeHidden();
  await again.press('Escape');
  await expect(again.page.getByRole('application', { name: 'Sheet' })).toBeFocused();
});

test('with a box chosen, Delete takes it from the next keyframe clicked; the timeline’s button takes the keyframe', async ({
  files,
  start,
}) => {
  const { editor, saved } = await open({ files, start });
  const boxCounts = async () => (await saved('boxes')).map(({ length }) => length);
  await editor.press('Shift+X', 'Shift+C');
  const cells = [await editor.whereIs('timeline', COLORS[1]), await editor.whereIs('timeline', COLORS[2])];
  await click(editor, cells[0].middle);
  await editor.press('Delete');
  expect(await boxCounts()).toEqual([1, 0, 1, 1]);

  await click(editor, cells[1].middle);
  await editor.press('/');
  await editor.button('Delete').click();
  expect(await boxCounts()).toEqual([1, 0, 1]);
});
