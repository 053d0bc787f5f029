import { resolve } from 'node:path';
import { app } from 'electron';
import { Ledger } from '#shared/engine/ledger';
import { Access } from '../files/access';
import { Backups } from '../files/backups';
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
import { PAGE_URL } from './page';
import { pixelHandlers } from './pixel-handlers';
import { projectHandlers } from './project-handlers';
import { relinkHandlers } from './relink-handlers';
import { sheetHandlers } from './sheet-handlers';
import { windowHandlers } from './window-handlers';

/** Gives a new window its menu, and answers its calls from now on. */
export async function connectDesktop(
  start: Pick<Desktop, 'window' | 'settings' | 'setAside' | 'call'>,
): Promise<Desktop> {
  const { window, settings } = start;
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
  const backups = new Backups(resolve(app.getPath('userData'), 'backups'));
  const jobs = new JobRunner(gateway);
  const desktop = {
    ...start,
    gateway,
    jobs,
    menu,
    closeGuard,
    opener,
    access,
    backups,
    language,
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
