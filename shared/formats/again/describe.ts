// Enough of a source's pictures to know them again in its next version, when the pictures themselves are gone.
import CRC32 from 'crc-32';
import { hasArea, rectBetween, wholeOf, type Rect, type Size } from '../../basics/geometry';
import { LIMITS } from '../../basics/limits';
import { fileNameOf } from '../../basics/paths';
import { remembered } from '../../basics/remembered';
import { hasAlpha } from '../../sheet/background';
import {
  CLEAR,
  colorsOf,
  findInk,
  forEachRun,
  inkAt,
  inkBounds,
  keyOf,
  type InkedSheet,
} from '../../sheet/ink';
import { crop } from '../../sheet/pixels';
import { pixelsIn } from '../budget';
import { roundRect } from '../paint';
import { cuttingOf, type Piece, type PieceClip } from '../pieces';
import { SOURCE_FIELDS } from '../source';
import { digestOf, inLetters } from './digest';

export interface PoseArt {
  /** A checksum of the art and its place. A number follows where the animation has shown the same before. */
  readonly id: string;
  /** Of the frame before it was trimmed. */
  readonly size: Size;
  /** The rectangle around the art in that frame. */
  readonly ink: Rect;
  /** How much is drawn in each part of `ink`, a digit each. Another palette does not change it. */
  readonly sketch: string;
}

export interface ClipArt {
  /** Changes with anything that the source says of the clip, and with nothing else. */
  readonly revision: string;
  readonly poses: readonly PoseArt[];
}

/** Of one source, in all its clips. */
const MOST_FRAMES = 20_000;

const SKETCH_SIDE = 6;
export const SKETCH_LEVELS = 36;
const FLAT_WEIGHT = 0.5;

/** Undefined for a clip that is too long or too large to be worth it. */
export function describeClips(clips: readonly PieceClip[], mostPixels: number): (ClipArt | undefined)[] {
  const left = { pixels: mostPixels, frames: MOST_FRAMES };
  return clips.map(({ loop, frames }) => {
    const work = pixelsIn([...new Set(frames)].map(({ region }) => roundRect(region)));
    if (frames.length > Math.min(LIMITS.recordedKeyframes, left.frames) || work > left.pixels)
      return undefined;
    left.pixels -= work;
    left.frames -= frames.length;
    const described = new Map<Piece, PoseArt>();
    const poses = numbered(frames.map((piece) => remembered(described, piece, () => describePiece(piece))));
    return { poses, revision: digestOf([loop, poses.map(({ id }) => id), frames.map(factsOf)]) };
  });
}

/** Where the art lies on an image matters too, since an animation may be drawn from there. */
const factsOf = (piece: Piece): unknown[] => [
  piece.time,
  SOURCE_FIELDS.map((field) => piece[field]),
  typeof piece.image === 'string' && [fileNameOf(piece.image), piece.region],
];

function numbered(poses: readonly PoseArt[]): PoseArt[] {
  const counts = new Map<string, number>();
  return poses.map((pose) => {
    const count = (counts.get(pose.id) ?? 0) + 1;
    counts.set(pose.id, count);
    return count === 1 ? pose : { ...pose, id: `${pose.id}.${count}` };
  });
}

export const artOfPose = (id: string): string => id.replace(/\.\d+$/, '');

function describePiece(piece: Piece): PoseArt {
  const { source, from, at } = cuttingOf(piece);
  const picture = crop(source, from);
  const inked = findInk(picture, hasAlpha(picture) ? undefined : keyOf(colorsOf(picture)[0] ?? CLEAR, 0));
  const bounds = inkBounds(inked, wholeOf(picture)) ?? { x: 0, y: 0, width: 0, height: 0 };
  const { width, height } = roundRect(piece.trim);
  const [size, ink] = [
    { width, height },
    { ...bounds, x: at.x + bounds.x, y: at.y + bounds.y },
  ];
  // A background that is not transparent is art too.
  const art = (inked.key ? picture : crop(picture, bounds)).data as Uint8Array;
  const id = inLetters(CRC32.buf(art, CRC32.str(JSON.stringify([size, ink]))));
  return { id, size, ink, sketch: sketchOf(inked, bounds) };
}

function sketchOf(inked: InkedSheet, { x, y, width, height }: Rect): string {
  const edge = (length: number, part: number) => Math.round((length * part) / SKETCH_SIDE);
  return Array.from({ length: SKETCH_SIDE ** 2 }, (_, part) => {
    const [column, row] = [part % SKETCH_SIDE, Math.floor(part / SKETCH_SIDE)];
    const area = rectBetween(
      { x: x + edge(width, column), y: y + edge(height, row) },
      { x: x + edge(width, column + 1), y: y + edge(height, row + 1) },
    );
    const share = hasArea(area) ? weightIn(inked, area) / (area.width * area.height) : 0;
    return Math.round((SKETCH_LEVELS - 1) * share).toString(SKETCH_LEVELS);
  }).join('');
}

/** Ink counts more where its colour changes, so that poses with one outline can be told apart. */
function weightIn(inked: InkedSheet, area: Rect): number {
  let weight = 0;
  forEachRun(inked, area, (y, start, end) => {
    for (let x = start; x < end; x++) {
      const color = inkAt(inked, x, y);
      weight += color === inkAt(inked, x - 1, y) && color === inkAt(inked, x, y - 1) ? FLAT_WEIGHT : 1;
    }
  });
  return weight;
}
