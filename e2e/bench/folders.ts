import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { writeCharacter, writeGame } from './inputs';
import { compare, mediansInTurn, sized, timed } from './measure';
import { SPRITE_IS_DRAWN, until } from './windows';

export async function openingFolders({ scratch, openEditor }) {
  const measure = (folder) => async () => {
    const editor = await openEditor([]);
    await editor.page.locator('main').waitFor();
    await sleep(sized(500, 0));
    const time = await timed(async () => {
      await editor.drop(folder);
      const rows = 'Array.from(document.querySelectorAll(".library-row.file"))';
      const rowsAreRead = `${rows}.length > 0 && ${rows}.every((row) => /frames/.test(row.textContent))`;
      await until(editor, `(${SPRITE_IS_DRAWN}) && ${rowsAreRead}`);
    });
    await editor.kill();
    return time;
  };
  const folder = (count) => measure(writeCharacter(join(scratch, `folder-${count}`), count));
  const [many, few] = await mediansInTurn(5, folder(sized(1_000, 20)), folder(10));
  compare('Open a folder of 1,000 animations', many, ['a folder of 10', few], 3);

  const game = (count) => measure(writeGame(join(scratch, `game-${count}`), count, 10 * count));
  const [large, small] = await mediansInTurn(9, game(sized(2_000, 20)), game(10));
  compare('Open a game of 2,000 animations among 20,000 files', large, ['10 among 100', small], 2);
}
