import { Fault } from '#shared/basics/fault';
import { isAllInk } from '#shared/sheet/inspect';
import { stage, type OnProgress } from '#shared/sheet/progress';
import { steadyByPivots } from '#shared/sheet/steady/by-pivots';
import type { Anchor, Clip, Steadied } from '#shared/sheet/steady/result';
import { steady } from '#shared/sheet/steady/steady';
import { about } from '../files/disk';
import { loadSheet, type SheetSource } from './load-sheet';

export interface SteadyRequest extends SheetSource {
  readonly clips: readonly Clip[];
  readonly anchor: Anchor;
  /** For a game that knows pivots. */
  readonly byPivots?: boolean;
}

export async function steadyOnImage(request: SteadyRequest, onProgress?: OnProgress): Promise<Steadied> {
  const { image, clips, anchor, byPivots } = request;
  const sheet = await loadSheet(request);
  return about(image, () => {
    // With no background there are no feet to find, and every frame would pass for steady.
    if (anchor !== 'pivot' && isAllInk(sheet)) throw Fault.of('steady.noBackground');
    return (byPivots ? steadyByPivots : steady)(sheet, clips, anchor, stage(onProgress, 0.2, 1));
  });
}
