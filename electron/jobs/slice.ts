import { Fault } from '#shared/basics/fault';
import { wholeOf, type Rect } from '#shared/basics/geometry';
import type { Message } from '#shared/locales/message';
import { plainReading, type Proposal } from '#shared/sheet/cut';
import { filledCells, inkByCell } from '#shared/sheet/grid/filled';
import { gridOfCounts, sameGrid, type Grid, type GridByCounts } from '#shared/sheet/grid/grid';
import { findRuling } from '#shared/sheet/grid/ruling';
import { inkAmount, type InkedSheet } from '#shared/sheet/ink';
import { isAllInk, refuseFormless } from '#shared/sheet/inspect';
import { layoutOf } from '#shared/sheet/page/layout';
import { readingOf } from '#shared/sheet/page/reading';
import { stage, type OnProgress } from '#shared/sheet/progress';
import { proposeCut, soleProposal } from '#shared/sheet/propose';
import type { Sliced } from '#shared/sheet/requests';
import { spriteIn } from '#shared/sheet/sprites/arrange';
import { findSprites } from '#shared/sheet/sprites/loose';
import { splitSprite } from '#shared/sheet/sprites/split';
import { about } from '../files/disk';
import { loadSheet, type SheetSource } from './load-sheet';

export interface SliceRequest extends SheetSource {
  /** Without it, the cut is guessed. */
  readonly by?: Grid | GridByCounts | 'sprites';
}

export async function sliceImage(request: SliceRequest, onProgress?: OnProgress): Promise<Sliced> {
  const sheet = await loadSheet(request);
  onProgress?.(0.5);
  const proposal = await about(request.image, () => cut(sheet, request.by, stage(onProgress, 0.5, 1)));
  onProgress?.(1);
  const { width, height, key } = sheet;
  return { ...proposal, size: { width, height }, key, warnings: warningsAbout(sheet, proposal) };
}

/** For each area, the loose sprite that covers most of it. */
export async function spritesInImage(
  request: SheetSource & { areas: readonly Rect[] },
): Promise<(Rect | undefined)[]> {
  const sheet = await loadSheet(request);
  return about(request.image, () => {
    refuseFormless(sheet);
    const sprites = findSprites(sheet).flat();
    return request.areas.map((area) => spriteIn(sprites, area));
  });
}

export const splitInImage = async (request: SheetSource & { sprite: Rect }): Promise<Rect[]> =>
  splitSprite(await loadSheet(request), request.sprite);

function cut(sheet: InkedSheet, by: SliceRequest['by'], onProgress: OnProgress): Proposal {
  if (typeof by !== 'object') {
    refuseFormless(sheet);
    return by ? soleProposal(sheet, readingOf(layoutOf(sheet))) : proposeCut(sheet, onProgress);
  }
  const grid = 'columns' in by ? gridOfCounts(sheet, by) : by;
  const rows = filledCells(sheet, grid);
  if (rows.length === 0) throw Fault.of('sheet.noCells', { width: sheet.width, height: sheet.height });
  return { ...plainReading({ grid, rows }), runnersUp: [], unsure: false };
}

function warningsAbout(sheet: InkedSheet, { grid, unsure }: Proposal): Message[] {
  const warnings: Message[] = unsure ? [{ key: 'sheet.unsure' }] : [];
  if (sheet.key && isAllInk(sheet))
    warnings.push({ key: 'sheet.keyUnused', params: { color: sheet.key.color } });
  // Drawn lines are ink too, and belong outside the cells.
  if (grid && !sameGrid(grid, findRuling(sheet.pixels)?.grid)) {
    const inCells = inkByCell(sheet, grid).reduce((sum, row) => row.reduce((a, b) => a + b, sum), 0);
    if (inCells < inkAmount(sheet, wholeOf(sheet))) warnings.push({ key: 'sheet.artLeftOut' });
  }
  return warnings;
}
