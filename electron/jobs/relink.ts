import { Fault } from '#shared/basics/fault';
import type { Rect } from '#shared/basics/geometry';
import { showsPixelsOf } from '#shared/sheet/frame-area';
import type { InkedSheet } from '#shared/sheet/ink';
import { inkOf, isAllInk, refuseBlank } from '#shared/sheet/inspect';
import { stage, type OnProgress } from '#shared/sheet/progress';
import { relink } from '#shared/sheet/relink/relink';
import type { Link } from '#shared/sheet/relink/result';
import type { Relinked } from '#shared/sheet/requests';
import { about } from '../files/disk';
import { loadPixels } from '../files/pixels';

export interface RelinkRequest {
  /** The paths of the old and the new image. */
  readonly from: string;
  readonly to: string;
  /** The animations' key colour. */
  readonly key?: string;
  readonly frames: readonly Rect[];
  /** The sheet's other keyframes. They are not sought, but one may be a twin of a frame that is. */
  readonly others: readonly Rect[];
  /** A frame that had no art to follow is left as it is, and not refused. */
  readonly isLenient?: boolean;
}

const NO_ART = ['sheet.transparent', 'sheet.oneColor'];

const unchanged = (from: Rect): Link => ({ from, status: 'unchanged', to: { x: from.x, y: from.y } });

export async function relinkImages(request: RelinkRequest, onProgress?: OnProgress): Promise<Relinked> {
  const { from, to, key, frames, others, isLenient } = request;
  const before = await loadKeyed(from, key).catch((error: unknown) => {
    if (isLenient && error instanceof Fault && NO_ART.includes(error.report.cause.key)) return undefined;
    throw error;
  });
  if (!before) return { links: frames.map(unchanged), key };

  const after = await loadKeyed(to, key);
  const isSought = (frame: Rect) => !isLenient || showsPixelsOf(frame, before);
  const links = await about(from, () =>
    relink(before, after, frames.filter(isSought), stage(onProgress, 0.2, 1), others),
  );
  return {
    links: [...links, ...frames.filter((frame) => !isSought(frame)).map(unchanged)],
    key: key && after.key?.color,
  };
}

/** The key holds for an image that has pixels of that colour. */
const loadKeyed = (image: string, key?: string): Promise<InkedSheet> =>
  about(image, async () => {
    const pixels = await loadPixels(image);
    const keyed = inkOf(pixels, key);
    const sheet = key && isAllInk(keyed) ? inkOf(pixels) : keyed;
    refuseBlank(sheet);
    return sheet;
  });
