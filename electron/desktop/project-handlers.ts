import { remembered } from '#shared/basics/remembered';
import { NO_USES } from '#shared/project/uses';
import { copyAmong, copyInto } from '../files/game/copies';
import { Sources } from '../files/game/sources';
import { surveyProject } from '../files/game/survey';
import { Watcher } from '../files/watcher';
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

    findInGame: ({ image, root }) => copyAmong(access.surveys.get(root)?.images ?? [], access.image(image)),

    async copyIntoGame({ image, folder }) {
      const path = await copyInto(access.folder(folder), access.image(image));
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
