import { isAbsolute, join } from 'node:path';
import { app, clipboard, nativeTheme, shell } from 'electron';
import { soundValuesIn } from '#shared/animation/event-files';
import type { Animation } from '#shared/animation/model';
import { Fault } from '#shared/basics/fault';
import { safeStem } from '#shared/basics/paths';
import { canonicalPath, isNetworkPath } from '../files/disk';
import { copyExample } from '../files/example';
import { revisionOnDisk } from '../files/reading';
import { onWarning } from '../files/warnings';
import type { Desktop, Handlers } from './desktop';
import { chooseAnimationPath, chooseToOpen } from './dialogs';

/** Calls about the window itself, and what it keeps between runs. */
export function windowHandlers(desktop: Desktop) {
  const { window, access, settings, backups, opener, menu, closeGuard, language, setAside, gateway } =
    desktop;
  // What was asked for at the launch is looked through before the page can listen.
  let onPageStarted: () => void;
  const pageStarted = new Promise<void>((resolve) => (onPageStarted = resolve));
  onWarning((message) => void pageStarted.then(() => gateway.send('warning', message)));
  // Only macOS has these events. Its dialogs take their editing keys from the menu.
  window.on('sheet-begin', () => menu.setDialogOpen(true));
  window.on('sheet-end', () => menu.setDialogOpen(false));

  return {
    async start() {
      closeGuard.pageStarted();
      onPageStarted();
      const recovered = await backups.recover((report) => setAside.push(report));
      const targets = await opener.takeEarly();
      const { preferences, workspace, recent } = settings.current;
      for (const folder of [workspace.folder, workspace.root]) if (folder) access.allowFolder(folder);
      for (const { path } of [...workspace.tabs, ...recovered]) if (path) access.allowFile(path);
      for (const { path, content } of recovered) {
        if (path) continue;
        const { texturePath, keyframes } = content as Animation;
        access.allowImage(texturePath);
        for (const value of soundValuesIn(keyframes))
          if (isAbsolute(value) && !isNetworkPath(value)) access.allowSound(value);
      }
      window.webContents.setZoomFactor(preferences.interfaceScale);
      const isMac = process.platform === 'darwin';
      return {
        isMac,
        systemLanguage: language.ofSystem,
        isDebugging: desktop.call.debug,
        preferences,
        workspace,
        recent,
        recovered,
        targets,
        setAside: setAside.splice(0),
      };
    },

    chooseToOpen: async ({ kind, near }) => opener.admit(await chooseToOpen(desktop, kind, near)),

    async chooseSavePath({ name, near }) {
      const chosen = await chooseAnimationPath(desktop, safeStem(name), near);
      if (!chosen) return undefined;
      const path = await canonicalPath(chosen.path);
      access.allowFile(path);
      return { path, revision: chosen.isConfirmed ? await revisionOnDisk(path) : undefined };
    },

    async chooseImage({ near }) {
      const [chosen] = await chooseToOpen(desktop, 'image', near);
      const path = chosen && (await canonicalPath(chosen));
      if (path) access.allowImage(path);
      return path;
    },

    async chooseSound({ near }) {
      const [chosen] = await chooseToOpen(desktop, 'sound', near);
      const path = chosen && (await canonicalPath(chosen));
      if (path) access.allowSound(path);
      return path;
    },

    reveal: ({ path }) => shell.showItemInFolder(access.fileOrSource(path)),

    async trash({ path }) {
      await shell.trashItem(access.file(path)).catch((error: Error) => {
        throw Fault.of('fault.system', { detail: error.message }, { file: path });
      });
    },

    openRecent({ path }) {
      if (!settings.current.recent.includes(path)) throw Fault.of('fault.notOpened', {}, { file: path });
      return opener.admit([path]);
    },

    async openExample({ example }) {
      const copy = await copyExample(example, app.getAppPath(), app.getPath('userData'));
      return opener.admit([copy, join(copy, example === 'pip' ? 'walk.xml' : 'walk_down.xml')]);
    },

    backUp: (backup) => backups.write({ ...backup, path: backup.path && access.document(backup.path) }),
    dropBackup: ({ id }) => backups.drop(id),

    async savePreferences({ preferences }) {
      settings.update({ preferences });
      nativeTheme.themeSource = preferences.theme;
      window.webContents.setZoomFactor(preferences.interfaceScale);
      if (await language.choose(preferences.language)) menu.rebuild();
    },

    saveWorkspace({ workspace }) {
      // These paths are let in again at the next start, so they must be ones that the window has now.
      for (const { path } of workspace.tabs) if (path) access.file(path);
      for (const folder of [workspace.folder, workspace.root]) if (folder) access.folder(folder);
      settings.update({ workspace });
    },

    showTitle({ title, isUnsaved }) {
      window.setTitle(title);
      window.setDocumentEdited(isUnsaved);
    },

    cancelJob: ({ job }) => desktop.jobs.cancel(job),
    showCommands: (commands) => menu.show(commands),
    editText: ({ action }) => window.webContents[action](),
    readClipboard: () => clipboard.readText(),
    writeClipboard: ({ text }) => clipboard.writeText(text),
    requestClose: () => window.close(),
    close: () => closeGuard.close(),
  } satisfies Partial<Handlers>;
}
