import { resolve } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { app, Menu, nativeTheme } from 'electron';
import * as z from 'zod/mini';
import type { FaultReport } from '#shared/basics/fault';
import type { WindowCall } from '../arguments';
import { SettingsStore } from '../files/settings-store';
import type { Desktop } from './desktop';
import { PAGE_URL, preparePage, servePage } from './page';
import { createWindow } from './window';

const handOverSchema = z.object({ paths: z.array(z.string()), plays: z.boolean() });

/** Opens the one window, or hands the files to the window that is already open. */
export async function startDesktop(call: WindowCall): Promise<void> {
  const paths = call.paths.map((path) => resolve(path));
  if (!app.requestSingleInstanceLock({ paths, plays: call.plays })) return app.exit(0);

  preparePage();
  Menu.setApplicationMenu(null);
  const stored = readSettings();
  const started = Promise.all([stored, app.whenReady()]).then(([read]) => openDesktop({ ...read, call }));
  const open = (more: readonly string[], plays?: boolean) =>
    void started.then(({ opener }) => opener.open(more, plays));
  open(paths, call.plays);

  app.on('second-instance', (_event, _argv, _folder, data) => {
    const handed = handOverSchema.safeParse(data).data;
    open(handed?.paths ?? [], handed?.plays);
    void started.then(({ window }) => {
      if (window.isMinimized()) window.restore();
      window.focus();
    });
  });
  app.on('open-file', (event, path) => {
    event.preventDefault();
    open([path]);
  });
  app.on('window-all-closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void started.then(({ settings }) => settings.flush()).finally(() => app.exit(0));
  });
  // Electron starts up only after this, so the window can open the moment that it is ready.
  await stored;
}

async function readSettings() {
  const userData = app.getPath('userData');
  process.env.KEYREEL_DATA = userData;
  const setAside: FaultReport[] = [];
  return { setAside, settings: await SettingsStore.open(userData, (report) => setAside.push(report)) };
}

function openDesktop(start: Pick<Desktop, 'settings' | 'setAside' | 'call'>): Promise<Desktop> {
  nativeTheme.themeSource = start.settings.current.preferences.theme;
  const window = createWindow(start.settings);
  // Most of main's code is loaded only now, while the page's process starts on another core.
  const connected = nextTurn().then(async () => {
    const { connectDesktop } = await import('./connect');
    return connectDesktop({ ...start, window });
  });
  servePage(connected);
  void window.loadURL(PAGE_URL).catch(console.error);
  return connected;
}
