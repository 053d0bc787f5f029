import { join, resolve } from 'node:path';
import { _electron, expect } from '@playwright/test';
import { electronArguments } from '../../electron/arguments';
import { findRuntime, sandboxSwitches } from '../../electron/launcher/runtime';

export const APP_FOLDER = resolve(import.meta.dirname, '../..');

/** Everything that the app keeps goes under `home`, the trash included. */
export const environmentFor = (display, home) => ({
  ...process.env,
  ...display.env,
  // Playwright sets it, and Node prints a warning if the user has set NO_COLOR.
  FORCE_COLOR: undefined,
  XDG_DATA_HOME: join(home, 'data'),
  XDG_CONFIG_HOME: join(home, 'config'),
  GSETTINGS_BACKEND: 'memory',
  LANG: 'en_US.UTF-8',
  LANGUAGE: 'en_US',
});

export const argumentsFor = (home, args) => [
  ...sandboxSwitches(),
  APP_FOLDER,
  `--user-data-dir=${join(home, 'user')}`,
  ...electronArguments(args),
];

/**
 * Runs `work` in the main process, on a turn of its own. The debugger breaks into whatever is running there, and a
 * result that is ready before that ends can be garbage collected on its way back.
 */
export const inMain = (app, work, argument?) =>
  app.evaluate(
    (electron, [source, argument]) => new Promise(setImmediate).then(() => eval(source)(electron, argument)),
    [String(work), argument],
  );

const hasMenuItems = ({ Menu }) => Menu.getApplicationMenu().getMenuItemById('undo') !== null;

/** Starts the built app in real Electron. */
export async function launchApp(display, home, args = [], { size = [1280, 720], ...options } = {}) {
  const app = await _electron.launch({
    executablePath: findRuntime().executable,
    args: argumentsFor(home, args),
    colorScheme: 'dark',
    ...options,
    env: { ...environmentFor(display, home), ...options.env },
  });
  const page = await app.firstWindow();
  await page.locator('main[aria-busy=false]').waitFor();
  await expect.poll(() => inMain(app, hasMenuItems), { intervals: [25] }).toBe(true);
  if (size) {
    await inMain(
      app,
      ({ BrowserWindow }, [width, height]) => BrowserWindow.getAllWindows()[0].setContentSize(width, height),
      size,
    );
    await page.waitForFunction(([width]) => Math.abs(innerWidth - width) <= 2, size);
  }
  return { app, page };
}
