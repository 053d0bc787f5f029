// Thumbnails that show an animation's art, not the empty cell around it.
import type { Frame } from '#shared/animation/model';
import { crispScale, intersection, rectBetween, wholeOf, type Rect } from '#shared/basics/geometry';
import { remembered } from '#shared/basics/remembered';
import { findInk, inkBounds } from '#shared/sheet/ink';
import { drawSprite, snapped } from './drawing';
import { framingOf, type Framing } from './framing';
import type { Canvas } from './painter';
import type { Picture } from './pictures';

export interface PicturedClip {
  readonly keyframes: readonly Frame[];
  /** Undefined until its image is decoded. */
  readonly pictureOf: (frame: Frame) => Picture | undefined;
  /** Leaves the empty part of the frames in, where that is what is being judged. */
  readonly showsCell?: boolean;
  /** Its character's animations on the same sheet. It is enlarged no more than most of them are. */
  readonly fellows?: readonly (readonly Frame[])[];
}

/** A longer animation is not cropped, since reading it all would hold up the window. */
const MOST_CROPPED_KEYFRAMES = 300;
/** A larger frame is read reduced to this, which is as fine as a thumbnail shows it. */
const READ_SIDE = 192;

/** One of a clip's keyframes, centred in `box`, as large as fits in whole multiples. */
export function drawThumbnail(canvas: Canvas, clip: PicturedClip, frame: Frame, box: Rect): void {
  const picture = clip.pictureOf(frame);
  if (!picture) return;
  const { view, placeOf } = clip.showsCell ? framingOf(clip.keyframes) : framingFor(clip, picture.image);
  const place = placeOf(frame);
  const part = intersection({ ...wholeOf(frame), ...place }, view);
  if (!part) return;
  const { image, from } = picture;
  const fitOf = ({ width, height }: Rect) => Math.min(box.width / width, box.height / height) * canvas.ratio;
  // In whole multiples, art that is one pixel smaller than its fellows' could come out twice as large.
  const fellows = fitOf(view) < 2 ? [] : (clip.fellows ?? []);
  const fits = fellows.map((keyframes) => fitOf(framingFor({ ...clip, keyframes }, image).view));
  const usual = fits.sort((a, b) => a - b)[fits.length >> 1] ?? Infinity;
  const exact = Math.min(fitOf(view), Math.max(usual, 1));
  const scale = crispScale(exact) / canvas.ratio;
  const to = snapped(canvas, {
    ...box,
    x: box.x + (box.width - view.width * scale) / 2,
    y: box.y + (box.height - view.height * scale) / 2,
  });
  drawSprite(
    canvas,
    image,
    { ...part, x: from.x + part.x - place.x, y: from.y + part.y - place.y },
    {
      x: to.x + (part.x - view.x) * scale,
      y: to.y + (part.y - view.y) * scale,
      width: part.width * scale,
      height: part.height * scale,
    },
  );
}

/** Both are kept by image, so they go when it is freed or read again. */
const framings = new WeakMap<CanvasImageSource, WeakMap<readonly Frame[], Framing>>();
const arts = new WeakMap<CanvasImageSource, Map<string, Rect | null>>();

function framingFor({ keyframes, pictureOf }: PicturedClip, image: CanvasImageSource): Framing {
  const known = remembered(framings, image, () => new WeakMap<readonly Frame[], Framing>());
  const artOf = (frame: Frame) => {
    const picture = pictureOf(frame);
    // What is not decoded yet may be anywhere in its frame.
    return picture ? artIn(picture) : wholeOf(frame);
  };
  return remembered(known, keyframes, () =>
    framingOf(keyframes, keyframes.length <= MOST_CROPPED_KEYFRAMES ? artOf : undefined),
  );
}

/** The part of a picture that is not empty. */
export function artIn(picture: Picture): Rect | undefined {
  const { x, y, width, height } = picture.from;
  const known = remembered(arts, picture.image, () => new Map<string, Rect | null>());
  return remembered(known, [x, y, width, height].join(), () => readArt(picture) ?? null) ?? undefined;
}

let reader: OffscreenCanvasRenderingContext2D | null | undefined;

function readArt({ image, from }: Picture): Rect | undefined {
  if (from.width <= 0 || from.height <= 0) return undefined;
  reader ??= new OffscreenCanvas(READ_SIDE, READ_SIDE).getContext('2d', { willReadFrequently: true });
  if (!reader) return wholeOf(from);
  const step = Math.ceil(Math.max(from.width, from.height) / READ_SIDE);
  const read = { width: Math.ceil(from.width / step), height: Math.ceil(from.height / step) };
  reader.clearRect(0, 0, read.width, read.height);
  reader.drawImage(
    image,
    from.x,
    from.y,
    from.width,
    from.height,
    0,
    0,
    from.width / step,
    from.height / step,
  );
  const ink = inkBounds(findInk(reader.getImageData(0, 0, read.width, read.height)), wholeOf(read));
  if (!ink) return undefined;
  const missed = step - 1;
  const around = rectBetween(
    { x: ink.x * step - missed, y: ink.y * step - missed },
    { x: (ink.x + ink.width) * step + missed, y: (ink.y + ink.height) * step + missed },
  );
  return intersection(around, wholeOf(from));
}
