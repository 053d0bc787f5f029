import { readdirSync } from 'node:fs';
import { isCharacterName } from '../shared/basics/paths';
import { expectAccessible } from './support/access';
import { animationXml, anyOf, character, COLORS } from './support/samples';
import { savedAnimation } from './support/saved';
import { expect, test } from './support/test';

test('a pose is dragged away from its ghost, and the travel is saved', async ({ files, start }) => {
  files.write(character());
  const editor = await start(['walk.xml']);
  await expect(editor.field('Move X')).toBeHidden();
  await editor.press('Home', '.', 'g');
  await editor.button('Got It').click();
  const square = await editor.whereIs('sheet', COLORS[1]);
  const from = { x: square.x + square.width / 2, y: square.y + square.height / 2 };
  // The square is 20 pixels wide.
  await editor.drag(from, { ...from, x: from.x + square.width / 2 });
  await expect(editor.field('Move X')).toHaveValue('10');
  await expect(editor.page.getByText('10 px at 25 px/s')).toBeVisible();

  await editor.drag(from, { x: from.x + 60, y: from.y + 60 }, { release: false });
  await editor.press('Escape');
  await editor.page.mouse.up();
  await editor.enter('Move Y', '-3');
  await expectAccessible(editor);
  const { keyframes } = await savedAnimation(editor, files);
  expect(keyframes.map(({ moveX = 0, moveY = 0 }) => [moveX, moveY].join())).toEqual([
    '0,0',
    '10,-3',
    '0,0',
    '0,0',
  ]);
});

test('the character’s hurt box fits the art of a sheet that is not open', async ({ files, start }) => {
  const { 'sheet.png': sheet } = character();
  files.write({ ...character(), 'other.png': sheet, 'hurt.xml': animationXml({ texture: 'other.png' }) });
  const editor = await start(['hurt.xml']);
  await editor.press('Home', 'm');
  const width = editor.field('Width of Character’s hurt box');
  await expect(width).toHaveValue('20');
  await expect(editor.field('X of Character’s hurt box')).toHaveValue('6');
  await editor.enter('Width of Character’s hurt box', '12');
  await expectAccessible(editor);
  await editor.button('Fit to the art').click();
  await expect(width).toHaveValue('20');
  await editor.button('Override on this keyframe').click();
  await expect(editor.field('Width of hurt')).toHaveValue('20');
  await expect(width).toBeHidden();
});

test('the first change of a character stores its fitted hurt box', async ({ files, start }) => {
  files.write(character());
  const editor = await start(['idle.xml']);
  await editor.whereIs('preview', anyOf(COLORS));
  await editor.press('F5');
  await editor.button('Moves').click();
  await editor.button('Walking and jumping').click();
  await editor.enter('Walking speed', '90');
  await expect
    .poll(() =>
      readdirSync(files.path())
        .filter(isCharacterName)
        .map((name) => files.read(name))
        .join(),
    )
    .toContain('<Hurt X="6" Y="6" Width="20" Height="20"/>');
});
