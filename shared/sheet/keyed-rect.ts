// Whether a pose can be played straight from the artist's sheet, by a game that hides one exact colour.
import { rectOf, type Point, type Rect } from '../basics/geometry';
import { cutOut, poseBounds } from './cutout';
import { pixelAreaOf } from './frame-area';
import { colorsOf, findInk, flatColor, inkAt, keyOf, type InkedSheet } from './ink';
import { crop } from './pixels';

/** A pixel of `shown` that such a game would draw and a bake of the pose in `area` would not, or the other way round. */
function strayIn(sheet: InkedSheet, shown: Rect, area: Rect, color?: string): Point | undefined {
  const pose = findInk(cutOut(sheet, area));
  const drawn = findInk(crop(sheet.pixels, shown), color ? { color, tolerance: 0 } : undefined);
  for (let y = shown.y; y < shown.y + shown.height; y++) {
    for (let x = shown.x; x < shown.x + shown.width; x++)
      if (!inkAt(drawn, x - shown.x, y - shown.y) !== !inkAt(pose, x - area.x, y - area.y)) return { x, y };
  }
  return undefined;
}

export interface KeyedRect {
  readonly rect: Rect;
  /** Set where no rectangle will do, because of a neighbour's art or of a background that is not one colour. */
  readonly stray?: Point;
}

/** The rectangle that shows a frame's pose and nothing else: its own, or else the tight one around the pose. */
export function keyedRectOf(sheet: InkedSheet, frame: Rect, key = sheet.key?.color): KeyedRect {
  const [own, area] = [rectOf(frame), pixelAreaOf(frame, sheet)];
  if (!strayIn(sheet, area, area, key)) return { rect: own };
  const tight = poseBounds(sheet, area) ?? area;
  const stray = strayIn(sheet, tight, area, key);
  return stray ? { rect: own, stray } : { rect: tight };
}

/** One key colour for all these frames: the sheet's, or else that of the boxes which they are set in. */
export function keyedRectsOf(
  sheet: InkedSheet,
  frames: readonly Rect[],
): { key?: string; rects: Rect[] } | undefined {
  const withKey = (key?: string) => {
    const keyed = frames.map((frame) => keyedRectOf(sheet, frame, key));
    return { key, rects: keyed.map(({ rect }) => rect), stray: keyed.find(({ stray }) => stray)?.stray };
  };
  const usual = withKey(sheet.key?.color);
  if (!usual.stray) return usual;
  const [color = 0] = colorsOf(crop(sheet.pixels, { ...usual.stray, width: 1, height: 1 }));
  const other = withKey(keyOf(flatColor(color), 0)?.color);
  return other.stray ? undefined : other;
}
