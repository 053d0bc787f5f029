import { dirname, join } from 'node:path';
import { app, dialog, type FileFilter, type OpenDialogOptions } from 'electron';
import { IMAGE_EXTENSIONS, SOUND_EXTENSIONS } from '#shared/basics/paths';
import { EXPORT_FORMATS, type ExportFormatId } from '#shared/formats/export-list';
import { IMPORT_EXTENSIONS, IMPORT_FORMATS } from '#shared/formats/import-list';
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

export async function chooseToOpen(
  desktop: Desktop,
  kind: 'files' | 'folder' | 'image' | 'sound' | 'import',
  near?: string,
) {
  const { window } = desktop;
  const { translate } = desktop.language;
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
    sound: {
      title: translate('dialog.chooseSound'),
      properties: ['openFile'],
      filters: [filter(translate('dialog.sounds'), SOUND_EXTENSIONS)],
    },
    import: {
      title: translate('dialog.import'),
      properties: ['openFile', 'multiSelections'],
      filters: [
        filter(translate('dialog.importable'), IMPORT_EXTENSIONS),
        ...Object.values(IMPORT_FORMATS).map(({ label, extensions }) => filter(label, extensions)),
      ],
    },
  };
  const defaultPath = startingFolder(desktop, near);
  const { canceled, filePaths } = await dialog.showOpenDialog(window, { defaultPath, ...options[kind] });
  return canceled ? [] : filePaths;
}

interface FileToSave {
  readonly title: string;
  /** What the filter is called. */
  readonly kind: string;
  readonly stem: string;
  readonly extension: string;
  readonly near?: string;
}

/** `isConfirmed` is false when the extension was added here, after the dialog asked about replacing. */
async function chooseToSave(desktop: Desktop, { title, kind, stem, extension, near }: FileToSave) {
  const { canceled, filePath } = await dialog.showSaveDialog(desktop.window, {
    title,
    defaultPath: join(startingFolder(desktop, near), `${stem}.${extension}`),
    filters: [filter(kind, [extension])],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled || !filePath) return undefined;
  const isConfirmed = filePath.toLowerCase().endsWith(`.${extension}`);
  return { path: isConfirmed ? filePath : `${filePath}.${extension}`, isConfirmed };
}

export function chooseAnimationPath(desktop: Desktop, stem: string, near?: string) {
  const [title, kind] = [
    desktop.language.translate('dialog.saveAs'),
    desktop.language.translate('dialog.animations'),
  ];
  return chooseToSave(desktop, { title, kind, stem, extension: 'xml', near });
}

export function chooseExportPath(desktop: Desktop, format: ExportFormatId, stem: string, near?: string) {
  const { label: kind, extension } = EXPORT_FORMATS[format];
  return chooseToSave(desktop, {
    title: desktop.language.translate('dialog.export'),
    kind,
    stem,
    extension,
    near,
  });
}
