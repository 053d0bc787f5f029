import { Fault } from '../basics/fault';
import { overlaps, rectBetween, rectOf, wholeOf, type Rect, type Size } from '../basics/geometry';
import { LIMITS } from '../basics/limits';

export const showsPixelsOf = (frame: Rect, sheet: Size): boolean =>
  [frame.width, frame.height].every((side) => side > 0 && side <= LIMITS.imageSide) &&
  overlaps(frame, wholeOf(sheet));

/** The whole pixels that a keyframe shows. Throws if it shows none of the sheet, or is larger than any sheet. */
export function pixelAreaOf(frame: Rect, sheet: Size): Rect {
  const { x, y, width, height } = frame;
  if (!showsPixelsOf(frame, sheet)) throw Fault.of('sheet.badFrame', { ...rectOf(frame) });
  return rectBetween(
    { x: Math.floor(x), y: Math.floor(y) },
    { x: Math.ceil(x + width), y: Math.ceil(y + height) },
  );
}
