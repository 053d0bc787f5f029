// Finds the files that another tool's file names. Like any sheet path, these never touch the network.
import { basename, dirname, resolve } from 'node:path';
import { Fault } from '#shared/basics/fault';
import { LIMITS } from '#shared/basics/limits';
import { fileNameOf, IMAGE_EXTENSIONS, stemOf } from '#shared/basics/paths';
import { remembered } from '#shared/basics/remembered';
import { refuseTooManyPixels } from '#shared/formats/budget';
import type { Warn } from '#shared/formats/source';
import type { Pixels } from '#shared/sheet/pixels';
import { readImageHeader } from '../files/images';
import { LoosePaths } from '../files/loose-paths';
import { loadPixels } from '../files/pixels';
import { readText } from '../files/reading';
import { describeSheet, lookUpSheet } from '../files/sheets';

export class NamedFiles {
  /** The path on disk of each image that was asked for, by the path as the file spells it. */
  readonly images = new Map<string, string>();
  readonly texts = new Set<string>();
  private readonly paths = new LoosePaths();
  private readonly decoded = new Map<string, Promise<Pixels>>();

  /** `texture` stands in for a sole image that is missing. */
  constructor(
    private readonly file: string,
    private readonly texture: string | undefined,
    private readonly warn: Warn,
  ) {}

  async textOf(name: string): Promise<string | undefined> {
    const path = await this.beside(name);
    if (path) this.texts.add(path);
    return path && readText(path, LIMITS.xmlMegabytes);
  }

  async pixelsOf(name: string): Promise<Pixels> {
    return this.decode(await this.findImage(name, true));
  }

  async loadImages(names: readonly string[]): Promise<Map<string, Pixels>> {
    const paths = new Map<string, string>();
    for (const name of names) paths.set(name, await this.findImage(name, names.length === 1));
    return loadImages(paths, (path) => this.decode(path));
  }

  private decode(path: string): Promise<Pixels> {
    return remembered(this.decoded, path, () => loadPixels(path));
  }

  private beside(name: string): Promise<string | undefined> {
    return this.paths.follow(dirname(resolve(this.file)), name);
  }

  private async findImage(name: string, isSole: boolean): Promise<string> {
    const path = this.images.get(name) ?? (await this.lookUp(name, isSole));
    this.images.set(name, path);
    return path;
  }

  private async lookUp(path: string, isSole: boolean): Promise<string> {
    const sheet = await lookUpSheet(this.file, path, { paths: this.paths });
    if (sheet.status === 'unreadable') throw new Fault({ file: sheet.path, cause: sheet.cause });
    if (sheet.status === 'found') return sheet.path;

    const ownNames = isSole ? IMAGE_EXTENSIONS.map((extension) => `${stemOf(this.file)}.${extension}`) : [];
    let standIn = isSole ? this.texture : undefined;
    for (const name of [fileNameOf(path), ...ownNames]) standIn ??= await this.beside(name);
    if (!standIn)
      throw Fault.of(sheet.status === 'network' ? 'import.networkImage' : 'import.missingImage', { path });
    this.warn({ key: 'import.otherImage', params: { path, used: basename(standIn) } });
    return (await describeSheet(standIn)).path;
  }
}

/** Their sizes are added up before any is decoded. */
export async function loadImages(
  paths: ReadonlyMap<string, string>,
  load: (path: string) => Promise<Pixels> = loadPixels,
): Promise<Map<string, Pixels>> {
  const sizes = [];
  for (const path of new Set(paths.values())) sizes.push(await readImageHeader(path));
  refuseTooManyPixels(sizes);
  const images = new Map<string, Pixels>();
  for (const [name, path] of paths) images.set(name, await load(path));
  return images;
}
