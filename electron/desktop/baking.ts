// The window's files on their way to the writer, with the sheets that they need baked.
import { randomUUID } from 'node:crypto';
import { sameRect } from '#shared/basics/geometry';
import type { FileToSave, Saved } from '#shared/bridge';
import { isAnimation } from '#shared/project/kinds';
import { animationChange } from '../files/animations';
import { revisionOf } from '../files/disk';
import { writeFiles } from '../files/writer/write';
import { gamesOf, type Desktop } from './desktop';

/** Writes all or none, and replaces no content that the designer has not seen. */
export async function writeAndBake({ access, jobs }: Desktop, files: readonly FileToSave[]): Promise<Saved> {
  const replacesOf = ({ text, revision }: FileToSave) => (revision ? [revision, revisionOf(text)] : []);
  const asTheyAre = (some: readonly FileToSave[]) =>
    some.map((file) => animationChange(file.path, file.text, replacesOf(file)));
  if (!files.some(({ bake }) => bake)) {
    await writeFiles(asTheyAre(files));
    return { rewritten: [], notices: [] };
  }

  const games = gamesOf(access);
  const animations = files.filter(({ path }) => isAnimation(path));
  const { changes, written, notices } = await jobs.run(randomUUID(), 'bakeInJob', {
    surveys: [...access.surveys.values()],
    inUse: files.find(({ bake }) => bake)?.bake?.inUse,
    files: await Promise.all(
      animations.map(async (file) => ({
        path: file.path,
        animation: await games.read(file.text, file.path),
        replaces: replacesOf(file),
        placed: file.placed,
        work: file.bake ? (file.bake.stands ? ('stand' as const) : ('bake' as const)) : ('keep' as const),
      })),
    ),
  });
  await writeFiles([...changes, ...asTheyAre(files.filter((file) => !animations.includes(file)))]);

  const after = gamesOf(access);
  const rewritten = written.map(async (file) => {
    const { path, animation } = file;
    const lookUp = async (image: string) => access.allowSheet(await after.sheetOf(path, image));
    const given = animations.find((each) => each.path === path);
    return {
      ...file,
      before: given ? revisionOf(given.text) : file.before,
      sheet: await lookUp(animation.texturePath),
      sourceSheet: animation.bakedFrom && (await lookUp(animation.bakedFrom.path)),
    };
  });
  // A bake may leave a file's text as it was. The window must still hear that it is done.
  const baked = new Set(files.flatMap(({ path, bake }) => (bake ? path : [])));
  return {
    rewritten: (await Promise.all(rewritten)).filter(
      ({ path, before, revision }) => before !== revision || baked.has(path),
    ),
    notices,
  };
}

/** Rectangles that a save has moved over their sheet are no longer where the window saw them placed. */
export const placedAfter = (files: readonly FileToSave[], { rewritten }: Saved): FileToSave[] =>
  files.map((file) => {
    const plain = rewritten.find(
      ({ path, animation }) => path === file.path && !animation.bakedFrom,
    )?.animation;
    const placed = plain?.keyframes.map((frame, index) => {
      const seen = file.placed?.[index];
      return seen && sameRect(seen, frame) ? seen : null;
    });
    return plain ? { ...file, placed: file.placed && placed } : file;
  });
