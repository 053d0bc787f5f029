import type { Rect } from '#shared/basics/geometry';
import type { InkedSheet } from '#shared/sheet/ink';
import { inkOf, isAllInk, refuseBlank } from '#shared/sheet/inspect';
import { stage, type OnProgress } from '#shared/sheet/progress';
import { relink } from '#shared/sheet/relink/relink';
import type { Relinked } from '#shared/sheet/requests';
import { about } from '../files/disk';
import { loadPixels } from '../files/pixels';
import { loadSheet } from './load-sheet';

export interface RelinkRequest {
  /** The paths of the old and the new image. */
  readonly from: string;
  readonly to: string;
  /** The animations' key colour. */
  readonly key?: string;
  readonly frames: readonly Rect[];
}

export async function relinkImages(request: RelinkRequest, onProgress?: OnProgress): Promise<Relinked> {
  const { from, to, key, frames } = request;
  const before = await loadSheet({ image: from, key });
  const after = await loadNewSheet(to, key);
  const links = await about(from, () => relink(before, after, frames, stage(onProgress, 0.2, 1)));
  return { links, key: key && after.key?.color };
}

/** The old key holds for as long as the new image has pixels of that colour. */
const loadNewSheet = (image: string, key?: string): Promise<InkedSheet> =>
  about(image, async () => {
    const pixels = await loadPixels(image);
    const keyed = inkOf(pixels, key);
    const sheet = key && isAllInk(keyed) ? inkOf(pixels) : keyed;
    refuseBlank(sheet);
    return sheet;
  });
