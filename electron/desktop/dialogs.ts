import { dirname, join } from 'node:path';
import { app, dialog, type FileFilter, type OpenDialogOptions } from 'electron';
import { IMAGE_EXTENSIONS, isXmlName } from '#shared/folder/names';
import type { Desktop } from './desktop';

/** GTK matches a filter's letter case exactly. */
const filter = (name: string, extensions: string[]): FileFilter => ({
  name,
  extensions: extensions.flatMap((extension) => [extension, extension.toUpperCase()]),
});

/** `near` is a folder or a file that the window has. Anything else falls back to the latest file. */
export function startingFolder({ access, settings }: Desktop, near?: string): string {
  if (near && access.hasFolder(near)) return near;
  const file = near && (access.hasFile(near) || access.hasImage(near)) ? near : settings.current.recent[0];
  return file ? dirname(file) : app.getPath('documents');
}

export async function chooseToOpen(desktop: Desktop, kind: 'files' | 'folder' | 'image', near?: string) {
  const { translate, window } = desktop;
  const options: Record<typeof kind, OpenDialogOptions> = {
    files: {
      title: translate('dialog.open'),
      properties: ['openFile', 'multiSelections'],
      filters: [
        filter(translate('dialog.animationsAndSheets'), ['xml', ...IMAGE_EXTENSIONS]),
        filter(translate('dialog.allFiles'), ['*']),
      ],
    },
    folder: { title: translate('dialog.chooseFolder'), properties: ['openDirectory', 'createDirectory'] },
    image: {
      title: translate('dialog.chooseSheet'),
      properties: ['openFile'],
      filters: [filter(translate('dialog.sheets'), IMAGE_EXTENSIONS)],
    },
  };
  const defaultPath = startingFolder(desktop, near);
  const { canceled, filePaths } = await dialog.showOpenDialog(window, { defaultPath, ...options[kind] });
  return canceled ? [] : filePaths;
}

/** `isConfirmed` is false when the extension was added here, after the dialog asked about replacing. */
export async function chooseAnimationPath(desktop: Desktop, stem: string, near?: string) {
  const { canceled, filePath } = await dialog.showSaveDialog(desktop.window, {
    title: desktop.translate('dialog.saveAs'),
    defaultPath: join(startingFolder(desktop, near), `${stem}.xml`),
    filters: [filter(desktop.translate('dialog.animations'), ['xml'])],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled || !filePath) return undefined;
  return { path: isXmlName(filePath) ? filePath : `${filePath}.xml`, isConfirmed: isXmlName(filePath) };
}
