// The cells of a baked animation, made from its cutouts.
import { pictureKeyOf, windowOf, withoutCutouts } from '../animation/baked';
import { allIds, reframed, setProperties, updateKeyframes } from '../animation/edits';
import type { Animation, Cutout, Frame, Keyframe } from '../animation/model';
import { anchorOf } from '../animation/placement';
import { sameRect, type Size } from '../basics/geometry';
import { groupBy } from '../basics/group-by';
import { bakeSheet, refuseOversized } from './bake';
import { clearColorOf, cutOut, showsOnly } from './cutout';
import { pixelAreaOf } from './frame-area';
import type { InkedSheet } from './ink';
import { keyedRectsOf } from './keyed-rect';
import { blankPixels, copyPixels, type Pixels } from './pixels';

/** One animation's cells, side by side. */
export interface Strip {
  readonly pixels: Pixels;
  /** The animation, once the strip lies this far down its sheet. */
  readonly placed: (animation: Animation, top: number) => Animation;
}

const wholeSizeOf = ({ width, height }: Size): Size => ({
  width: Math.max(1, Math.ceil(width)),
  height: Math.max(1, Math.ceil(height)),
});

function clearCell(size: Size, clearColor: number): Pixels {
  const cell = blankPixels(wholeSizeOf(size));
  new Int32Array(cell.data.buffer).fill(clearColor);
  return cell;
}

/** A keyframe's picture: its pose where it belongs in its cell. */
export function cellPicture(sheet: InkedSheet, frame: Frame, cutout: Cutout): Pixels {
  const area = pixelAreaOf(cutout, sheet);
  const cell = clearCell(frame, clearColorOf(sheet));
  const { x, y } = windowOf(frame, cutout);
  copyPixels(
    cutOut(sheet, area),
    { ...area, x: 0, y: 0 },
    cell,
    Math.round(area.x - x),
    Math.round(area.y - y),
  );
  return cell;
}

/** Each picture once. `pictureOf` gets the first keyframe that shows it. Keyframes with no cutout are left alone. */
function bakeStrip(
  { keyframes }: Animation,
  pictureOf: (frame: Keyframe, cutout: Cutout, index: number) => Pixels,
  keyOf: (frame: Keyframe) => string = pictureKeyOf,
): Strip {
  const shown = keyframes.flatMap((frame, index) =>
    frame.cutout ? { frame, cutout: frame.cutout, index } : [],
  );
  const distinct = [...groupBy(shown, ({ frame }) => keyOf(frame)).values()].flatMap(
    ([first]) => first ?? [],
  );
  const largest = (side: keyof Size) => distinct.reduce((most, { frame }) => Math.max(most, frame[side]), 1);
  const cell = wholeSizeOf({ width: largest('width'), height: largest('height') });
  refuseOversized(cell);
  const cuttings = distinct.map(({ frame, cutout, index }) => {
    const source = pictureOf(frame, cutout, index);
    return { source, from: { x: 0, y: 0, ...wholeSizeOf(source) }, at: { x: 0, y: 0 } };
  });
  const { pixels, cells } = bakeSheet([cuttings], cell);
  const places = new Map(distinct.map(({ frame }, index) => [keyOf(frame), cells[0]?.[index]]));
  return {
    pixels,
    placed: (animation, top) =>
      updateKeyframes(animation, allIds(animation), (frame) => {
        const place = frame.cutout && places.get(keyOf(frame));
        return place ? { x: place.x, y: top + place.y } : {};
      }),
  };
}

/** A keyframe's picture as it is in its `old` cell, with the pose where it now belongs. */
function cellCopied(product: Pixels, old: Frame, frame: Frame, cutout: Cutout, clearColor = 0): Pixels {
  const { left, top } = old.cutout ?? cutout;
  const cell = clearCell(frame, clearColor);
  copyPixels(product, old, cell, cutout.left - left, cutout.top - top);
  return cell;
}

/** Keyframes that keep the picture they have on a product. */
interface Kept {
  readonly product: Pixels;
  readonly cells: ReadonlyMap<Keyframe['id'], Frame>;
}

export const stripFrom = (sheet: InkedSheet, animation: Animation, kept?: Kept): Strip =>
  bakeStrip(
    animation,
    (frame, cutout) => {
      const old = kept?.cells.get(frame.id);
      return kept && old
        ? cellCopied(kept.product, old, frame, cutout, clearColorOf(sheet))
        : cellPicture(sheet, frame, cutout);
    },
    (frame) => {
      const old = kept?.cells.get(frame.id);
      return [pictureKeyOf(frame), old?.x, old?.y].join();
    },
  );

/** For an animation whose cells have only changed in size: its pictures as they were `before` on the product, unchanged. */
export const stripCopied = (product: Pixels, before: Animation, animation: Animation): Strip =>
  bakeStrip(animation, (frame, cutout, index) =>
    cellCopied(product, before.keyframes[index] ?? frame, frame, cutout),
  );

/** The animation with each rectangle over its pose on the artist's sheet, if they all show nothing else there. */
export function placedOnSource(sheet: InkedSheet, animation: Animation): Animation | undefined {
  const isClear = (frame: Frame) => {
    if (!frame.cutout) return true;
    const window = windowOf(frame, frame.cutout);
    const area = pixelAreaOf(frame.cutout, sheet);
    return sameRect(window, frame.cutout) || showsOnly(sheet, window, area);
  };
  if (!animation.keyframes.every(isClear)) return undefined;
  return withoutCutouts(
    updateKeyframes(animation, allIds(animation), (frame) =>
      frame.cutout ? windowOf(frame, frame.cutout) : {},
    ),
  );
}

/** The same for a game that knows pivots, where a rectangle need hold only its pose, and a pivot says the rest. */
export function pivotedOnSource(sheet: InkedSheet, animation: Animation): Animation | undefined {
  const { keyframes } = animation;
  const keyed = keyedRectsOf(
    sheet,
    keyframes.map((frame) => frame.cutout ?? frame),
  );
  if (!keyed) return undefined;
  const rects = new Map(keyframes.map(({ id }, index) => [id, keyed.rects[index]]));
  const placed = updateKeyframes(animation, allIds(animation), (frame) => {
    const rect = rects.get(frame.id);
    if (!rect || !frame.cutout) return {};
    const { x, y } = windowOf(frame, frame.cutout);
    const [stand, shift] = [anchorOf(frame), { x: x - rect.x, y: y - rect.y }];
    const pivot = { x: stand.x + shift.x, y: stand.y + shift.y };
    return { ...reframed(frame, rect, shift), pivot, ground: undefined };
  });
  return setProperties(withoutCutouts(placed), { colorKey: keyed.key });
}
