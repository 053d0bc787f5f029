import { Fault } from '#shared/basics/fault';
import type { Size } from '#shared/basics/geometry';
import { stackSheets } from '#shared/sheet/bake';
import type { InkedSheet } from '#shared/sheet/ink';
import { isAllInk } from '#shared/sheet/inspect';
import type { Placement } from '#shared/sheet/placement';
import { stage, type OnProgress } from '#shared/sheet/progress';
import type { Anchor, Clip, Steadied } from '#shared/sheet/steady/result';
import { steady } from '#shared/sheet/steady/steady';
import { about } from '../files/disk';
import { encodePng } from '../files/pixels';
import { loadSheet, type SheetSource } from './load-sheet';

export interface SteadyRequest extends SheetSource {
  readonly clips: readonly Clip[];
  readonly anchor: Anchor;
  /** A baked sheet starts with the whole old one, so that other animations still find their art on it. */
  readonly keepsOldArt?: boolean;
}

export interface SteadyOutcome extends Omit<Steadied, 'baked'> {
  /** The re-spaced sheet, not yet written anywhere, and the key colour that its animations need. */
  readonly baked?: { readonly png: Uint8Array; readonly size: Size; readonly key?: string };
}

export async function steadyOnImage(request: SteadyRequest, onProgress?: OnProgress): Promise<SteadyOutcome> {
  const { image, clips, anchor } = request;
  const sheet = await loadSheet(request);
  const { baked, ...outcome } = await about(image, () => {
    // With no background there are no feet to find, and every frame would pass for steady.
    if (anchor !== 'pivot' && isAllInk(sheet)) throw Fault.of('steady.noBackground');
    const steadied = steady(sheet, clips, anchor, stage(onProgress, 0.2, 0.9));
    return request.keepsOldArt ? belowOldArt(steadied, sheet) : steadied;
  });
  const result = baked
    ? {
        ...outcome,
        baked: {
          png: await encodePng(baked),
          size: { width: baked.width, height: baked.height },
          key: sheet.key?.color,
        },
      }
    : outcome;
  onProgress?.(1);
  return result;
}

function belowOldArt(steadied: Steadied, old: InkedSheet): Steadied {
  if (!steadied.baked) return steadied;
  const {
    pixels,
    tops: [, top = 0],
  } = stackSheets([old.pixels, steadied.baked], old.key?.color);
  const lowered = (placement: Placement) => ({
    ...placement,
    rect: { ...placement.rect, y: placement.rect.y + top },
  });
  return { ...steadied, baked: pixels, placements: steadied.placements.map((clip) => clip.map(lowered)) };
}
