import { randomUUID } from 'node:crypto';
import { dirname, join } from 'node:path';
import { RUNTIME_HEADER } from '#shared/formats/cpp/file-names';
import { exists } from '../files/disk';
import { loadCast } from '../files/game/load-project';
import { proposeFolder } from '../files/headers/places';
import type { HeadersPlan } from '../files/headers/plan';
import type { HurtBoxFitter } from '../files/headers/stored-moves';
import { writeFiles } from '../files/writer/write';
import { gamesOf, type Desktop, type Handlers } from './desktop';

// Loaded when first asked for, since it holds all of keyreel.h.
const planning = () => import('../files/headers/plan');

/** Calls about keyreel.h and the headers of names. `file` is an animation of the character. */
export function headerHandlers({ access, jobs, settings }: Desktop) {
  const gameOf = (file: string) => gamesOf(access).around(dirname(access.file(file)));

  async function plan(file: string, folder: string, isWritten: boolean): Promise<HeadersPlan> {
    const games = gamesOf(access);
    const loaded = await loadCast(access.file(file), games);
    // Moves that are only guessed are new whatever their hurt box, so a look at them need not wait for pixels.
    const fit: HurtBoxFitter = async (request) =>
      isWritten || loaded.cast.origin === 'file'
        ? jobs.run(randomUUID(), 'fitHurtBoxOn', request)
        : undefined;
    return (await planning()).planHeaders(games, { characters: [loaded], out: access.folder(folder) }, fit);
  }

  return {
    async proposeHeaderFolder({ file }) {
      const game = await gameOf(file);
      const last = settings.current.headerFolders?.[game.root];
      if (!last || !(await exists(join(last, RUNTIME_HEADER)))) return proposeFolder(game);
      access.allowFolder(last);
      return last;
    },

    async lookAtHeaders({ file, folder }) {
      const { files, ...status } = await plan(file, folder, false);
      return { ...status, files: files.map(({ path, kind, state }) => ({ path, kind, state })) };
    },

    async writeHeaders({ file, folder, replacesForeign }) {
      await writeFiles((await planning()).changesOf(await plan(file, folder, true), replacesForeign));
      const { root } = await gameOf(file);
      settings.update({ headerFolders: { ...settings.current.headerFolders, [root]: folder } });
    },
  } satisfies Partial<Handlers>;
}
