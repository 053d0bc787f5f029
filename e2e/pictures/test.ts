import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { losslessCompressPng, pngQuantize } from '@napi-rs/image';
import { boundsOf } from '../../shared/basics/geometry';
import { xdotool } from '../support/display';
import { APP_FOLDER } from '../support/launch';
import { test as base, expect } from '../support/test';

export { expect };

export const PICTURES = join(APP_FOLDER, 'docs', 'pictures');

/** The editor of a designer who has used it before, and has read its note on marks. */
const SETTINGS = { version: 1, preferences: { hasReadMarksNotice: true } };

export const test = base.extend({
  /** Starts the editor on files, which may be of the examples `pip` and `nib`. Nothing plays by itself. */
  open: async ({ files, start, display }, use) => {
    // The window opens in the middle of the display, where the pointer would light up what is under it.
    await xdotool(display, 'mousemove', '0', '0');
    for (const name of ['pip', 'nib'])
      cpSync(join(APP_FOLDER, 'examples', name), files.path(`../${name}`), { recursive: true });
    files.write({ '../user/settings.json': JSON.stringify(SETTINGS) });
    await use(async (paths, { size = [1280, 800], isStill = true } = {}) => {
      const editor = await start(
        paths.map((path) => `../${path}`),
        { size },
      );
      if (isStill) await editor.page.emulateMedia({ reducedMotion: 'reduce' });
      return editor;
    });
  },

  /** Saves the picture that has the test's name: a PNG's bytes, or parts of the window once they are at rest. */
  keep: async ({ files }, use, { title }) => {
    await use(async (...parts) => {
      const png = Buffer.isBuffer(parts[0]) ? parts[0] : await restingShot(parts, files.home);
      const small = await losslessCompressPng(await pngQuantize(png, { maxQuality: 100 }));
      writeFileSync(join(PICTURES, `${title}.png`), small);
    });
  },
});

/** Runs in the page. A path is shown without the scratch folder, which is another one in each run. */
function cutFromText(part, home) {
  const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) texts.currentNode.data = texts.currentNode.data.replaceAll(home, '…');
}

async function restingShot(parts, home) {
  const page = parts[0].page();
  await expect(page.locator('[aria-busy=true], [role=progressbar]')).toHaveCount(0);
  for (const part of parts) await part.evaluate(cutFromText, home);
  let [before, shot] = [];
  const isSameAgain = async () => {
    const clip = boundsOf(await Promise.all(parts.map((part) => part.boundingBox())));
    [before, shot] = [shot, await page.screenshot({ clip, animations: 'disabled' })];
    return before?.equals(shot);
  };
  await expect.poll(isSameAgain, { intervals: [100] }).toBe(true);
  return shot;
}
