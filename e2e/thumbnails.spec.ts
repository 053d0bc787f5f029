import { blockSheet, xmlOf } from './support/art';
import { COLORS } from './support/samples';
import { expect, test } from './support/test';

test('thumbnails are cropped to the art of the whole animation', async ({ files, start }) => {
  const [low, high] = COLORS;
  files.write({
    'sheet.png': blockSheet(512, 256, [
      [200, 204, 4, 4, low],
      [456, 200, 4, 4, high],
    ]),
    'hop.xml': xmlOf('hop', [
      [0, 0, 256, 256],
      [256, 0, 256, 256],
    ]),
  });
  const editor = await start(['hop.xml']);
  for (const panel of ['library', 'timeline'])
    await expect.poll(async () => (await editor.look(panel)).find(low)?.count).toBeGreaterThan(12 * 12);

  const { find } = await editor.look('timeline');
  const [first, second] = [find(low), find(high)];
  expect(first.y - second.y).toBe(first.height);
});
