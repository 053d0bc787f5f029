// What a keyframe looks like: a part of its sheet or, while a bake is due, a cell made here as the bake will make it.
import type { Cutout, Frame } from '#shared/animation/model';
import { intersection, rectOf, wholeOf, type Rect } from '#shared/basics/geometry';
import { remembered } from '#shared/basics/remembered';
import type { ResourceCache } from '#shared/engine/resource-cache';
import { cutOut, surroundingsOf, wholePixelsOf } from '#shared/sheet/cutout';
import { findInk, inkBounds } from '#shared/sheet/ink';
import type { Sheet } from './sheet-image';

export interface Picture {
  readonly image: CanvasImageSource;
  readonly from: Rect;
}

/** Keys in the editor's cache of sheets. There is a `source` only while a bake is due. */
export interface ArtKeys {
  readonly sheet?: string;
  readonly source?: string;
}

/** Undefined until its image is decoded. */
export function pictureOf(
  sheets: ResourceCache<Sheet>,
  { sheet, source }: ArtKeys,
  frame: Frame,
  look: keyof Sheet = 'keyed',
): Picture | undefined {
  const cutout = source === undefined ? undefined : frame.cutout;
  const image = cutout ? sheets.get(source ?? '')?.keyed : sheets.get(sheet ?? '')?.[look];
  return image && (cutout ? cellOf(image, frame, cutout) : { image, from: frame });
}

/** A pose alone, as large as the rectangle that it was cut from. */
export interface Pose extends Picture {
  /** The tight rectangle around it on its sheet. */
  readonly art?: Rect;
}

const poses = new WeakMap<ImageBitmap, Map<string, Pose | undefined>>();

/** `sheet` has its background hidden. Undefined for a rectangle that shows none of it. */
export const poseOf = (sheet: ImageBitmap, rect: Rect): Pose | undefined =>
  remembered(
    remembered(poses, sheet, () => new Map<string, Pose | undefined>()),
    JSON.stringify(rectOf(rect)),
    () => cutPose(sheet, wholePixelsOf(rect)),
  );

const penOf = ({ width, height }: Rect) =>
  width > 0 && height > 0 ? new OffscreenCanvas(width, height).getContext('2d') : null;

function cutPose(sheet: ImageBitmap, area: Rect): Pose | undefined {
  const around = intersection(surroundingsOf(area), wholeOf(sheet));
  const [reader, pen] = [around && penOf(around), penOf(area)];
  if (!around || !reader || !pen) return undefined;
  reader.drawImage(sheet, -around.x, -around.y);
  const near = findInk(reader.getImageData(0, 0, around.width, around.height));
  const pixels = cutOut(near, { ...area, x: area.x - around.x, y: area.y - around.y });
  pen.putImageData(new ImageData(Uint8ClampedArray.from(pixels.data), area.width), 0, 0);
  const art = inkBounds(findInk(pixels), wholeOf(area));
  return {
    image: pen.canvas,
    from: wholeOf(area),
    art: art && { ...art, x: area.x + art.x, y: area.y + art.y },
  };
}

const cells = new WeakMap<ImageBitmap, WeakMap<Frame, Picture | undefined>>();

function cellOf(source: ImageBitmap, frame: Frame, cutout: Cutout): Picture | undefined {
  const known = remembered(cells, source, () => new WeakMap<Frame, Picture | undefined>());
  return remembered(known, frame, () => {
    const [pose, pen] = [poseOf(source, cutout), penOf(wholePixelsOf(frame))];
    if (!pose || !pen) return undefined;
    pen.drawImage(pose.image, Math.round(cutout.left), Math.round(cutout.top));
    return { image: pen.canvas, from: wholeOf(frame) };
  });
}

/** A copy that outlives its sheet, perhaps tinted. */
export function copyOf({ image, from }: Picture, tint?: string): Picture | undefined {
  const area = wholePixelsOf(from);
  const pen = penOf(area);
  if (!pen) return undefined;
  pen.drawImage(image, -from.x, -from.y);
  if (tint) {
    Object.assign(pen, { globalCompositeOperation: 'source-atop', fillStyle: tint });
    pen.fillRect(0, 0, area.width, area.height);
  }
  return { image: pen.canvas, from: wholeOf(from) };
}
