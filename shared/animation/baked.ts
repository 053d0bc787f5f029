// A baked animation plays from a sheet that Keyreel makes, the product, out of the artist's sheet, its source.
// A keyframe's rectangle is its cell on the product. Its cutout says which art belongs there, and where in the cell.
// Edits change only that record. The product catches up when the animation is saved.
import { rectOf, type Point, type Rect } from '../basics/geometry';
import { patched } from '../basics/patched';
import { allIds, setProperties, updateKeyframes } from './edits';
import type { Animation, Cutout, Frame } from './model';
import { foundSheet, type FoundSheet, type SheetLookup } from './sheet-lookup';

/** A loaded file, a document or a `ProjectAnimation`. */
export interface SheetOwner {
  readonly sheet?: SheetLookup;
  /** What came of looking for the image that the animation is baked from. */
  readonly sourceSheet?: SheetLookup;
}

/** Until its first bake, an animation's source is still its sheet. */
export const isOnProduct = ({ bakedFrom, texturePath }: Animation): boolean =>
  bakedFrom !== undefined && bakedFrom.path !== texturePath;

export const artistLookupOf = (owner: SheetOwner, animation: Animation): SheetLookup | undefined =>
  isOnProduct(animation) ? owner.sourceSheet : owner.sheet;

/** The image that the artist draws on: the source of a baked animation, and the sheet of any other. */
export const artistSheetOf = (owner: SheetOwner, animation: Animation): FoundSheet | undefined =>
  foundSheet({ sheet: artistLookupOf(owner, animation) });

export const artistKeyOf = ({ bakedFrom, colorKey }: Animation): string | undefined =>
  bakedFrom ? bakedFrom.key : colorKey;

/** Undefined for a keyframe that was cut from the product itself. */
export function artistRectOf(animation: Animation, frame: Frame): Rect | undefined {
  if (animation.bakedFrom && frame.cutout) return rectOf(frame.cutout);
  return isOnProduct(animation) ? undefined : rectOf(frame);
}

/** The part of the source that a cutout's cell looks out on. */
export const windowOf = ({ width, height }: Frame, { x, y, left, top }: Cutout): Rect => ({
  x: x - left,
  y: y - top,
  width,
  height,
});

/** Where a cutout lies in its cell. */
export const placeInCell = ({ left, top, width, height }: Cutout): Rect => ({
  x: left,
  y: top,
  width,
  height,
});

/** The same cutout from another rectangle, in which the art lies `shift` further from the top left. */
export const recutOut = ({ left, top }: Cutout, rect: Rect, shift: Point): Cutout => ({
  ...rectOf(rect),
  left: left - shift.x,
  top: top - shift.y,
});

/** The same pictures, each recorded as a cutout of the sheet that the animation is on. */
export function withCutouts(animation: Animation): Animation {
  if (isOnProduct(animation)) return animation;
  const { texturePath: path, colorKey: key, bakedFrom } = animation;
  const recorded = updateKeyframes(animation, allIds(animation), (frame) =>
    bakedFrom && frame.cutout ? {} : { cutout: { ...rectOf(frame), left: 0, top: 0 } },
  );
  return setProperties(recorded, { bakedFrom: bakedFrom ?? { path, key } });
}

/** An ordinary animation of the sheet that it names. */
export function withoutCutouts(animation: Animation): Animation {
  if (!animation.bakedFrom) return animation;
  const plain = updateKeyframes(animation, allIds(animation), () => ({ cutout: undefined }));
  return { ...plain, bakedFrom: undefined, isBakeDue: undefined };
}

/** Asks for a bake at the next save, as when the source has been repainted. */
export const bakedAgain = (animation: Animation): Animation =>
  animation.bakedFrom ? patched(animation, { isBakeDue: true }) : animation;

/** Tells apart all that can be baked from one source. */
export const pictureKeyOf = ({ width, height, cutout }: Frame): string =>
  [width, height, cutout?.x, cutout?.y, cutout?.width, cutout?.height, cutout?.left, cutout?.top].join();

/** Whether an animation shows anything that was not baked for `saved`, the animation that its file holds. */
export function needsBake(animation: Animation, saved: Animation | undefined): boolean {
  if (!animation.bakedFrom || animation === saved) return false;
  if (animation.isBakeDue || !isOnProduct(animation) || !saved) return true;
  const cellKeyOf = (frame: Frame) => [pictureKeyOf(frame), frame.x, frame.y].join();
  const cells = new Set(saved.keyframes.map(cellKeyOf));
  return animation.keyframes.some((frame) => frame.cutout !== undefined && !cells.has(cellKeyOf(frame)));
}
