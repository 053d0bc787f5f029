import { join } from 'node:path';
import { app, BrowserWindow, nativeTheme, screen } from 'electron';
import { overlaps } from '#shared/basics/geometry';
import type { SettingsStore } from '../files/settings-store';
import { PAGE_URL } from './page';

/** A page that dies again this soon after a reload would only die forever. */
const CRASH_LOOP = { count: 5, withinMs: 10_000 };

export function createWindow(settings: SettingsStore): BrowserWindow {
  const stored = settings.current.window;
  const isOnScreen =
    stored && screen.getAllDisplays().some(({ workArea }) => overlaps(workArea, stored.bounds));
  const { workAreaSize } = screen.getPrimaryDisplay();
  const window = new BrowserWindow({
    width: Math.min(1360, workAreaSize.width),
    height: Math.min(860, workAreaSize.height),
    ...(isOnScreen ? stored.bounds : {}),
    minWidth: 900,
    minHeight: 560,
    title: app.name,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#212227' : '#ffffff',
    webPreferences: {
      preload: join(app.getAppPath(), 'out', 'preload', 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
    },
  });
  if (stored?.isMaximized) window.maximize();

  window.on('close', () => {
    settings.update({ window: { bounds: window.getNormalBounds(), isMaximized: window.isMaximized() } });
  });
  window.on('page-title-updated', (event) => event.preventDefault());
  window.webContents.on('will-navigate', (event) => event.url === PAGE_URL || event.preventDefault());
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  reloadOnCrash(window);
  return window;
}

/** The new page starts as after any crash, from the stored tabs and the backups. */
function reloadOnCrash(window: BrowserWindow): void {
  let crashes: number[] = [];
  window.webContents.on('render-process-gone', () => {
    crashes = [...crashes.filter((time) => Date.now() - time < CRASH_LOOP.withinMs), Date.now()];
    if (crashes.length >= CRASH_LOOP.count) app.exit(1);
    else setTimeout(() => window.isDestroyed() || window.webContents.reload());
  });
}
