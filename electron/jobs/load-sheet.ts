import { refuseBlank, inkOf } from '#shared/sheet/inspect';
import type { InkedSheet } from '#shared/sheet/ink';
import { about } from '../files/disk';
import { loadPixels } from '../files/pixels';

export interface SheetSource {
  readonly image: string;
  /** `#rrggbb`. Without it, the background is found. */
  readonly key?: string;
}

/** Refuses an image with nothing on it. */
export const loadSheet = ({ image, key }: SheetSource): Promise<InkedSheet> =>
  about(image, async () => {
    const sheet = inkOf(await loadPixels(image), key);
    refuseBlank(sheet);
    return sheet;
  });
