// Where the five-minute guide ends.
import { buildExampleGame } from '../../build/example-game';
import { ExampleGame } from '../support/example-game';
import { makeFox, playCombo } from '../support/five-minutes';
import { test } from './test';

let game;
test.afterEach(() => game?.process.kill());

test('example-game', async ({ open, keep, files, display }) => {
  const editor = await open([]);
  const folder = await makeFox(editor, files);
  await editor.kill();
  game = await ExampleGame.start(buildExampleGame(folder, files.path()), display);
  await playCombo(game);
  await keep(game.grab('-c:v png -f image2'));
});
