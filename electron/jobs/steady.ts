import { stage, type OnProgress } from '#shared/sheet/progress';
import type { Anchor, Clip, Steadied } from '#shared/sheet/steady/result';
import { steady } from '#shared/sheet/steady/steady';
import { Fault } from '#shared/basics/fault';
import type { Size } from '#shared/basics/geometry';
import { isAllInk } from '#shared/sheet/inspect';
import { about } from '../files/disk';
import { encodePng } from '../files/pixels';
import { loadSheet, type SheetSource } from './load-sheet';

export interface SteadyRequest extends SheetSource {
  readonly clips: readonly Clip[];
  readonly anchor: Anchor;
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
    return steady(sheet, clips, anchor, stage(onProgress, 0.2, 0.9));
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
