// The animations of a folder that came from the sources in hand, and which clip each of them is now.
import { artistSheetOf } from '#shared/animation/baked';
import type { Animation } from '#shared/animation/model';
import { fileNameOf, foldName } from '#shared/basics/paths';
import { readRecord } from '#shared/formats/again/record';
import { summaryOf } from '#shared/formats/again/summary';
import { isSameDrawing } from '#shared/formats/again/match';
import { listXmlFiles } from '../../files/animations';
import { exists } from '../../files/disk';
import type { Games } from '../../files/game/games';
import { locateOrigin } from '../../files/origins';
import type { Incoming } from '../incoming';
import { latestOf, type Unsaved } from '../latest';

export interface Imported {
  readonly path: string;
  readonly animation: Animation;
  readonly revision: string;
  /** The whole path of its source. */
  readonly origin: string;
  /** The artist's sheet, if it is there. */
  readonly image?: string;
  /** None if the source has it no longer. */
  readonly clip?: Incoming;
}

export async function findImported(
  games: Games,
  folder: string,
  clips: readonly Incoming[],
  unsaved: Unsaved,
): Promise<Imported[]> {
  const origins = [...new Set(clips.map(({ from }) => from.path))];
  const found: Imported[] = [];
  for (const path of origins.length > 0 ? await listXmlFiles(folder).catch(() => []) : []) {
    const file = await latestOf(games, path, unsaved).catch(() => undefined);
    const origin = file && summaryOf(file.animation) && (await originAmong(origins, path, file.animation));
    if (!file || !origin) continue;
    const clip = clips.find(({ from }) => from.path === origin && from.name === file.animation.origin?.name);
    found.push({ ...file, origin, clip, image: artistSheetOf(file, file.animation)?.path });
  }
  const claimed = new Set(found.map(({ clip }) => clip));
  const free = clips.filter((clip) => !claimed.has(clip));
  return found.map((each) => (each.clip ? each : { ...each, clip: renamedAmong(free, each) }));
}

/** A source that is not where it was is known by its name. */
async function originAmong(origins: readonly string[], file: string, animation: Animation) {
  const written = animation.origin?.path ?? '';
  const located = await locateOrigin(file, written);
  if (located && (await exists(located))) return origins.find((origin) => origin === located);
  return origins.find((origin) => foldName(fileNameOf(origin)) === foldName(fileNameOf(written)));
}

/** The one clip that has most of its poses. */
function renamedAmong(clips: readonly Incoming[], { origin, animation }: Imported): Incoming | undefined {
  const poses = readRecord(animation)?.poses ?? [];
  const alike = clips.filter(({ from, record }) => {
    const shared =
      from.path === origin
        ? poses.filter((old) => record?.poses.some((pose) => isSameDrawing(old, pose)))
        : [];
    return shared.length > poses.length / 2;
  });
  return alike.length === 1 ? alike[0] : undefined;
}
