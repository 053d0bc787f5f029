import { dirname, resolve } from 'node:path';
import type { SheetLookup } from '#shared/animation/sheet-lookup';
import { Fault } from '#shared/basics/fault';
import { isImageName, isXmlName } from '#shared/basics/paths';
import type { Target } from '#shared/bridge';
import { isAnimation } from '#shared/project/kinds';
import { canonicalPath, isFolder } from './disk';

/**
 * What the window may reach: what the designer opened, the animations in the same folders, and their sheets.
 * Every path that comes from the renderer passes through here.
 */
export class Access {
  private readonly files = new Set<string>();
  private readonly folders = new Set<string>();
  private readonly images = new Set<string>();
  private readonly imageFolders = new Set<string>();

  /** Only for paths that the designer gave: by dialog, drop or command line. */
  async open(given: string): Promise<Target> {
    const path = await canonicalPath(given);
    if (await isFolder(path)) {
      this.allowFolder(path);
      return { kind: 'folder', path };
    }
    if (isImageName(path)) {
      this.allowImage(path);
      this.allowFolder(dirname(path));
      return { kind: 'image', path };
    }
    this.allowFile(path);
    return { kind: 'animation', path };
  }

  allowFolder(path: string): void {
    this.folders.add(path);
  }

  allowFile(path: string): void {
    this.files.add(path);
    this.allowFolder(dirname(path));
  }

  allowImage(path: string): void {
    this.images.add(path);
    this.imageFolders.add(dirname(path));
  }

  allowSheet(sheet: SheetLookup): SheetLookup {
    if ('path' in sheet) this.allowImage(sheet.path);
    if ('candidates' in sheet) sheet.candidates.forEach((path) => this.allowImage(path));
    return sheet;
  }

  hasFile(path: string): boolean {
    return (
      this.files.has(path) || (isXmlName(path) && resolve(path) === path && this.hasFolder(dirname(path)))
    );
  }

  hasFolder(path: string): boolean {
    return this.folders.has(path);
  }

  hasImage(path: string): boolean {
    return this.images.has(path);
  }

  file(path: string): string {
    return allowed(path, this.hasFile(path));
  }

  /** An animation, or a file of another kind of document in an open folder. */
  document(path: string): string {
    const isInFolder = resolve(path) === path && this.hasFolder(dirname(path));
    return allowed(path, this.hasFile(path) || (!isAnimation(path) && isInFolder));
  }

  folder(path: string): string {
    return allowed(path, this.hasFolder(path));
  }

  image(path: string): string {
    return allowed(path, this.hasImage(path));
  }

  watchable(folder: string): string {
    return allowed(folder, this.hasFolder(folder) || this.imageFolders.has(folder));
  }
}

function allowed(path: string, isAllowed: boolean): string {
  if (!isAllowed) throw Fault.of('fault.notOpened', {}, { file: path });
  return path;
}
