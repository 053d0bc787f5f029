// A source frame with nothing left unsaid, and its picture.
import { hasArea, intersection, wholeOf, type Point, type Rect, type Size } from '../basics/geometry';
import type { Cutting } from '../sheet/bake';
import { blankPixels, crop, type Pixels } from '../sheet/pixels';
import { flip, roundRect, turnClockwise, turnCounterclockwise } from './paint';
import type { SourceClip, SourceFrame } from './source';

/** Until its image is decoded, a piece has only the `Size` of it. */
export interface Piece<Image extends Size = Pixels> extends SourceFrame {
  readonly pixels: Image | Pixels;
  readonly region: Rect;
  readonly trim: Rect;
}

export interface PieceClip<Image extends Size = Pixels> extends SourceClip {
  readonly frames: readonly Piece<Image>[];
}

const NOTHING = blankPixels({ width: 0, height: 0 });
const TURN_BACK = { clockwise: turnCounterclockwise, counterclockwise: turnClockwise };

/** A frame that is shown twice, as in a ping-pong, is one piece. */
export function inPieces<Image extends Size>(
  clip: SourceClip,
  images: ReadonlyMap<string, Image>,
): PieceClip<Image> {
  const pieces = new Map(clip.frames.map((frame) => [frame, pieceOf(frame, images)]));
  return { ...clip, frames: clip.frames.flatMap((frame) => pieces.get(frame) ?? []) };
}

function pieceOf<Image extends Size>(frame: SourceFrame, images: ReadonlyMap<string, Image>): Piece<Image> {
  const pixels = (typeof frame.image === 'string' ? images.get(frame.image) : frame.image) ?? NOTHING;
  const { region = wholeOf(pixels), turned } = frame;
  const upright = turned ? { width: region.height, height: region.width } : region;
  return { ...frame, pixels, region, trim: frame.trim ?? wholeOf(upright) };
}

export const isUpright = ({ turned, flipX, flipY }: SourceFrame): boolean => !turned && !flipX && !flipY;

/** The part of an upright region that shows, and its place in the frame. Art that overhangs its frame is cut off. */
export function shownPart(region: Rect, trim: Rect): { from: Rect; at: Point } | undefined {
  const part = intersection({ ...region, x: trim.x, y: trim.y }, wholeOf(trim));
  if (!part || !hasArea(part)) return undefined;
  const from = { ...part, x: region.x + part.x - trim.x, y: region.y + part.y - trim.y };
  return { from, at: { x: part.x, y: part.y } };
}

/** The piece's art, upright and in whole pixels, and its place in the frame. */
export function cuttingOf(piece: Piece): Cutting {
  const [region, trim] = [roundRect(piece.region), roundRect(piece.trim)];
  const source = isUpright(piece) ? piece.pixels : setUpright(crop(piece.pixels, region), piece);
  const shown = shownPart(isUpright(piece) ? region : wholeOf(source), trim);
  return { source, from: wholeOf(NOTHING), at: { x: 0, y: 0 }, ...shown };
}

const setUpright = (cut: Pixels, { turned, flipX, flipY }: Piece): Pixels =>
  flip(turned ? TURN_BACK[turned](cut) : cut, flipX, flipY);
