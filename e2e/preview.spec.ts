import { animationXml, character, COLORS, GREY, squaresSheet } from './support/samples';
import { expect, test } from './support/test';
import { Transformer } from '@napi-rs/image';
import { gif } from '../electron/files/movies/movies.fixture';

const idle = (editor) => editor.page.locator('.status-rate').getByText('Idle');
const isReddish = ([red, green, blue]) => red > green + 30 && red > blue + 30;

test('it plays on open with the timeline focused; paused, it draws nothing', async ({ files, start }) => {
  files.write(character());
  const editor = await start(['walk.xml']);
  await expect(editor.panel('timeline')).toBeFocused();
  await expect(editor.page.getByText(/^\d+ FPS/)).toBeVisible();
  await editor.press('Space');
  await expect(idle(editor)).toBeVisible();
});

test('it waits when the system asks for reduced motion', async ({ files, start }) => {
  files.write(character());
  const editor = await start();
  await editor.page.emulateMedia({ reducedMotion: 'reduce' });
  await editor.drop(files.path('walk.xml'));
  await editor.whereIs('preview', COLORS[0]);
  await expect(idle(editor)).toBeVisible();
});

test('a clip that does not loop stops on its last frame', async ({ files, start }) => {
  files.write({ ...character(), 'walk.xml': animationXml({ loop: false }) });
  const editor = await start(['walk.xml']);
  await expect(editor.page.getByText('4 / 4')).toBeVisible();
  await expect(idle(editor)).toBeVisible();
  await editor.whereIs('preview', COLORS[3]);
});

test('only the selection plays', async ({ files, start }) => {
  files.write(character());
  const editor = await start(['walk.xml']);
  await editor.press('End', 'Shift+ArrowLeft', 'Shift+P', 'Enter');
  await editor.settle();
  const shown = await editor.page.evaluate(async () => {
    const positions = [];
    while (positions.length < 6) {
      await new Promise(requestAnimationFrame);
      const text = document.querySelector('.timeline-position').textContent;
      if (text !== positions.at(-1)) positions.push(text);
    }
    return [...new Set(positions)].sort();
  });
  expect(shown).toEqual(['3 / 4', '4 / 4']);
});

test('onion skin, ghost, flip and background', async ({ files, start }) => {
  // The second keyframe is off its square, so that what lies behind it shows.
  files.write({ ...character(), 'walk.xml': animationXml().replace('OffsetX="32"', 'OffsetX="38"') });
  const editor = await start(['walk.xml']);
  const isTinted = ([red, green, blue]) => Math.max(red, blue) > green + 25;
  const behind = async () => (await editor.look('preview')).find(isTinted)?.count > 2_000;
  await editor.press('Home', '.');
  const square = await editor.whereIs('preview', COLORS[1]);
  expect(await behind()).toBe(false);
  await editor.press('o');
  expect(await behind()).toBe(true);
  await editor.press('o', 'Home', 'Shift+G', '.');
  expect(await behind()).toBe(true);

  await editor.press('f');
  expect((await editor.whereIs('preview', COLORS[1])).x).toBeGreaterThan(square.x + square.width / 2);
  await editor.press('b', 'b', 'b');
  await editor.whereIs('preview', [0x5f, 0x94, 0x68]);
});

function gifSheet() {
  const pixels = new Transformer(squaresSheet()).rawPixelsSync();
  const size = { width: 128, height: 64 };
  const colors = Array.from({ length: 128 * 64 }, (_, at) => [...pixels.subarray(at * 4, at * 4 + 3), 255]);
  return gif({ ...size, patches: [{ x: 0, y: 0, ...size, colors }] });
}

test('JPEG, WebP and GIF sheets show without their background', async ({ files, start }) => {
  const sheets = {
    'a.jpg': squaresSheet('jpeg'),
    'b.webp': squaresSheet('webpLossless'),
    'c.gif': gifSheet(),
  };
  const names = Object.keys(sheets);
  files.write({
    ...sheets,
    ...Object.fromEntries(names.map((texture) => [`${texture}.xml`, animationXml({ texture, times: [1] })])),
  });
  const editor = await start(names.map((name) => `${name}.xml`));
  for (const name of names) {
    await editor.tab(name).click();
    await editor.whereIs('preview', isReddish);
    expect((await editor.look('preview')).find(GREY)).toBeUndefined();
  }
});
