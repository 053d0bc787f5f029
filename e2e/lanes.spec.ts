import { expectAccessible } from './support/access';
import { animationXml, character, COLORS } from './support/samples';
import { savedAnimation } from './support/saved';
import { expect, test } from './support/test';

test('a hit and a cancel are made in their lanes, and the frame data follows', async ({ files, start }) => {
  files.write({ ...character(), 'attack.xml': animationXml({ name: 'attack', loop: false }) });
  const editor = await start(['walk.xml']);
  const { page } = editor;
  const lanes = page.getByRole('region', { name: 'Lanes' });
  const add = async (name) => {
    await editor.button('Add to a Lane').click();
    await page.getByRole('menuitem', { name }).click();
  };
  await editor.press('Home', 'ArrowRight');
  await expect(lanes).toBeHidden();
  const { height } = await editor.panel('timeline').boundingBox();

  await add('Add Hit Box');
  await editor.button('Got It').click();
  await expect(lanes.getByRole('img')).toHaveAccessibleName(
    /startup 7, active 6, recovery 12, advantage on hit \+12/,
  );
  expect((await editor.panel('timeline').boundingBox()).height).toBeCloseTo(height, 0);

  const { y } = await lanes.getByText('Hit', { exact: true }).boundingBox();
  const under = async (index) => ({
    x: (await editor.whereIs('timeline', COLORS[index])).middle.x,
    y: y + 8,
  });
  await editor.drag(await under(1), await under(3), { release: false });
  await expect(lanes).toContainText('+24 on hit');
  await editor.press('Escape');
  await page.mouse.up();
  await editor.drag(await under(1), await under(2));
  await expect(lanes).toContainText('Hit: hit, keyframes 3 to 3');
  await editor.press('Alt+Shift+ArrowLeft', 'End', 'ArrowLeft');
  await editor.enter('Stun of hit', '12u');
  await expect(lanes).toContainText('−6 on hit');

  await add('Allow Cancel');
  await page.getByRole('combobox', { name: 'Cancel into' }).selectOption('attack');
  await page.getByRole('checkbox', { name: 'Only after a hit' }).check();
  await expectAccessible(editor);
  const stunning = { boxes: [{ name: 'hit', stun: 0.2 }] };
  expect((await savedAnimation(editor, files)).keyframes).toMatchObject([
    {},
    stunning,
    { ...stunning, cancels: [{ into: 'attack', onHit: true }] },
    {},
  ]);
});
