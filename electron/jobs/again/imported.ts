// The animations of a folder that came from the sources in hand, and which clip each of them is now.
import { artistSheetOf } from '#shared/animation/baked';
import type { Animation } from '#shared/animation/model';
import { groupBy } from '#shared/basics/group-by';
import { fileNameOf, foldName } from '#shared/basics/paths';
import { remembered } from '#shared/basics/remembered';
import { readRecord } from '#shared/formats/again/record';
import { summaryOf } from '#shared/formats/again/summary';
import { drawingOf } from '#shared/formats/again/match';
import type { LoadedFile } from '#shared/project/project';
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
  const files = [];
  for (const path of clips.length > 0 ? await listXmlFiles(folder).catch(() => []) : []) {
    const file = await latestOf(games, path, unsaved).catch(() => undefined);
    if (file && summaryOf(file.animation)) files.push(file);
  }
  const found: Imported[] = [];
  for (const [written = '', kin] of groupBy(files, ({ animation }) => animation.origin?.path)) {
    const located = await locateOrigin(kin[0]?.path ?? folder, written);
    const isThere = located !== undefined && (await exists(located));
    const origin = isThere ? located : newPlaceOf(written, kin, clips);
    const own = clips.filter(({ from }) => from.path === origin);
    if (!origin || own.length === 0) continue;
    for (const file of kin) {
      const clip = own.find(({ from }) => from.name === file.animation.origin?.name);
      found.push({ ...file, origin, clip, image: artistSheetOf(file, file.animation)?.path });
    }
  }
  const claimed = new Set(found.map(({ clip }) => clip));
  const free = clips.filter((clip) => !claimed.has(clip));
  return found.map((each) => (each.clip ? each : { ...each, clip: renamedAmong(free, each) }));
}

/** A source that is not where it was is known by its name, or else by its animations. */
function newPlaceOf(
  written: string,
  kin: readonly LoadedFile[],
  clips: readonly Incoming[],
): string | undefined {
  const hasItsName = ({ from }: Incoming) =>
    foldName(fileNameOf(from.path)) === foldName(fileNameOf(written));
  const isOneOfThem = (clip: Incoming) => kin.some(({ animation }) => hasMostPoses(clip, animation));
  return (clips.find(hasItsName) ?? clips.find(isOneOfThem))?.from.path;
}

function renamedAmong(clips: readonly Incoming[], { origin, animation }: Imported): Incoming | undefined {
  const alike = clips.filter((clip) => clip.from.path === origin && hasMostPoses(clip, animation));
  return alike.length === 1 ? alike[0] : undefined;
}

const drawingsIn = new WeakMap<Animation, string[]>();

function hasMostPoses({ record }: Incoming, animation: Animation): boolean {
  const old = remembered(drawingsIn, animation, () => readRecord(animation)?.poses.map(drawingOf) ?? []);
  const present = new Set(record?.poses.map(drawingOf));
  return old.filter((drawing) => present.has(drawing)).length > old.length / 2;
}
