// Plans what a source's new version does to the animations that came from it.
import { dirname } from 'node:path';
import type { Frame } from '#shared/animation/model';
import { foundSheet } from '#shared/animation/sheet-lookup';
import type { Size } from '#shared/basics/geometry';
import { fileNameOf } from '#shared/basics/paths';
import { importAgain, type NewVersion } from '#shared/formats/again/merge';
import { reviewOf } from '#shared/formats/again/review';
import { leftSomeOut, summaryOf } from '#shared/formats/again/summary';
import type { PlannedAnimation } from '#shared/formats/plan';
import { loadNotice } from '#shared/project/one-sheet';
import { liesOutside, needsOneSheet, type Game } from '#shared/project/survey';
import { canonicalPath } from '../../files/disk';
import { readProduct } from '../../files/product';
import { describeSheet } from '../../files/sheets';
import type { Planning } from '../import-sheets';
import { keptImageOf, originFrom, type Incoming } from '../incoming';
import { newAnimation, type Named } from '../new-files';
import { GrowingSheets, type GrownSheet, type InUse } from './growing-sheets';
import type { Imported } from './imported';

type Outdated = Imported & { readonly clip: Incoming };

interface OnSheet {
  readonly sheet: string;
  readonly frames: readonly Frame[];
}

interface Work extends Planning {
  readonly inUse: InUse;
}

/** `added` are clips of the same sources that have no animation yet. They join the others on their sheet. */
export async function planAgain(
  work: Work,
  imported: readonly Imported[],
  added: readonly Named[],
): Promise<void> {
  const { games, plan, files } = work;
  const game = await games.around(plan.folder);
  const outdated = imported.filter((each): each is Outdated => isOutdated(each, files.realFolder));
  const owners = await Promise.all(outdated.map(({ path }) => canonicalPath(path)));
  const sheets = new GrowingSheets(owners, work.inUse, (clip, old) => files.sheetPathFor(clip.source, old));

  const place = async (clip: Incoming, path: string, image: string | undefined, needsImage: boolean) => {
    const kept = keptImageOf(clip);
    const staysOnKept = kept && (kept === image || (!needsImage && (await mayUse(game, kept, image))));
    return staysOnKept
      ? { sheet: kept, frames: clip.frames }
      : sheets.add(clip, await canonicalPath(path), image);
  };
  const placed = new Map<Imported | Named, OnSheet>();
  for (const each of outdated) {
    const hasOwnKeyframes = each.animation.keyframes.some(({ pose }) => !pose);
    placed.set(each, await place(each.clip, each.path, each.image, hasOwnKeyframes));
  }
  const kinOf = ({ from }: Incoming) => imported.filter(({ origin }) => origin === from.path);
  for (const each of added) placed.set(each, await place(each, each.path, kinOf(each)[0]?.image, false));

  const grown = await sheets.finish();
  const sizeOf = async (sheet: string): Promise<Size> => {
    const { width, height } =
      grown.find(({ file }) => file.path === sheet)?.size ?? (await describeSheet(sheet));
    return { width, height };
  };
  plan.sheets.push(...grown.map(({ file }) => file));
  for (const each of imported) {
    const on = placed.get(each);
    plan.animations.push(await updateOf(work, each, on && { ...on, size: await sizeOf(on.sheet) }));
  }
  for (const each of added) {
    const { sheet, frames } = placed.get(each) as OnSheet;
    const planned = await newAnimation(
      games,
      files.realFolder,
      { ...each, frames },
      sheet,
      await sizeOf(sheet),
    );
    plan.animations.push({
      ...planned,
      isOptional: leftSomeOut(kinOf(each).map(({ animation }) => animation)),
    });
  }
  for (const sheet of grown) await bringOthersAlong(work, game, sheet, sheets, owners);
}

function isOutdated({ clip, animation }: Imported, folder: string): boolean {
  if (!clip?.record || clip.frames.length === 0) return false;
  const { path, name } = originFrom(folder, clip);
  const { origin } = animation;
  return (
    clip.record.revision !== summaryOf(animation)?.revision || path !== origin?.path || name !== origin.name
  );
}

/** Whether an animation can go from its `image` to the artist's own. */
const mayUse = async (game: Game, kept: string, image: string | undefined): Promise<boolean> =>
  !needsOneSheet(game) && !(image && liesOutside(game, kept) && (await readProduct(image)));

async function updateOf(
  { games, plan, files }: Work,
  { path, animation: before, revision, clip, image, origin }: Imported,
  on: (OnSheet & { size: Size }) | undefined,
): Promise<PlannedAnimation> {
  if (!clip?.record || !on) {
    const params = { name: fileNameOf(path) };
    if (!clip?.record || clip.frames.length === 0)
      plan.warnings.push({ file: origin, cause: { key: 'again.gone', params } });
    return { path, animation: before, update: { before, revision, doubts: [] } };
  }
  const { sheet, frames, size } = on;
  const version: NewVersion = {
    origin: originFrom(files.realFolder, clip),
    record: clip.record,
    frames,
    sheet: { ...size, path: sheet === image ? undefined : await games.texturePathFor(path, sheet) },
  };
  const update = importAgain(before, version);
  const { cautions: doubts } = reviewOf(before, update);
  return { path, sheet, animation: update.animation, update: { before, revision, doubts, version } };
}

/** Others must state the new size of their sheet, or move to its copy where the game's code chooses the sheet. */
async function bringOthersAlong(
  { games, plan, files }: Work,
  game: Game,
  { file: { path: sheet }, size, old }: GrownSheet,
  { users }: GrowingSheets,
  updated: readonly string[],
): Promise<void> {
  const isMove = old !== sheet;
  if (isMove && !needsOneSheet(game)) return;
  for (const user of old ? await users.usersOf(old) : []) {
    const path = await canonicalPath(user.path);
    if (updated.includes(path) || foundSheet(user)?.path !== old) continue;
    if (isMove ? dirname(path) !== files.realFolder : !user.animation.textureSize) continue;
    const animation = await games.withSheet(user.animation, path, sheet, size);
    plan.followers.push({ path, revision: user.revision, sheet, animation });
  }
  if (isMove) plan.notices.push({ sheet, message: loadNotice(sheet, old, await games.usesIn(game)) });
}
