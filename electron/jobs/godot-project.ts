// Finds the files of a Godot project by the names that Godot has for them.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { LIMITS } from '#shared/basics/limits';
import { isImageName } from '#shared/basics/paths';
import { partsOf, PROJECT_PREFIX } from '#shared/formats/godot/address';
import { exists, foldersAbove } from '../files/disk';
import type { LoosePaths } from '../files/loose-paths';
import { readHead } from '../files/reading';
import { relativePath } from '../files/sheets';
import { filesAmong, walk } from '../files/walk';

/** Godot's own copy of an image: its name, the MD5 of its `res://` path, and perhaps a kind of compression. */
const IMPORTED_COPY = /^res:\/\/\.?(?:import|godot\/imported)\/([^/]+)-([\da-f]{32})\.(?:\w+\.)?[sc]tex$/;
const OWN_UID = /^(?:\[gd_.* )?uid="(uid:\/\/\w+)"/m;
const HEAD_BYTES = 512;

/** The path that an address stands for. It is searched for as any other where no project tells its place. */
export function plainPathOf(address: string): string {
  const { path } = partsOf(address);
  const fromProject = path.startsWith(PROJECT_PREFIX) ? path.slice(PROJECT_PREFIX.length) : path;
  return IMPORTED_COPY.exec(path)?.[1] ?? fromProject;
}

export const isGodotAddress = (name: string): boolean => /^(res|uid):\/\//.test(name);

/** A text resource has it in its first line, and an image in the `.import` file beside it. */
async function uidOf(file: string): Promise<string | undefined> {
  const head = await readHead(isImageName(file) ? `${file}.import` : file, HEAD_BYTES).then(String, () => '');
  return OWN_UID.exec(head)?.[1];
}

export class GodotProject {
  private files: Promise<string[]> | undefined;
  private byUid: Promise<Map<string | undefined, string>> | undefined;
  private byHash: Promise<Map<string | undefined, string>> | undefined;

  private constructor(
    private readonly root: string,
    private readonly paths: LoosePaths,
  ) {}

  /** The nearest one that holds the folder. */
  static async around(folder: string, paths: LoosePaths): Promise<GodotProject | undefined> {
    for (const above of foldersAbove(folder))
      if (await exists(join(above, 'project.godot'))) return new GodotProject(above, paths);
    return undefined;
  }

  /** As in Godot, the uid decides if some file has it, and else the path. A relative one starts at `folder`. */
  async find(address: string, folder: string): Promise<string | undefined> {
    const { uid, path } = partsOf(address);
    const hash = IMPORTED_COPY.exec(path)?.[2];
    if (hash) return (await (this.byHash ??= this.indexBy((file) => this.hashOf(file)))).get(hash);
    const start = path.startsWith(PROJECT_PREFIX) ? this.root : folder;
    const byPath = await this.paths.follow(start, plainPathOf(path));
    if (!uid || (byPath && (await uidOf(byPath)) === uid)) return byPath;
    return (await (this.byUid ??= this.indexBy(uidOf))).get(uid) ?? byPath;
  }

  private hashOf(file: string): string {
    return createHash('md5')
      .update(PROJECT_PREFIX + relativePath(this.root, file))
      .digest('hex');
  }

  private async indexBy(keyOf: (file: string) => string | Promise<string | undefined>) {
    const index = new Map<string | undefined, string>();
    for (const file of await (this.files ??= this.list())) index.set(await keyOf(file), file);
    return index;
  }

  private async list(): Promise<string[]> {
    const lists: string[][] = [];
    let seen = 0;
    for await (const [folder, entries] of walk(this.root, { depth: Infinity, onUnreadable: () => {} })) {
      lists.push(filesAmong(folder, entries, (name) => isImageName(name) || /\.(tres|tscn)$/i.test(name)));
      if ((seen += entries.length) > LIMITS.projectEntries) break;
    }
    return lists.flat();
  }
}
