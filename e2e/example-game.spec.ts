import { readFileSync } from 'node:fs';
import { Transformer } from '@napi-rs/image';
import CRC32 from 'crc-32';
import { PNG } from 'pngjs';
import { buildExampleGame, copyOfPipIn } from '../build/example-game';
import { ExampleGame } from './support/example-game';
import { expect, test } from './support/test';

const HIT_BOX = [255, 40, 70];
const NEW_ART = [0xc9, 0x11, 0xe9];
const OTHER_ART = [0x11, 0xc9, 0xe9];

let game;
test.afterEach(() => game?.process.kill());

/** The hit lands in update `startup` of the attack, and not before. */
async function expectHitIn(startup, health) {
  await game.press('x');
  expect(await game.step(startup - 1)).toBe(`attack.xml, keyframe 2, dummy ${health}`);
  expect(await game.step(1)).toBe(`attack.xml, keyframe 3, dummy ${health - 10}`);
}

/** As many downloaded sheets are saved: with no alpha, and one colour that the image itself calls transparent. */
function pngHiding(color, image) {
  const png = PNG.sync.write(image, { colorType: 2 });
  const chunk = Buffer.from([
    0,
    0,
    0,
    6,
    ...Buffer.from('tRNS'),
    ...color.flatMap((part) => [0, part]),
    0,
    0,
    0,
    0,
  ]);
  chunk.writeInt32BE(CRC32.buf(chunk.subarray(4, -4)), chunk.length - 4);
  const afterHeader = 33;
  return Buffer.concat([png.subarray(0, afterHeader), chunk, png.subarray(afterHeader)]);
}

test('the example game follows the editor’s saves, and plays on through a damaged file', async ({
  files,
  start,
  display,
}) => {
  test.skip(process.platform !== 'linux', 'The example game is built with the libraries of Linux.');
  const built = buildExampleGame(copyOfPipIn(files.path()), files.path());
  const editor = await start(['pip/attack.xml']);
  game = await ExampleGame.start(built, display, `${files.home}/audio.raw`);

  await game.press('p', 'b');
  await expectHitIn(10, 100);
  expect(game.shows(HIT_BOX)).toBe(true);
  await expect.poll(() => readFileSync(`${files.home}/audio.raw`).some(Boolean)).toBe(true);
  expect(await game.step(40)).toContain('idle.xml');

  // The wind-up goes from 6 updates to 12.
  await editor.pressOnKeyboard('period');
  await expect(editor.field('Duration')).toHaveValue('0.1');
  await editor.enter('Duration', '0.2');
  await editor.save();
  await expect.poll(() => game.log).toContain('Reloaded.');
  await expectHitIn(16, 90);
  expect(await game.step(40)).toContain('idle.xml');

  const saved = files.read('pip/attack.xml');
  files.write({ 'pip/attack.xml': saved.replace('Time="0.2"', 'Time="slow"') });
  await expect.poll(() => game.title()).toContain('pip/attack.xml:3: Time="slow" must be a plain number');
  await game.press('p', 'x');
  await expect.poll(() => game.log).toContain('attack hits for 10, and leaves 70.');
  files.write({ 'pip/attack.xml': saved });
  await expect.poll(() => game.title()).toContain('X attacks');

  // The sheet becomes all one colour, and then that colour becomes the key.
  expect(game.shows(NEW_ART)).toBe(false);
  const pixels = Buffer.alloc(384 * 576 * 4, Buffer.from([...NEW_ART, 255]));
  files.write({ 'pip/pip.png': Transformer.fromRgbaPixels(pixels, 384, 576).pngSync() });
  await expect.poll(() => game.shows(NEW_ART)).toBe(true);
  const keyed = files.read('pip/idle.xml').replace('Loop=', 'ColorKey="#c911e9" Loop=');
  files.write({ 'pip/idle.xml': keyed });
  await expect.poll(() => game.shows(NEW_ART)).toBe(false);

  // A colour that the image hides stays hidden, with a key of the animation's and without.
  const data = Buffer.alloc(pixels.length, Buffer.from([...NEW_ART, 255, ...OTHER_ART, 255]));
  files.write({ 'pip/idle.xml': keyed.replace('ColorKey="#c911e9" ', '') });
  files.write({ 'pip/pip.png': pngHiding(NEW_ART, { width: 384, height: 576, data }) });
  await expect.poll(() => [game.shows(OTHER_ART), game.shows(NEW_ART)]).toEqual([true, false]);
  files.write({ 'pip/idle.xml': keyed.replace('#c911e9', '#11c9e9') });
  await expect.poll(() => [game.shows(OTHER_ART), game.shows(NEW_ART)]).toEqual([false, false]);
  expect(await game.quit()).toBe(0);
});
