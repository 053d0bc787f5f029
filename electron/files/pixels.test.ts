import { expect, test } from 'vitest';
import { blankPixels } from '#shared/sheet/pixels';
import { scratch } from '../cli/console.fixture';
import { readImageHeader } from './images';
import { gif } from './movies/movies.fixture';
import { BLUE, HEIGHT, oddImages, RED, WIDTH } from './odd-images.fixture';
import { encodePngQuickly, loadPixels } from './pixels';

const images = oddImages();
const load = (bytes) => loadPixels(scratch({ image: bytes })('image'));
const near = (color) => [...color, 255].map((value) => expect.closeTo(value, -1));

test.each(Object.keys(images))('%s is the picture that was saved', async (name) => {
  const { width, height, data } = await load(images[name]);
  expect([width, height, [...data.subarray(0, 4)], [...data.subarray(-4)]]).toEqual([
    WIDTH,
    HEIGHT,
    near(RED),
    near(BLUE),
  ]);
});

test.each(['trailing.jpg', 'turned.png', 'os2.bmp'])('%s is damaged when it is cut off', async (name) => {
  await expect(load(images[name].subarray(0, -25))).rejects.toThrow('fault.imageDamaged');
});

test.each([1, 2, 3, 4, 5, 9])('an interlaced GIF of %i rows has them in order', async (height) => {
  const colors = Array.from({ length: height }, (_, y) => [0, 0, y, 255]);
  const patches = [{ x: 0, y: 0, width: 1, height, colors, isInterlaced: true }];
  const { data } = await load(gif({ width: 1, height, patches }));
  expect([...data.filter((_, at) => at % 4 === 2)]).toEqual([...Array(height).keys()]);
});

test('a PNG of 16384 × 8193 opens', async () => {
  const pixels = blankPixels({ width: 16_384, height: 8_193 });
  pixels.data.set([1, 2, 3, 4], pixels.data.length - 4);
  const { height, data } = await load(await encodePngQuickly(pixels));
  expect([height, ...data.subarray(-4)]).toEqual([8_193, 1, 2, 3, 4]);
});

test('other images past 512 MB of pixels are refused by that limit', async () => {
  const [png, bmp] = [Buffer.from(images['deep.png']), Buffer.from(images['zero-alpha.bmp'])];
  [16_384, 4_097].forEach((side, at) => png.writeUInt32BE(side, 16 + 4 * at));
  [16_384, 8_193].forEach((side, at) => bmp.writeUInt32LE(side, 18 + 4 * at));
  await expect(readImageHeader(scratch({ png })('png'))).rejects.toThrow('fault.imageTooHeavy');
  await expect(load(bmp)).rejects.toThrow('fault.imageTooHeavy');
});

test.each(['turned.png', 'zero-alpha.bmp', 'lossless.webp', 'a.gif'])(
  'the header of %s gives no false size, wherever it is cut off',
  async (name) => {
    const whole = images[name] ?? gif({ width: WIDTH, height: HEIGHT, patches: [] });
    for (let length = 1; length < 40; length++) {
      const said = await readImageHeader(scratch({ image: whole.subarray(0, length) })('image')).then(
        ({ width, height }) => [width, height],
        ({ report }) => report.cause.key,
      );
      expect(said).toBeOneOf([[WIDTH, HEIGHT], 'fault.notImage', 'fault.imageDamaged']);
    }
  },
);
