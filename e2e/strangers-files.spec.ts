import { once } from 'node:events';
import { readFileSync, truncateSync } from 'node:fs';
import { createServer } from 'node:http';
import { animationXml, character, COLORS, squaresSheet } from './support/samples';
import { expect, test } from './support/test';

test('an untidy file opens, plays, lists what the game would misread, and keeps its spelling', async ({
  files,
  start,
}) => {
  const text = (time) =>
    `\ufeff\r\n<?xml version='1.0'?>\r\n<!-- by hand -->\r\n<animation Name='Walk & Run' Loop='TRUE' TexturePath='D:\\Art\\내 그림\\SHEET.PNG'>\r\n` +
    `\t<keyframe OffsetX=' 0 ' OffsetY='0' SizeX='3.2e1' SizeY='32' Time='${time}'/>\r\n` +
    `\t<keyframe OffsetX='32' OffsetY='0' SizeX='32' SizeY='32' Time='0,1'/>\r\n</animation>`;
  files.write({ 'WALK.XML': text('0.1f'), 'sheet.png': squaresSheet() });
  const editor = await start(['WALK.XML']);
  await editor.whereIs('preview', COLORS[1]);
  await editor.command('Problems');
  await expect(editor.page.getByText('The game reads Time="0,1" as 0, not 0.1.')).toBeVisible();
  await editor.enter('Duration', '0.25');
  await editor.save();
  expect(files.read('WALK.XML')).toBe(text('0.25'));
});

test('files past a limit, or not in UTF-8, are refused with the cause and left untouched', async ({
  files,
  start,
}) => {
  const wide = Buffer.from(`\ufeff${animationXml()}`, 'utf16le');
  const huge = squaresSheet('bmp');
  huge.writeInt32LE(20_000, 18);
  files.write({
    'wide.xml': wide,
    'big.xml': animationXml(),
    'long.xml': `<Animation>${'<Keyframe/>'.repeat(200_001)}</Animation>`,
    'deep.xml': `<Animation>${'<a>'.repeat(64)}${'</a>'.repeat(64)}</Animation>`,
    'huge/walk.xml': animationXml({ texture: 'sheet.bmp' }),
    'huge/sheet.bmp': huge,
  });
  truncateSync(files.path('big.xml'), 33 * 2 ** 20);
  const editor = await start(['wide.xml', 'big.xml', 'long.xml', 'deep.xml', 'huge/walk.xml']);
  for (const cause of [
    /set the encoding to UTF-8/,
    /limit of 32 MB/,
    /limit of 200,000 keyframes/,
    /limit of 64/,
    /16,384 px for each side/,
  ]) {
    await expect(editor.page.getByText(cause)).toBeVisible();
  }
  await expect(editor.page.getByRole('tab')).toHaveText(['walk.xml']);
  expect(readFileSync(files.path('wide.xml'))).toEqual(wide);
});

test('names stay text, and a sheet path yields nothing but an image', async ({ files, start }) => {
  const name = '<img src=x onerror=alert(1)>';
  files.write({
    '../notes.png': 'private words',
    'walk.xml': animationXml({ name: name.replace('<', '&lt;'), texture: '../notes.png' }),
  });
  const editor = await start(['walk.xml']);
  await expect(editor.field('Name')).toHaveValue(name);
  await expect(editor.page.locator('img[src="x"]')).toHaveCount(0);
  await expect(editor.page.getByText('This is not a PNG, BMP, JPEG, WebP or GIF image.')).toBeVisible();
  const reply = await editor.page.evaluate(
    (path) => window.keyreel.call('readImage', { path }),
    files.path('../notes.png'),
  );
  expect(Object.keys(reply)).toEqual(['fault']);
});

test('the page reaches only what the designer opened, through checked calls', async ({ files, start }) => {
  files.write({ ...character(), '../other/walk.xml': animationXml(), '../other/sheet.png': squaresSheet() });
  const editor = await start(['walk.xml']);
  const causeOf = async (name, payload) =>
    (await editor.page.evaluate((args) => window.keyreel.call(...args), [name, payload])).fault?.cause.key;

  const other = files.path('../other/walk.xml');
  for (const [name, payload] of [
    ['loadFiles', { paths: [other] }],
    ['loadFiles', { paths: [`${files.path()}/../other/walk.xml`] }],
    ['save', { files: [{ path: other, text: '' }] }],
    ['save', { files: [{ path: files.path('notes.txt'), text: '' }] }],
    ['trash', { path: other }],
    ['listFolder', { folder: files.home }],
    ['readImage', { path: files.path('../other/sheet.png') }],
    ['openRecent', { path: other }],
  ]) {
    expect(await causeOf(name, payload), JSON.stringify(payload)).toBe('fault.notOpened');
  }
  expect(await causeOf('save', { files: [{ path: files.path('walk.xml'), text: 7 }] })).toBe(
    'fault.unexpected',
  );
  expect(await causeOf('constructor', {})).toBe('fault.unexpected');
  expect(await causeOf('loadFiles', { paths: [files.path('idle.xml')] })).toBeUndefined();
  expect(await editor.page.evaluate(() => [typeof require, typeof process])).toEqual([
    'undefined',
    'undefined',
  ]);
});

test('the page runs no script but its own files', async ({ start }) => {
  const { page } = await start();
  const outcome = await page.evaluate(async () => {
    const add = (fields) =>
      document.head.appendChild(Object.assign(document.createElement('script'), fields));
    const loads = (src) =>
      new Promise((resolve) => add({ src, onload: () => resolve(true), onerror: () => resolve(false) }));
    add({ text: 'window.hasRun = true' });
    const outside = ['../', '%2e%2e/', '..%2f', '..%5c'].map((up) => loads(`/${up}preload/preload.cjs`));
    return [window.hasRun ?? false, ...(await Promise.all(outside))];
  });
  expect(outcome).toEqual([false, false, false, false, false]);
});

test('the window makes no request, opens no other, and goes nowhere', async ({ files, start }) => {
  const requests = [];
  const server = createServer(({ url }, response) => response.end(String(requests.push(url))));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}/sheet.png`;
  try {
    files.write({ 'walk.xml': animationXml({ texture: url }) });
    const editor = await start(['walk.xml']);
    await expect(editor.page.getByRole('heading', { name: 'The sheet is on the network' })).toBeVisible();
    const outcome = await editor.page.evaluate(async (address) => {
      const fetched = await fetch(address, { mode: 'no-cors' }).catch(() => 'refused');
      const opened = window.open(address);
      location.href = address;
      await new Promise((resolve) => setTimeout(resolve, 200));
      return [fetched, opened, location.protocol];
    }, url);
    expect(outcome).toEqual(['refused', null, 'keyreel:']);
    await fetch(url.replace('sheet.png', 'proof-that-it-listens'));
    expect(requests).toEqual(['/proof-that-it-listens']);
  } finally {
    server.close();
  }
});
