import { basename, dirname, join } from 'node:path';
import { app } from 'electron';
import { safeStem, stemOf, uniqueName } from '#shared/basics/paths';
import { originalStemOf } from '#shared/project/one-sheet';
import { animationChange } from '../files/animations';
import { asWritten, noteWritten } from '../files/placed/noting';
import { namesIn } from '../files/reading';
import { ScratchImages } from '../files/scratch-images';
import { writeFiles } from '../files/writer/write';
import { gamesOf, type Desktop, type Handlers } from './desktop';

/** Calls for slicing and steadying. */
export function pixelHandlers({ access, jobs, opener }: Desktop) {
  const scratches = new ScratchImages(join(app.getPath('userData'), 'scratch'));
  app.once('quit', () => scratches.dropAll());
  const checked = <Request extends { image: string }>(request: Request): Request => ({
    ...request,
    image: access.image(request.image),
  });

  return {
    sliceImage: ({ job, ...request }) => jobs.run(job, 'sliceImage', checked(request)),
    spritesInImage: ({ job, ...request }) => jobs.run(job, 'spritesInImage', checked(request)),
    splitInImage: ({ job, ...request }) => jobs.run(job, 'splitInImage', checked(request)),

    async steadyOnImage({ job, ...request }) {
      const { baked, ...plan } = await jobs.run(job, 'steadyOnImage', checked(request));
      if (!baked) return plan;
      const scratch = await scratches.keep(baked.png);
      access.allowImage(scratch);
      return {
        ...plan,
        baked: { scratch, key: baked.key, name: basename(await bakedPathFor(request.image)) },
      };
    },

    async saveBakedSheet({ scratch, beside }) {
      const path = await bakedPathFor(access.image(beside));
      await scratches.saveAs(scratch, path);
      access.allowImage(path);
      return path;
    },

    dropScratch: ({ scratch }) => scratches.drop(scratch),

    async createFiles({ folder, files }) {
      // Unlike a save, this makes the folder of a new character.
      const changes = files.map(({ path, text }) => animationChange(access.file(path), text, []));
      await writeFiles(changes);
      await noteWritten(changes.map(asWritten), gamesOf(access));
      await opener.remember((await gamesOf(access).around(access.folder(folder))).root);
    },
  } satisfies Partial<Handlers>;
}

/** Beside the old sheet, under a name that no file has. */
async function bakedPathFor(image: string): Promise<string> {
  const folder = dirname(image);
  const taken = (await namesIn(folder)).map(stemOf);
  const stem = safeStem(originalStemOf(image));
  return join(folder, `${uniqueName(`${stem}-steady`, taken)}.png`);
}
