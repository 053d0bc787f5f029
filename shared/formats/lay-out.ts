// From another tool's frames to ours, which can only be upright, untrimmed rectangles of one sheet.
import { reframed } from '../animation/edits';
import { DEFAULT_TIME, type Frame } from '../animation/model';
import { toFloat } from '../animation/values';
import { fitsIn, sameRect, type Rect, type Size } from '../geometry';
import { blankPixels, copyPixels, type Pixels } from '../sheet/pixels';
import { refuseTooManyFrames, refuseTooManyPixels } from './budget';
import { pack } from './pack';
import { centeredIn, crop, largestOf, roundRect, turnCounterclockwise, wholeOf } from './paint';
import type { SourceClip, SourceFrame, Warn } from './source';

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

/** `images` holds the pixels of every path that the frames name. */
export function layOut(
  sourceClips: readonly SourceClip[],
  images: ReadonlyMap<string, Pixels>,
  warn: Warn,
): { clips: LaidOutClip[]; baked?: Pixels } {
  refuseTooManyFrames(sourceClips.reduce((sum, { frames }) => sum + frames.length, 0));
  const clips = sourceClips.map((clip) => ({
    ...clip,
    frames: clip.frames.map((frame) => pieceOf(frame, images)),
  }));
  for (const { name, frames } of clips) warnOfGaps(name, frames, warn);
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
  const { region = wholeOf(pixels), rotated } = frame;
  const upright = rotated ? { width: region.height, height: region.width } : region;
  return { ...frame, pixels, region, trim: frame.trim ?? wholeOf(upright) };
}

const isPlain = ({ image, rotated, region, trim }: Piece): boolean =>
  typeof image === 'string' &&
  !rotated &&
  region.width * region.height > 0 &&
  sameRect(trim, wholeOf(region));

const isTimed = (time = 0): boolean => time > 0 && Number.isFinite(Math.fround(time));

function warnOfGaps(name: string, pieces: readonly Piece[], warn: Warn): void {
  const params = { name, time: DEFAULT_TIME };
  if (pieces.length === 0) warn({ key: 'import.noFrames', params });
  if (pieces.some(({ time }) => !isTimed(time))) warn({ key: 'import.noTiming', params });
  if (pieces.some(({ image }) => image === undefined)) warn({ key: 'import.blankFrame', params });
  if (pieces.some(({ region, pixels }) => !fitsIn(region, pixels))) warn({ key: 'format.offSheet', params });
}

const frameAt = ({ time = 0, pivot, boxes }: Piece, rect: Rect): Frame => ({
  ...rect,
  time: isTimed(time) ? toFloat(time) : DEFAULT_TIME,
  pivot,
  boxes,
});

/** The game stretches every frame over one quad, so an animation's cells are all as large as its largest. */
function bake(clips: readonly PieceClip[]): { clips: LaidOutClip[]; baked: Pixels } {
  const cells = clips.map(({ frames }) => largestOf(frames.map(({ trim }) => roundRect(trim))));
  refuseTooManyPixels(clips.flatMap(({ frames }, index) => frames.flatMap(() => cells[index] ?? [])));
  const drawn = clips.map((clip, index) => ({
    clip,
    pictures: clip.frames.map((piece) => draw(piece, cells[index] ?? NOTHING)),
  }));
  const { pixels, placeOf } = pack(
    drawn.flatMap(({ pictures }) => pictures.map(({ picture }) => picture)),
    { padding: 0, extrusion: 0 },
  );
  const placed = drawn.map(({ clip, pictures }) => ({
    ...clip,
    frames: pictures.map(({ piece, picture, shift }) => {
      const frame = frameAt(piece, placeOf(picture));
      return { ...frame, ...reframed(frame, frame, shift) };
    }),
  }));
  return { clips: placed, baked: pixels };
}

/** A smaller frame goes in the middle of its cell, where Godot and Phaser draw it. */
function draw(piece: Piece, cell: Size) {
  const [region, trim] = [roundRect(piece.region), roundRect(piece.trim)];
  refuseTooManyPixels([region]);
  const cut = crop(piece.pixels, region);
  const upright = piece.rotated ? turnCounterclockwise(cut) : cut;
  const shift = centeredIn(cell, trim);
  const picture = blankPixels(cell);
  copyPixels(upright, wholeOf(upright), picture, shift.x + trim.x, shift.y + trim.y);
  return { piece, picture, shift };
}
