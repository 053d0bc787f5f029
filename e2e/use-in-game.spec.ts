import { expectAccessible } from './support/access';
import { sisterGame } from './support/games';
import { character } from './support/samples';
import { expect, test } from './support/test';

test('the headers go into a game by keyboard, and the window then knows that it has them', async ({
  files,
  start,
}) => {
  files.write(sisterGame());
  const editor = await start(['Assets/Animation/Hero/Walk.xml']);
  const notice = editor.page.getByText('Your game needs extra code');
  await editor.button('Frame').click();
  await expect(notice).toBeVisible();
  await editor.button('Use in Your Game…').click();
  await expect(editor.button('Write Files')).toBeFocused();
  await editor.press('Enter');
  await expect(editor.button('Done')).toBeFocused();
  expect(files.read('Scene/keyreel_hero.h')).toContain('namespace hero');
  expect(files.read('Assets/Animation/Hero/Hero.character.xml')).toContain('<Hurt X="6" Y="6"');
  await expectAccessible(editor);

  await editor.press('Shift+Tab', 'Shift+Tab', 'Enter');
  await expect(editor.button('Copied')).toBeFocused();
  expect(await editor.inMain(({ clipboard }) => clipboard.readText())).toContain('keyreel::hero::kCharacter');
  await editor.press('Escape');
  await expect(notice).toBeHidden();
});

test('outside any game it asks for a folder, and finds it again after a restart', async ({
  files,
  start,
}) => {
  files.write({ ...character(), '../game/main.cpp': '' });
  const editor = await start(['walk.xml']);
  await editor.command('Use in Your Game…');
  await editor.button('Choose Folder…').click();
  await editor.answerFileDialog('Choose a Folder', files.path('../game'));
  await editor.button('Write Files').click();
  await editor.button('Done').click();
  await editor.quit();

  files.write({ 'keyreel.json': '{"version":1,"updateRate":30}' });
  const again = await start(['walk.xml']);
  await again.command('Use in Your Game…');
  await expect(again.page.getByText('Out of date')).toBeVisible();
});
