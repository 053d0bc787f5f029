// From another tool's frames to ours, which can only be upright rectangles of one sheet. A trimmed one needs a pivot.
import { reframed } from '../animation/edits';
import { DEFAULT_TIME, type Frame } from '../animation/model';
import { anchorOf } from '../animation/placement';
import { toFloat } from '../animation/values';
import {
  fitsIn,
  hasArea,
  intersection,
  sameRect,
  sameSize,
  wholeOf,
  type Rect,
  type Size,
} from '../basics/geometry';
import { bakeSheet, type Cutting } from '../sheet/bake';
import { blankPixels, crop, type Pixels } from '../sheet/pixels';
import { refuseTooManyPixels } from './budget';
import { pack } from './pack';
import { centeredIn, flip, largestOf, roundRect, turnClockwise, turnCounterclockwise } from './paint';
import { SOURCE_FIELDS, type SourceClip, type SourceFrame, type Warn } from './source';
import { refuseUnfit } from './unfit';

export interface LaidOutClip {
  readonly name: string;
  readonly loop: boolean;
  readonly frames: readonly Frame[];
  /** The path, as the source spells it, of the image that it keeps. None when it is on the baked sheet. */
  readonly image?: string;
}

/** A source frame with nothing left unsaid. */
interface Piece extends SourceFrame {
  readonly pixels: Pixels;
  readonly region: Rect;
  readonly trim: Rect;
}

interface PieceClip extends SourceClip {
  readonly frames: readonly Piece[];
}

const NOTHING = blankPixels({ width: 0, height: 0 });
const USUAL_ROW_WIDTH = 1024;
const TURN_BACK = { clockwise: turnCounterclockwise, counterclockwise: turnClockwise };

/** `images` holds the pixels of every path that the frames name. `byPivots` is for a game that knows pivots. */
export function layOut(
  sourceClips: readonly SourceClip[],
  images: ReadonlyMap<string, Pixels>,
  warn: Warn,
  byPivots = false,
): { clips: LaidOutClip[]; baked?: Pixels } {
  refuseUnfit(sourceClips);
  const clips = sourceClips.map((clip) => {
    // A frame that is shown twice, as in a ping-pong, is one piece and gets one cell.
    const pieces = new Map(clip.frames.map((frame) => [frame, pieceOf(frame, images)]));
    return { ...clip, frames: clip.frames.flatMap((frame) => pieces.get(frame) ?? []) };
  });
  for (const { name, frames } of clips) warnOfGaps(name, frames, warn);
  if (byPivots) return onPivots(clips);
  if (
    !clips.every(({ frames }) => frames.every((piece) => isPlain(piece) && piece.image === frames[0]?.image))
  ) {
    return bake(clips);
  }
  return {
    clips: clips.map((clip) => ({
      ...clip,
      image: clip.frames[0]?.image as string | undefined,
      frames: clip.frames.map((piece) => frameAt(piece, piece.region)),
    })),
  };
}

function pieceOf(frame: SourceFrame, images: ReadonlyMap<string, Pixels>): Piece {
  const pixels = (typeof frame.image === 'string' ? images.get(frame.image) : frame.image) ?? NOTHING;
  const { region = wholeOf(pixels), turned } = frame;
  const upright = turned ? { width: region.height, height: region.width } : region;
  return { ...frame, pixels, region, trim: frame.trim ?? wholeOf(upright) };
}

const isUpright = ({ turned, flipX, flipY }: Piece): boolean => !turned && !flipX && !flipY;

const isPlain = (piece: Piece): boolean =>
  typeof piece.image === 'string' &&
  isUpright(piece) &&
  hasArea(piece.region) &&
  sameRect(piece.trim, wholeOf(piece.region));

const isTimed = (time = 0): boolean => time > 0 && Number.isFinite(Math.fround(time));

function warnOfGaps(name: string, pieces: readonly Piece[], warn: Warn): void {
  const params = { name, time: DEFAULT_TIME };
  if (pieces.length === 0) warn({ key: 'import.noFrames', params });
  if (pieces.some(({ time }) => !isTimed(time))) warn({ key: 'import.noTiming', params });
  if (pieces.some(({ image }) => image === undefined)) warn({ key: 'import.blankFrame', params });
  if (pieces.some(({ region, pixels }) => !fitsIn(region, pixels))) warn({ key: 'format.offSheet', params });
}

const frameAt = ({ time = 0, ...piece }: Piece, rect: Rect): Frame => ({
  ...rect,
  time: isTimed(time) ? toFloat(time) : DEFAULT_TIME,
  ...Object.fromEntries(SOURCE_FIELDS.map((field) => [field, piece[field]])),
});

