// One look through a project: its animations, sheets and source, within limits that no folder can outlast.
import type { Dirent } from 'node:fs';
import { basename } from 'node:path';
import { looksLikeAnimation } from '#shared/animation/read';
import { reportOf } from '#shared/basics/fault';
import { LIMITS } from '#shared/basics/limits';
import { inTreeOrder, isImageName, isWithin, isAnimationName } from '#shared/basics/paths';
import type { Message } from '#shared/locales/message';
import { FOLDER_SETTINGS_FILE } from '#shared/project/folder-settings';
import { withoutRuntime } from '#shared/project/runtime-files';
import type { Survey } from '#shared/project/survey';
import { foldersAbove } from '../disk';
import { readHead, readListedHead } from '../reading';
import { relativePath } from '../sheets';
import { filesAmong, isBuildFile, walk, type Walk } from '../walk';
import { headOf, inferEngine } from './infer';
import { findGameRoot, isBuiltFrom, isSourceName, markedRootAmong } from './root';

type Listings = Map<string, Dirent[]>;
type Limits = Record<'projectEntries' | 'projectFolders' | 'projectXmlFiles' | 'projectSeconds', number>;

const FOLDERS_AT_ONCE = 32;

class Look {
  readonly listings: Listings = new Map();
  readonly animations = new Map<string, string[]>();
  readonly unreadable: string[] = [];
  /** The limit that ended it. */
  limit: keyof Limits | undefined;

  constructor(private readonly limits: Limits) {}

  /** A disk that does not answer is left waiting. */
  async through(root: string, how: Omit<Walk, 'onUnreadable'>): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<void>((resolve) => {
      timer = setTimeout(
        () => resolve(void (this.limit = 'projectSeconds')),
        this.limits.projectSeconds * 1000,
      );
    });
    await Promise.race([this.list(root, how), late]).finally(() => clearTimeout(timer));
  }

  private async list(root: string, how: Omit<Walk, 'onUnreadable'>): Promise<void> {
    const counts = { projectEntries: 0, projectFolders: 0, projectXmlFiles: 0 };
    const sniffing: Promise<void>[] = [];
    const onUnreadable = (folder: string) => this.unreadable.push(folder);
    for await (const [folder, entries] of walk(root, { ...how, onUnreadable })) {
      const files = filesAmong(folder, entries, isAnimationName);
      counts.projectEntries += entries.length;
      counts.projectFolders += 1;
      counts.projectXmlFiles += files.length;
      const passed = (Object.keys(counts) as (keyof typeof counts)[]).find(
        (key) => counts[key] > this.limits[key],
      );
      this.limit ??= folder === root ? undefined : passed;
      if (this.limit) break;
      this.listings.set(folder, entries);
      if (files.length > 0) sniffing.push(this.sniff(folder, files, entries));
      if (sniffing.length >= FOLDERS_AT_ONCE) await Promise.all(sniffing.splice(0));
    }
    await Promise.all(sniffing);
  }

  /** One animation is enough to list a folder. What the rest are shows when they are read. */
  private async sniff(folder: string, files: string[], entries: readonly Dirent[]): Promise<void> {
    const read = entries.every((entry) => entry.isFile() || entry.isDirectory()) ? readListedHead : readHead;
    for (const file of files) {
      if (this.limit === 'projectSeconds') return;
      if (looksLikeAnimation(await headOf(file, read)))
        return void this.animations.set(folder, inTreeOrder(files));
    }
  }

  get gaps(): Message[] {
    const { limit, unreadable } = this;
    const [first] = unreadable.toSorted();
    return [
      ...(limit ? [{ key: `survey.${limit}` as const, params: { limit: this.limits[limit] } }] : []),
      ...(first
        ? [{ key: 'survey.unreadable' as const, params: { count: unreadable.length, name: basename(first) } }]
        : []),
    ];
  }
}

/** Below the root, the folders that would be found as a root themselves. */
async function innerRootsOf(root: string, listings: Listings): Promise<string[]> {
  const roots: string[] = [];
  for (const [folder, entries] of listings) {
    const mayBe = isBuiltFrom(entries) || entries.some(({ name }) => name === FOLDER_SETTINGS_FILE);
    if (folder === root || !mayBe) continue;
    const above = foldersAbove(folder).filter((each) => listings.has(each));
    if ((await markedRootAmong(above, (each) => listings.get(each) ?? [])) === folder) roots.push(folder);
  }
  return roots;
}

/**
 * Surveys the game that holds a folder. For a folder that is part of none, `isOpened` says whether the designer
 * asked for all of it, and not just for a file there. A folder that cannot be read is empty.
 */
export async function surveyProject(
  folder: string,
  isOpened: boolean,
  limits: Limits = LIMITS,
): Promise<Survey> {
  const gameRoot = await findGameRoot(folder, isOpened ? Infinity : 0);
  const [root, kind] = [gameRoot ?? folder, gameRoot ? 'game' : isOpened ? 'tree' : 'folder'] as const;
  const look = new Look(limits);
  await look
    .through(root, { depth: kind === 'folder' ? 0 : Infinity, isGame: kind === 'game' })
    .catch((error: unknown) => {
      if (reportOf(error).cause.key !== 'fault.notFound') look.unreadable.push(root);
    });

  const listings = new Map(look.listings);
  const all = (isWanted: (name: string) => boolean) =>
    [...listings].flatMap(([each, entries]) => filesAmong(each, entries, isWanted));
  const animations = inTreeOrder(look.animations.keys()).map(
    (each) => [each, look.animations.get(each) ?? []] as const,
  );
  const innerRoots = await innerRootsOf(root, listings);
  const isOwn = (each: string) => !innerRoots.some((inner) => isWithin(inner, each));
  const builds = [...listings].filter(
    ([each, entries]) => each !== root && isOwn(each) && entries.some(isBuildFile),
  );
  const looked = {
    root,
    kind,
    sources: all(isSourceName),
    starts: ['.', ...builds.map(([each]) => relativePath(root, each))],
  };
  const own = animations.flatMap(([each, files]) => (isOwn(each) ? files : []));
  return {
    ...looked,
    ...(await inferEngine({ ...looked, sources: looked.sources.filter(isOwn) }, own)),
    sources: withoutRuntime(looked.sources),
    folders: [...listings.keys()],
    animations: Object.fromEntries(animations),
    images: all(isImageName),
    innerRoots,
    gaps: look.gaps,
  };
}
