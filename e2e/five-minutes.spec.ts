import { buildExampleGame } from '../build/example-game';
import { ExampleGame } from './support/example-game';
import { makeFox, playCombo } from './support/five-minutes';
import { expect, test } from './support/test';

let game;
test.afterEach(() => game?.process.kill());

test('the five-minute guide leads from the messy sheet to a combo in the example game', async ({
  files,
  start,
  display,
}) => {
  test.skip(process.platform !== 'linux', 'The example game is built with the libraries of Linux.');
  const editor = await start();
  const folder = await makeFox(editor, files);
  await expect(editor.button('No problems')).toBeVisible();
  await editor.press('F5');
  await expect(editor.page.locator('.playtest-fight')).toContainText('attack');
  // The baked sheet has no background, so there is nothing to say of the colour key.
  await expect(editor.page.getByRole('note')).toHaveCount(0);
  await editor.kill();

  game = await ExampleGame.start(buildExampleGame(folder, files.path()), display);
  expect(await playCombo(game)).toEqual([
    'attack.xml, keyframe 2, dummy 90',
    'attack2.xml, keyframe 2, dummy 80',
    'attack3.xml, keyframe 2, dummy 70',
  ]);
});
