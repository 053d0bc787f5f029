import { basename, extname, join } from 'node:path';
import { LIMITS } from '#shared/basics/limits';
import { stemOf, uniqueName } from '#shared/basics/paths';
import { remembered } from '#shared/basics/remembered';
import { NO_USES } from '#shared/project/uses';
import { revisionOf } from '../files/disk';
import { Sources } from '../files/game/sources';
import { surveyProject } from '../files/game/survey';
import { namesIn, readBytes, revisionOnDisk } from '../files/reading';
import { Watcher } from '../files/watcher';
import { writeFiles } from '../files/writer/write';
import { gamesOf, type Desktop, type Handlers } from './desktop';

/** Calls about whole projects, and about changes in them. */
export function projectHandlers({ access, gateway, ledger }: Desktop) {
  const sources = new Map<string, Sources>();
  const watcher = new Watcher((change) => gateway.send('changed', change));
  let untrack: (() => void)[] = [];

  return {
    survey: async ({ folder, isOpened }) =>
      access.allowProject(await surveyProject(access.folder(folder), isOpened)),

    findUses({ root, names }) {
      const survey = access.surveys.get(root);
      return survey ? remembered(sources, root, () => new Sources()).usesIn(survey, names) : NO_USES;
    },

    async engineAt({ folder }) {
      const { engine, isUnsure } = await gamesOf(access).around(access.folder(folder));
      return { engine, isUnsure };
    },

    async copyIntoGame({ image, folder }) {
      const content = await readBytes(access.image(image), LIMITS.imageMegabytes);
      const usual = join(access.folder(folder), basename(image));
      const isThere = (await revisionOnDisk(usual)) === revisionOf(content);
      const stem = uniqueName(stemOf(image), (await namesIn(folder)).map(stemOf));
      const path = isThere ? usual : join(folder, stem + extname(image));
      if (!isThere) await writeFiles([{ path, content, replaces: [] }]);
      access.allowImage(path);
      return path;
    },

    watch({ folders, roots }) {
      const surveys = roots.flatMap((root) => access.surveys.get(root) ?? []);
      const wanted = new Set([
        ...folders.map((folder) => access.watchable(folder)),
        ...surveys.flatMap((each) => each.folders),
      ]);
      watcher.follow(
        wanted,
        surveys.flatMap(({ root, kind }) => (kind === 'folder' ? [] : root)),
      );
      for (const stop of untrack) stop();
      untrack = [...wanted].map((folder) => ledger.track('watcher', folder, () => undefined));
      return wanted.size;
    },

    closeProject({ root }) {
      access.surveys.delete(root);
      sources.delete(root);
    },
  } satisfies Partial<Handlers>;
}
