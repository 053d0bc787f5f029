import { mkdirSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { startDisplay } from './display';
import { EditorWindow } from './editor-window';
import { launchApp } from './launch';

export { expect };

export const test = base.extend({
  display: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const display = await startDisplay();
      await use(display);
      display.stop();
    },
    { scope: 'worker' },
  ],

  /** A scratch folder for the designer's files, inside a `home` that also takes what the app stores. */
  // eslint-disable-next-line no-empty-pattern -- as above
  files: async ({}, use) => {
    const home = realpathSync(mkdtempSync(join(tmpdir(), 'keyreel-')));
    const path = (name = '') => join(home, 'hero', name);
    const write = (contents) => {
      for (const [name, content] of Object.entries(contents)) {
        mkdirSync(dirname(path(name)), { recursive: true });
        writeFileSync(path(name), content);
      }
    };
    mkdirSync(path());
    await use({ home, path, write, read: (name) => readFileSync(path(name), 'utf8') });
    await rm(home, { recursive: true, force: true, maxRetries: 10 });
  },

  /** Starts the editor on files of the scratch folder, named relative to it, and on flags. */
  start: async ({ display, files }, use) => {
    const windows = [];
    const errors = [];
    await use(async (args = [], options = {}) => {
      const resolved = args.map((arg) => (arg.startsWith('-') || arg === 'play' ? arg : files.path(arg)));
      const window = new EditorWindow(await launchApp(display, files.home, resolved, options), display);
      window.page.on('pageerror', (error) => errors.push(error.message));
      windows.push(window);
      await window.waitForReading();
      return window;
    });
    for (const window of windows) await window.kill();
    expect(errors).toEqual([]);
  },
});
