import { resolve } from 'node:path';
import { app, Menu, nativeTheme } from 'electron';
import * as z from 'zod/mini';
import type { FaultReport } from '#shared/basics/fault';
import { Ledger } from '#shared/engine/ledger';
import type { WindowCall } from '../arguments';
import { Access } from '../files/access';
import { Backups } from '../files/backups';
import { SettingsStore } from '../files/settings-store';
import { CloseGuard } from './close-guard';
import { debugHandlers } from './debug-handlers';
import type { Desktop } from './desktop';
import { eventHandlers } from './event-handlers';
import { exportHandlers } from './export-handlers';
import { fileHandlers } from './file-handlers';
import { headerHandlers } from './header-handlers';
import { importHandlers } from './import-handlers';
import { Gateway } from './gateway';
import { JobRunner } from './job-runner';
import { NativeLanguage } from './language';
import { AppMenu } from './menu';
import { Opener } from './opener';
import { declareScheme, PAGE_URL, servePage } from './page';
import { pixelHandlers } from './pixel-handlers';
import { projectHandlers } from './project-handlers';
import { relinkHandlers } from './relink-handlers';
import { sheetHandlers } from './sheet-handlers';
import { createWindow } from './window';
import { windowHandlers } from './window-handlers';

const handOverSchema = z.object({ paths: z.array(z.string()), plays: z.boolean() });

/** Opens the one window, or hands the files to the window that is already open. */
export function startDesktop(call: WindowCall): void {
  const paths = call.paths.map((path) => resolve(path));
  if (!app.requestSingleInstanceLock({ paths, plays: call.plays })) return app.exit(0);

  declareScheme();
  Menu.setApplicationMenu(null);
  const started = openDesktop(call);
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
}

async function openDesktop(call: WindowCall): Promise<Desktop> {
  const userData = app.getPath('userData');
  process.env.KEYREEL_DATA = userData;
  const setAside: FaultReport[] = [];
  const [settings] = await Promise.all([
    SettingsStore.open(userData, (report) => setAside.push(report)),
    app.whenReady(),
  ]);
  nativeTheme.themeSource = settings.current.preferences.theme;
  servePage();

  const window = createWindow(settings);
  void window.loadURL(PAGE_URL).catch(console.error);
  const language = new NativeLanguage();
  const access = new Access();
  const gateway = new Gateway(window.webContents, PAGE_URL);
  const opener = new Opener(access, settings, gateway, () => menu.rebuild());
  const menu: AppMenu = new AppMenu({
    translate: language.translate,
    recent: () => settings.current.recent,
    run: (id, byKey) => gateway.send('command', { id, byKey }),
    open: (path) => opener.open([path]),
  });
  const closeGuard = new CloseGuard(window, () => gateway.send('closeRequested', undefined));
  const backups = new Backups(resolve(userData, 'backups'));
  const jobs = new JobRunner(gateway);
  const desktop = {
    window,
    gateway,
    jobs,
    menu,
    closeGuard,
    opener,
    access,
    settings,
    backups,
    language,
    setAside,
    call,
    ledger: new Ledger(),
  };

  const handlers = {
    ...windowHandlers(desktop),
    ...fileHandlers(desktop),
    ...projectHandlers(desktop),
    ...sheetHandlers(desktop),
    ...eventHandlers(desktop),
    ...debugHandlers(desktop),
    ...pixelHandlers(desktop),
    ...relinkHandlers(desktop),
    ...importHandlers(desktop),
    ...exportHandlers(desktop),
    ...headerHandlers(desktop),
  };
  gateway.serve(handlers, (dropped) => opener.open(dropped));
  await language.choose(settings.current.preferences.language);
  menu.rebuild();
  return desktop;
}
