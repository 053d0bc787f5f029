import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { _electron } from '@playwright/test';
import { findRuntime, sandboxSwitches } from '../../electron/launcher/runtime';
import { EditorWindow } from '../support/editor-window';
import { argumentsFor, environmentFor } from '../support/launch';

/** An expression for the page: whether the preview shows anything more colourful than its checkerboard. */
export const SPRITE_IS_DRAWN = `[...document.querySelectorAll('[data-panel=preview] canvas')].some((canvas) => {
  const pen = new OffscreenCanvas(24, 24).getContext('2d', { willReadFrequently: true });
  pen.drawImage(canvas, 0, 0, 24, 24);
  const { data } = pen.getImageData(0, 0, 24, 24);
  return data.some((red, at) => at % 4 === 0 && Math.abs(red - data[at + 2]) > 24);
})`;

/** Resolves to the time of the first frame in which the expression holds. */
export const until = ({ page }, expression) =>
  page.evaluate(`(async () => {
    for (const deadline = Date.now() + 120_000; !(${expression}); await new Promise(requestAnimationFrame)) {
      if (Date.now() > deadline) throw new Error('It never came to pass');
    }
    return Date.now();
  })()`);

export const bareArguments = (scratch, home) => [
  ...sandboxSwitches(),
  join(scratch, 'bare'),
  `--user-data-dir=${home}`,
];

/** Opens the editor and the bare window in the same way. */
export function windowsOn(display, scratch) {
  const open = async (home, args) => {
    const env = environmentFor(display, home);
    const app = await _electron.launch({ executablePath: findRuntime().executable, args, env });
    return new EditorWindow({ app, page: await app.firstWindow() }, display);
  };
  const bareHome = join(scratch, 'bare-home');
  return {
    openBare: () => open(bareHome, bareArguments(scratch, bareHome)),
    openEditor(paths) {
      const home = mkdtempSync(join(scratch, 'home-'));
      return open(home, argumentsFor(home, paths));
    },
  };
}
