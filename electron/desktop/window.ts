import { join } from 'node:path';
import { app, BrowserWindow, nativeTheme, screen } from 'electron';
import { overlaps, type Size } from '#shared/basics/geometry';
import type { SettingsStore } from '../files/settings-store';
import { PAGE_URL } from './page';

/** A page that dies again this soon after a reload would only die forever. */
const CRASH_LOOP = { count: 5, withinMs: 10_000 };

const FIRST_SIZE = { width: 1360, height: 860 };
const LEAST_SIZE = { width: 900, height: 560 };

const within = (area: Size, { width, height }: Size): Size => ({
  width: Math.min(width, area.width),
  height: Math.min(height, area.height),
});

export function createWindow(settings: SettingsStore): BrowserWindow {
  const stored = settings.current.window;
  const isOnScreen =
    stored && screen.getAllDisplays().some(({ workArea }) => overlaps(workArea, stored.bounds));
  const { workArea } = isOnScreen ? screen.getDisplayMatching(stored.bounds) : screen.getPrimaryDisplay();
  const least = within(workArea, LEAST_SIZE);
  const window = new BrowserWindow({
    ...(isOnScreen ? stored.bounds : {}),
    ...within(workArea, isOnScreen ? stored.bounds : FIRST_SIZE),
    minWidth: least.width,
    minHeight: least.height,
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
  followWorkArea(window, least);
  reloadOnCrash(window);
  return window;
}

/** The window must still fit after it goes to another screen, or its screen gets another scale. */
function followWorkArea(window: BrowserWindow, atFirst: Size): void {
  let least = atFirst;
  const fit = () => {
    const next = within(screen.getDisplayMatching(window.getBounds()).workArea, LEAST_SIZE);
    if (next.width !== least.width || next.height !== least.height)
      window.setMinimumSize(next.width, next.height);
    least = next;
  };
  window.on('move', fit);
  screen.on('display-metrics-changed', fit);
  window.on('closed', () => screen.off('display-metrics-changed', fit));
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
