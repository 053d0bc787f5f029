// Finds the files that another tool's file names. Like any sheet path, these never touch the network.
import { basename, dirname, resolve } from 'node:path';
import { Fault } from '#shared/basics/fault';
import type { Size } from '#shared/basics/geometry';
import { LIMITS } from '#shared/basics/limits';
import { fileNameOf, IMAGE_EXTENSIONS, isImageName, stemOf } from '#shared/basics/paths';
import type { PixelBudget } from '#shared/formats/budget';
import { partsOf } from '#shared/formats/godot/address';
import type { NamedImages } from '#shared/formats/lay-out';
import type { Warn } from '#shared/formats/source';
import type { Pixels } from '#shared/sheet/pixels';
import { foldersAbove } from '../files/disk';
import { LoosePaths } from '../files/loose-paths';
import { readText } from '../files/reading';
import { describeSheet, lookUpSheet } from '../files/sheets';
import { GodotProject, isGodotAddress, plainPathOf } from './godot-project';
import { ImageLoader } from './image-loader';

export class NamedFiles {
  /** The path on disk of each image that was asked for, by the path as the file spells it. */
  readonly images = new Map<string, string>();
  readonly texts = new Set<string>();
  private readonly paths = new LoosePaths();
  private readonly loader: ImageLoader;
  private readonly folder: string;
  private godot: Promise<GodotProject | undefined> | undefined;

  /** `texture` stands in for a sole image that is missing. */
  constructor(
    private readonly file: string,
    private readonly texture: string | undefined,
    private readonly warn: Warn,
    budget: PixelBudget,
  ) {
    this.folder = dirname(resolve(file));
    this.loader = new ImageLoader(budget);
  }

  async textOf(name: string): Promise<string | undefined> {
    const path = await this.findText(name);
    if (!path || isImageName(path)) return undefined;
    this.texts.add(path);
    return readText(path, LIMITS.xmlMegabytes);
  }

  async sizeOf(name: string): Promise<Size> {
    return this.loader.sizeOf(await this.countImage(name));
  }

  async pixelsOf(name: string): Promise<Pixels> {
    return this.loader.pixelsOf(await this.countImage(name));
  }

  async findImages(names: readonly string[]): Promise<NamedImages> {
    const paths = new Map<string, string>();
    for (const name of names) paths.set(name, await this.findImage(name, names.length === 1));
    await this.loader.count(paths.values());
    return this.loader.byNames(paths);
  }

  private async countImage(name: string): Promise<string> {
    const path = await this.findImage(name, this.images.size === 0);
    await this.loader.count([path]);
    return path;
  }

  private beside(name: string): Promise<string | undefined> {
    return this.paths.follow(this.folder, name);
  }

  private async projectFor(name: string): Promise<GodotProject | undefined> {
    return isGodotAddress(name) ? (this.godot ??= GodotProject.around(this.folder, this.paths)) : undefined;
  }

  private async findText(name: string): Promise<string | undefined> {
    if (!isGodotAddress(name)) return this.beside(name);
    const project = await this.projectFor(name);
    if (project) return project.find(name, this.folder);
    return (await this.paths.firstFound(foldersAbove(this.folder), plainPathOf(name)))?.found;
  }

  private async findImage(name: string, isSole: boolean): Promise<string> {
    const path = this.images.get(name) ?? (await this.lookUp(name, isSole));
    this.images.set(name, path);
    return path;
  }

  private async lookUp(name: string, isSole: boolean): Promise<string> {
    const project = await this.projectFor(name);
    const inProject = await project?.find(name, this.folder);
    if (inProject) return (await describeSheet(inProject)).path;

    const plain = plainPathOf(name);
    const sheet = await lookUpSheet(this.file, plain, { paths: this.paths });
    if (sheet.status === 'unreadable') throw new Fault({ file: sheet.path, cause: sheet.cause });
    const found = sheet.status === 'found' ? sheet.path : undefined;
    // In a project, an image at another place is not the one that Godot would draw.
    if (found && !project) return found;

    const ownNames = isSole ? IMAGE_EXTENSIONS.map((extension) => `${stemOf(this.file)}.${extension}`) : [];
    let standIn = (isSole ? this.texture : undefined) ?? found;
    for (const each of [fileNameOf(plain), ...ownNames]) standIn ??= await this.beside(each);
    const { path, uid } = partsOf(name);
    const isRemote = sheet.status === 'network' && path !== uid;
    if (!standIn) throw Fault.of(isRemote ? 'import.networkImage' : 'import.missingImage', { path });
    this.warn({ key: 'import.otherImage', params: { path, used: basename(standIn) } });
    return (await describeSheet(standIn)).path;
  }
}
