import { rmSync } from 'node:fs';
import { playInGame } from './game/game';
import { animationXml, character, COLORS, GREY } from './support/samples';
import { expect, test } from './support/test';

const WARNING = [0xf5, 0xbd, 0x54];

test('the timeline shows the game’s length at any rate, and one command snaps to it', async ({
  files,
  start,
}) => {
  files.write({ ...character(), 'walk.xml': animationXml({ times: [0.02, 0.1, 1] }) });
  const editor = await start(['walk.xml']);
  const length = editor.page.locator('.timeline-game-length');
  const rate = editor.page.getByRole('combobox', { name: 'Game updates per second' });
  await editor.press('Home');
  await expect(length).toHaveText('game 1.150 s');
  await editor.whereIs('timeline', WARNING);

  await editor.button('In game').click();
  await rate.selectOption({ label: '30 Hz' });
  await expect(length).toHaveText('game 1.133 s');
  await rate.selectOption({ label: 'Other…' });
  await editor.page.getByRole('dialog').getByRole('textbox').fill('60 Hz');
  await editor.press('Enter');
  await expect.poll(() => JSON.parse(files.read('keyreel.json')).updateRate).toBe(60);

  await editor.button('Snap').click();
  await expect(length).toHaveText('game 1.117 s');
  await expect(editor.page.locator('.timeline-length')).toHaveText('1.117 s');
  expect((await editor.look('timeline')).find(WARNING)).toBeUndefined();
  await editor.save();
  expect(playInGame(files.path('walk.xml'), 60, 67)).toEqual([...Array(6).fill(1), ...Array(60).fill(2), 0]);
});

test('in the game, frames fill one quad with no colour key and no pivot, until it has the header', async ({
  files,
  start,
}) => {
  const wide = 'OffsetX="32" OffsetY="0" SizeX="32" SizeY="64" PivotX="0" PivotY="0"';
  files.write({
    ...character(),
    'walk.xml': animationXml({ times: [1, 1] }).replace(
      'OffsetX="32" OffsetY="0" SizeX="32" SizeY="32"',
      wide,
    ),
  });
  const editor = await start(['walk.xml']);
  await editor.press('End');
  const authored = await editor.whereIs('preview', COLORS[1]);
  expect(authored.width).toBe(authored.height);
  expect((await editor.look('preview')).find(GREY)).toBeUndefined();

  await editor.press('u');
  const stretched = await editor.whereIs('preview', COLORS[1]);
  await editor.whereIs('preview', GREY);
  expect(stretched.width).toBe(2 * stretched.height);
  await editor.press('Home');
  expect((await editor.whereIs('preview', COLORS[0])).x).toBe(stretched.x);

  await editor.press('End');
  const seen = async () => (await editor.look('preview')).find(COLORS[1]);
  files.write({ 'keyreel.h': '' });
  await expect.poll(seen).toEqual(authored);
  // The header hands on only a key colour that the file states.
  await editor.whereIs('preview', GREY);
  rmSync(files.path('keyreel.h'));
  await expect.poll(seen).toEqual(stretched);
});

test('the preview plays by the game’s rule: it shows keyframes that have no time', async ({
  files,
  start,
}) => {
  files.write({
    ...character(),
    'walk.xml': animationXml({ times: [0.1, 0, 0.1] }),
    'keyreel.json': JSON.stringify({ version: 1, updateRate: 2 }),
  });
  const editor = await start(['walk.xml']);
  await editor.press('u');
  await editor.page.waitForFunction(
    () => document.querySelector('.timeline-position').textContent === '2 / 3',
  );
});
