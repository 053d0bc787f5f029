import { dirname, resolve } from 'node:path';
import type { SoundLookup } from '#shared/animation/event-files';
import type { SheetLookup } from '#shared/animation/sheet-lookup';
import { Fault } from '#shared/basics/fault';
import { isCharacterName, isImageName, isSoundName, isWithin, isXmlName } from '#shared/basics/paths';
import type { Target } from '#shared/bridge';
import { isAnimation } from '#shared/project/kinds';
import type { Survey } from '#shared/project/survey';
import { imageOfSpriteMap } from '#shared/sheet/map/sprite-map';
import { canonicalPath, isFolder } from './disk';
import { isSourceName } from './game/root';

/**
 * What the window may reach: what the designer opened, the animations in the same folders and projects, and their sheets and sounds.
 * Every path that comes from the renderer passes through here.
 */
export class Access {
  private readonly files = new Set<string>();
  private readonly folders = new Set<string>();
  private readonly images = new Set<string>();
  private readonly sounds = new Set<string>();
  /** Those of sheets, sounds and imported files, which may be watched and no more. */
  private readonly assetFolders = new Set<string>();
  /** The projects that the window has open, by root. It has them surveyed again whenever they change. */
  readonly surveys = new Map<string, Survey>();
  private readonly trees = new Set<string>();

  /** Only for paths that the designer gave: by dialog, drop or command line. */
  async open(given: string): Promise<Target> {
    // A character's file has no tab: it stands for its folder.
    const path = await canonicalPath(isCharacterName(given) ? dirname(given) : given);
    if (await isFolder(path)) {
      this.allowFolder(path);
      return { kind: 'folder', path };
    }
    if (isImageName(path)) {
      this.allowImage(path);
      this.allowFolder(dirname(path));
      return { kind: 'image', path };
    }
    if (isSoundName(given)) {
      this.allowSound(path);
      return { kind: 'sound', path };
    }
    this.allowFile(path);
    return { kind: 'animation', path };
  }

  allowProject(survey: Survey): Survey {
    this.surveys.set(survey.root, survey);
    if (survey.kind === 'folder') return survey;
    this.trees.add(survey.root);
    for (const path of survey.images) this.images.add(path);
    return survey;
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
    this.assetFolders.add(dirname(path));
  }

  allowWatching(folder: string): void {
    this.assetFolders.add(folder);
  }

  allowSheet(sheet: SheetLookup): SheetLookup {
    if ('path' in sheet) this.allowImage(sheet.path);
    if ('candidates' in sheet) sheet.candidates.forEach((path) => this.allowImage(path));
    return sheet;
  }

  allowSound(path: string): void {
    this.sounds.add(path);
    this.assetFolders.add(dirname(path));
  }

  allowSoundLookup(sound: SoundLookup): SoundLookup {
    if (sound.status === 'found') this.allowSound(sound.path);
    const folder = sound.status === 'missing' ? sound.expectedIn : sound.path && dirname(sound.path);
    if (folder) this.assetFolders.add(folder);
    return sound;
  }

  hasFile(path: string): boolean {
    return (
      this.files.has(path) || (isXmlName(path) && resolve(path) === path && this.hasFolder(dirname(path)))
    );
  }

  hasFolder(path: string): boolean {
    return (
      this.folders.has(path) ||
      (resolve(path) === path && [...this.trees].some((root) => isWithin(root, path)))
    );
  }

  hasImage(path: string): boolean {
    return this.images.has(path);
  }

  hasSound(path: string): boolean {
    return this.sounds.has(path);
  }

  file(path: string): string {
    return allowed(path, this.hasFile(path));
  }

  /** An animation, a file of another kind of document in an open folder, or the sprite map of a sheet. */
  document(path: string): string {
    const isInFolder = resolve(path) === path && this.hasFolder(dirname(path));
    const isOfSheet = this.hasImage(imageOfSpriteMap(path) ?? '');
    return allowed(path, this.hasFile(path) || isOfSheet || (!isAnimation(path) && isInFolder));
  }

  folder(path: string): string {
    return allowed(path, this.hasFolder(path));
  }

  image(path: string): string {
    return allowed(path, this.hasImage(path));
  }

  sound(path: string): string {
    return allowed(path, this.hasSound(path));
  }

  /** For showing it in the system's file manager. */
  fileOrSource(path: string): string {
    return allowed(path, this.hasFile(path) || (isSourceName(path) && this.hasFolder(dirname(path))));
  }

  watchable(folder: string): string {
    return allowed(folder, this.hasFolder(folder) || this.assetFolders.has(folder));
  }
}

function allowed(path: string, isAllowed: boolean): string {
  if (!isAllowed) throw Fault.of('fault.notOpened', {}, { file: path });
  return path;
}
