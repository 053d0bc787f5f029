// Which files `keyreel relink` concerns, and how they name their new sheet.
import { bakedAgain, isOnProduct, withoutCutouts } from '#shared/animation/baked';
import { setProperties } from '#shared/animation/edits';
import type { Animation } from '#shared/animation/model';
import { foundSheet } from '#shared/animation/sheet-lookup';
import { groupBy } from '#shared/basics/group-by';
import { remembered } from '#shared/basics/remembered';
import { followedImage } from '#shared/project/followed-art';
import type { LoadedFile } from '#shared/project/project';
import { canonicalPath } from '../files/disk';
import type { Games } from '../files/game/games';
import { unlessUnreadable } from '../files/image-library';
import { listKeptSheets } from '../files/placed/kept-sheets';
import { Picture } from '../files/placed/picture';
import type { Terminal } from './terminal';

/**
 * By the image that they are to be on. With `to`, a file that names some other sheet is left out. One that names
 * the new image counts, as the artist may have saved over the old; so does one that names a copy of the old.
 */
export async function groupBySheet(
  files: readonly LoadedFile[],
  from: Picture | undefined,
  to: string | undefined,
  terminal: Terminal,
): Promise<Map<string, LoadedFile[]>> {
  if (to === undefined) return groupBy(files.filter(followedImage), (file) => followedImage(file) ?? '');

  const [image, kept] = [await canonicalPath(to), await listKeptSheets()];
  const isOld = async (sheet: string) =>
    from !== undefined &&
    (await Picture.read(sheet, kept).catch(unlessUnreadable))?.checksum === from.checksum;
  const known = new Map<string, Promise<boolean>>();
  const isOurs = async (sheet: string) => sheet === image || remembered(known, sheet, () => isOld(sheet));

  const ours: LoadedFile[] = [];
  for (const file of files) {
    const [sheet, played] = [followedImage(file), foundSheet(file)?.path];
    const tell = (key: 'relink.otherSheet' | 'relink.leavesSource') =>
      terminal.tell(`${file.path}: ${terminal.translate(key, { sheet: sheet ?? '' })}`);
    if (from && played && isOnProduct(file.animation) && (await isOurs(played))) {
      // The artist has gone on working in the baked sheet itself.
      ours.push({ ...file, animation: withoutCutouts(file.animation) });
      tell('relink.leavesSource');
    } else if (!sheet || (await isOurs(sheet))) ours.push(file);
    else tell('relink.otherSheet');
  }
  return groupBy(ours, () => image);
}

/** A baked animation goes on playing from its baked sheet, and gets the image as its source. */
export async function withArtistSheet(
  games: Games,
  animation: Animation,
  file: string,
  image: string,
): Promise<Animation> {
  const { bakedFrom } = animation;
  if (!bakedFrom || !isOnProduct(animation)) return games.withSheet(animation, file, image);
  const path = await games.texturePathFor(file, image, bakedFrom.path);
  return path === bakedFrom.path
    ? animation
    : bakedAgain(setProperties(animation, { bakedFrom: { ...bakedFrom, path } }));
}