/** An animation stays on its image if it can, and only the others are baked. */
function onPivots(clips: readonly PieceClip[]): { clips: LaidOutClip[]; baked?: Pixels } {
  const kept = clips.map(keptOnImage);
  const others = clips.filter((_, index) => !kept[index]);
  const made = others.length > 0 ? bake(others) : undefined;
  return { clips: kept.flatMap((clip) => clip ?? made?.clips.shift() ?? []), baked: made?.baked };
}

/** Each frame is drawn where it would lie in a baked cell. */
function keptOnImage(clip: PieceClip): LaidOutClip | undefined {
  const image = clip.frames[0]?.image;
  if (typeof image === 'object' || clip.frames.some((piece) => !isUpright(piece) || piece.image !== image))
    return undefined;
  const cell = cellOf(clip);
  const isAsBaked = clip.frames.every((piece) => isPlain(piece) && sameSize(piece.region, cell));
  const frames = clip.frames.flatMap((piece) => {
    const { region, trim } = piece;
    // Art that overhangs its frame is cut off.
    const part = intersection({ ...region, x: trim.x, y: trim.y }, wholeOf(trim));
    if (!part || !hasArea(part)) return [];
    const rect = { ...part, x: region.x + part.x - trim.x, y: region.y + part.y - trim.y };
    const [stand, at] = [anchorOf(cell), centeredIn(cell, roundRect(trim))];
    const usual = isAsBaked ? undefined : { x: stand.x - at.x, y: stand.y - at.y };
    const frame = { ...frameAt(piece, rect), pivot: piece.pivot ?? usual };
    return { ...frame, ...reframed(frame, rect, { x: -part.x, y: -part.y }) };
  });
  return frames.length === clip.frames.length ? { ...clip, image, frames } : undefined;
}

const cellOf = ({ frames }: PieceClip): Size => largestOf(frames.map(({ trim }) => roundRect(trim)));

/** Each animation is baked as a block of its own, and the blocks are put on one sheet. */
function bake(clips: readonly PieceClip[]): { clips: LaidOutClip[]; baked: Pixels } {
  // The game stretches every frame over one quad, so an animation's cells are all as large as its largest.
  const sized = clips.map((clip) => ({
    clip,
    pieces: [...new Set(clip.frames)],
    cell: cellOf(clip),
  }));
  refuseTooManyPixels(sized.flatMap(({ pieces, cell }) => pieces.map(() => cell)));
  const blocks = sized.map(({ clip, pieces, cell }) => {
    const { pixels, cells } = bakeSheet(
      inRows(
        pieces.map((piece) => cuttingOf(piece, cell)),
        cell,
      ),
      cell,
    );
    return { clip, pixels, places: new Map(cells.flat().map((rect, index) => [pieces[index], rect])) };
  });
  const sheet = pack(
    blocks.map(({ pixels }) => pixels),
    { padding: 0, extrusion: 0 },
  );
  const placed = blocks.map(({ clip, pixels, places }) => ({
    ...clip,
    frames: clip.frames.map((piece) => {
      const [block, cell = wholeOf(NOTHING)] = [sheet.placeOf(pixels), places.get(piece)];
      const frame = frameAt(piece, { ...cell, x: block.x + cell.x, y: block.y + cell.y });
      return { ...frame, ...reframed(frame, frame, centeredIn(cell, roundRect(piece.trim))) };
    }),
  }));
  return { clips: placed, baked: sheet.pixels };
}

/** One row, unless that would be very wide: then a block that is about square. */
function inRows(cuttings: readonly Cutting[], { width, height }: Size): Cutting[][] {
  const square = Math.ceil(Math.sqrt((cuttings.length * height) / width));
  const columns = Math.max(1, square, Math.floor(USUAL_ROW_WIDTH / width));
  return Array.from({ length: Math.ceil(cuttings.length / columns) }, (_, row) =>
    cuttings.slice(row * columns, (row + 1) * columns),
  );
}

/** A smaller frame goes in the middle of its cell, where Godot and Phaser draw it. */
function cuttingOf(piece: Piece, cell: Size): Cutting {
  const [region, trim] = [roundRect(piece.region), roundRect(piece.trim)];
  refuseTooManyPixels([region]);
  const cut = crop(piece.pixels, region);
  const upright = piece.turned ? TURN_BACK[piece.turned](cut) : cut;
  return {
    source: flip(upright, piece.flipX, piece.flipY),
    // The frame as it was before trimming, so that art which overhangs it cannot reach the next cell.
    from: { ...trim, x: -trim.x, y: -trim.y },
    at: centeredIn(cell, trim),
  };
}
