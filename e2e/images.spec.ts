import { BLUE, oddImages, RED } from '../electron/files/odd-images.fixture';
import { loadPixels } from '../electron/files/pixels';
import { expect, test } from './support/test';

test('the window has the very pixels that the console has', async ({ files, start }) => {
  const images = oddImages();
  const names = Object.keys(images);
  files.write(images);
  for (const name of names)
    files.write({ [`${name}.xml`]: `<Animation Name="${name}" TexturePath="${name}"/>` });
  const editor = await start([...names, 'turned.jpg'].map((name) => `${name}.xml`));

  for (const name of names) {
    const shown = await editor.page.evaluate(async (path) => {
      const { value } = await window.keyreel.call('readImage', { path });
      const bitmap = await createImageBitmap(new Blob([value.bytes]));
      const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
      context.drawImage(bitmap, 0, 0);
      return [...context.getImageData(0, 0, bitmap.width, bitmap.height).data];
    }, files.path(name));
    expect(shown, name).toEqual([...(await loadPixels(files.path(name))).data]);
  }

  await editor.tab('turned.jpg.xml').click();
  const near = (color) => (pixel) => pixel.every((value, at) => Math.abs(value - color[at]) < 8);
  const [red, blue] = [await editor.whereIs('sheet', near(RED)), await editor.whereIs('sheet', near(BLUE))];
  expect([red.y, red.x < blue.x]).toEqual([blue.y, true]);
});
