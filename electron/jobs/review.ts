// Gathers what the review page shows. A file with a problem is shown as far as it can be, and never stops the rest.
import { basename, dirname, join, resolve } from 'node:path';
import { DEFAULT_UPDATE_RATE, gameDurationOf } from '#shared/animation/game-rule';
import { faultProblem, type Problem } from '#shared/animation/problems/problem';
import { Fault } from '#shared/basics/fault';
import { groupBy } from '#shared/basics/group-by';
import { compareNaturally, inTreeOrder, stemOf } from '#shared/basics/paths';
import { refuseTooManyPixels } from '#shared/formats/budget';
import { cutFrames, pictureSizes } from '#shared/formats/cut';
import { pack } from '#shared/formats/pack';
import { writeReview, type Review, type ReviewClip } from '#shared/formats/review/page';
import { LANGUAGE_TAGS } from '#shared/locales/languages';
import { loadTranslator } from '#shared/locales/translator';
import type { AnimationWithFile, FailedFile } from '#shared/project/project';
import { engineFor, knowsPivots } from '#shared/project/survey';
import { checkFiles, checkSourcesFor } from '../files/game/check';
import { charactersWith } from '../files/game/company';
import { Games } from '../files/game/games';
import { encodePng } from '../files/pixels';
import { relativePath } from '../files/sheets';
import { artLoader, type ExportItem } from './draw-clips';
import type { ExportRequest } from './export';

export async function makeReview(
  request: ExportRequest & { root: string },
  onProgress: (fraction: number) => void,
): Promise<string> {
  const { items, unreadable = [], root, language = 'en' } = request;
  const games = new Games();
  const game = await games.around(root, request.items.length > 1);
  const files: (AnimationWithFile | FailedFile)[] = [];
  for (const { path, animation } of items)
    if (path) files.push({ path, animation, sheet: await games.sheetOf(path, animation.texturePath) });
  for (const path of unreadable) files.push(await games.tryToLoad(path, true));
  const checked = await checkFiles(games, files);
  const problems = new Map(checked.map((each) => [each.path, each.problems]));

  const draw = createDrawer();
  const clips = new Map<string, ReviewClip>();
  const all = [...items, ...unreadable.map((path) => ({ path, animation: undefined }))];
  for (const [index, item] of all.entries()) {
    const { path, animation } = item;
    const folder = path ? dirname(path) : root;
    const [around, { settings }] = [await games.around(folder), await games.settingsIn(folder)];
    const rate =
      settings.updateRate ?? (await games.settingsIn(around.root)).settings.updateRate ?? DEFAULT_UPDATE_RATE;
    const { art, faults } = animation ? await draw({ ...item, animation }) : { art: undefined, faults: [] };
    const listed = problems.get(path) ?? [];
    clips.set(resolve(path ?? join(root, `${index}`)), {
      title: path ? stemOf(path) : (animation?.name ?? ''),
      file: path ? relativePath(root, resolve(path)) : '',
      animation,
      art,
      byPivots: knowsPivots(around),
      gameDuration: gameDurationOf(animation?.keyframes ?? [], rate, engineFor(around, animation?.dialect)),
      problems: listed.length > 0 ? listed : faults,
    });
    onProgress((index + 1) / (all.length + 1));
  }

  const characters: Review['characters'][number][] = [];
  for (const [folder, paths] of groupBy(inTreeOrder(clips.keys()), dirname)) {
    for (const { name, files: members } of await charactersWith(games, folder, paths)) {
      const shown = members.flatMap((path) => clips.get(path) ?? []);
      if (shown.length > 0) characters.push({ name, folder: relativePath(root, folder), clips: shown });
    }
  }
  const elsewhere = [
    ...checked.filter(({ folder }) => folder),
    ...(game.kind === 'folder' ? [] : await checkSourcesFor(games, root)),
  ];
  const review = {
    title: basename(root),
    characters: characters.sort((a, b) => compareNaturally(a.folder, b.folder)),
    elsewhere,
  };
  return writeReview(review, await loadTranslator(language), LANGUAGE_TAGS[language]);
}

/** The art is as the editor shows it, with a plain background hidden. */
function createDrawer() {
  const artOf = artLoader(true);
  return async (item: ExportItem): Promise<{ art?: ReviewClip['art']; faults: Problem[] }> => {
    const { animation, sheet } = item;
    if (!sheet || animation.keyframes.length === 0) return { faults: [] };
    try {
      refuseTooManyPixels(pictureSizes(animation, 1));
      const art = await artOf({ ...item, sheet });
      const frames = cutFrames(art.animation, art.pixels, { scale: 1 }, () => undefined);
      const { pixels, placeOf } = pack(
        frames.map(({ picture }) => picture),
        { padding: 1, extrusion: 0 },
      );
      const png = Buffer.from(await encodePng(pixels)).toString('base64');
      const { width, height } = pixels;
      return {
        art: { png, width, height, places: frames.map(({ picture }) => placeOf(picture)) },
        faults: [],
      };
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      return { faults: [faultProblem('unreadable', error.report)] };
    }
  };
}
