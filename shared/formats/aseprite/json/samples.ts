// The pictures that the file lists. Each is one frame of one sprite, or one layer of such a frame.
import { boundsOf, grown, sameSize, wholeOf, type Rect } from '../../../basics/geometry';
import { FRAME_DATA_KEY } from '../../frame-data';
import type { NamedFrame } from '../../numbered';
import type { ListedFrame } from './schema';
import { streaksOf } from './streaks';

export interface Sample extends NamedFrame {
  readonly image: string;
  readonly region: Rect;
  readonly trim: Rect;
  /** The pieces that Split Grid cut it into. */
  readonly cells?: readonly Sample[];
}

export function sampleOf(name: string, listed: ListedFrame, image: string): Sample {
  const { frame, rotated, duration, spriteSourceSize: offset, sourceSize: full = frame } = listed;
  const { anchor = listed.pivot } = listed;
  // The size is given upright, even for a frame that lies on its side.
  const [width, height] = rotated ? [frame.h, frame.w] : [frame.w, frame.h];
  return {
    name,
    image,
    region: { x: frame.x, y: frame.y, width, height },
    turned: rotated ? 'clockwise' : undefined,
    trim: { x: offset?.x ?? 0, y: offset?.y ?? 0, width: full.w, height: full.h },
    time: duration && duration / 1000,
    pivot: anchor && { x: anchor.x * full.w, y: anchor.y * full.h },
    ...listed[FRAME_DATA_KEY],
  };
}

/** Inner Padding is part of `frame`, and not of `spriteSourceSize`. Extrude is part of neither. */
export function withoutPadding(sample: Sample, { frame, spriteSourceSize: art }: ListedFrame): Sample {
  const [across, down] = [(frame.w - (art?.w ?? frame.w)) / 2, (frame.h - (art?.h ?? frame.h)) / 2];
  const isPadded = across > 0 && across === down && Number.isInteger(across);
  return isPadded ? { ...sample, region: grown(sample.region, -across) } : sample;
}

/** A cell has the size of the grid, and tells its place in the sprite as if it had been trimmed. */
const followsOnGrid = (before: Sample, { name, region, trim }: Sample): boolean =>
  name === before.name &&
  sameSize(region, trim) &&
  sameSize(trim, before.trim) &&
  (trim.y === before.trim.y ? trim.x === before.trim.x + trim.width : trim.y === before.trim.y + trim.height);

/** Split Grid's cells are put together again. In a sprite of one frame, which is a sheet itself, they are the frames. */
export function withGridsJoined(samples: readonly Sample[]): Sample[] {
  const grids = streaksOf(samples, followsOnGrid);
  if (grids.length === 1 && samples.length > 1)
    return samples.map((cell) => ({ ...cell, trim: wholeOf(cell.trim) }));
  return grids.map((cells) => {
    if (cells.length === 1) return cells[0];
    const { x, y, width, height } = boundsOf(cells.map(({ trim }) => trim));
    return { ...cells[0], trim: wholeOf({ width: x + width, height: y + height }), cells };
  });
}
