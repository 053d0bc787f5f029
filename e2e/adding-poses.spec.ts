import { animationXml, character, COLORS } from './support/samples';
import { savedRects } from './support/saved';
import { expect, test } from './support/test';

const [RED, GREEN, BLUE, YELLOW] = COLORS;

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
