import { join } from 'node:path';
import { stemFor } from '#shared/formats/export-names';
import { createNamer } from '#shared/formats/namer';
import { canonicalPath } from '../files/disk';
import { carryEvents } from '../files/game/event-paths';
import type { Games } from '../files/game/games';
import type { ExportItem } from './draw-clips';

type Folders = Map<string, ExportItem[]>;

/**
 * The items, by their folder below `out`, with events that name the same sounds from there. An effect that is exported
 * along with them is named in its new place.
 */
export async function withEventsCarried(games: Games, folders: Folders, out: string): Promise<Folders> {
  const newPlaces = new Map<string, string>();
  for (const [below, items] of folders) {
    const uniqueStem = createNamer();
    for (const item of items.filter(({ animation }) => animation.keyframes.length > 0)) {
      const place = join(out, below, `${uniqueStem(stemFor(item))}.xml`);
      if (item.path) newPlaces.set(await canonicalPath(item.path), place);
    }
  }
  const carried = async (item: ExportItem): Promise<ExportItem> => {
    const from = item.path && (await canonicalPath(item.path));
    const to = from && newPlaces.get(from);
    return from && to
      ? { ...item, animation: await carryEvents(games, item.animation, from, to, newPlaces) }
      : item;
  };
  const result: Folders = new Map();
  for (const [below, items] of folders) result.set(below, await Promise.all(items.map(carried)));
  return result;
}
