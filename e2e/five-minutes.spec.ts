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

  game = await ExampleGame.start(buildExampleGame(folder, files.path()), display);
  await playCombo(game);
  await expect.poll(() => game.log).toContain('attack3 hits for 10');
});
