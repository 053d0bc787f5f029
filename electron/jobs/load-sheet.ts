import { refuseBlank, inkOf } from '#shared/sheet/inspect';
import type { InkedSheet } from '#shared/sheet/ink';
import { about } from '../files/disk';
import { loadPixels } from '../files/pixels';

export interface SheetSource {
  readonly image: string;
  /** `#rrggbb`. Without it, the background is found; with null, only transparency counts. */
  readonly key?: string | null;
  /** How far a channel may stray from `key`. Without it, that goes by the image's format. */
  readonly tolerance?: number;
}

/** Refuses an image with nothing on it. */
export const loadSheet = ({ image, key, tolerance }: SheetSource): Promise<InkedSheet> =>
  about(image, async () => {
    const sheet = inkOf(await loadPixels(image), key, tolerance);
    refuseBlank(sheet);
    return sheet;
  });
