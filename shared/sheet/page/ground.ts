// What is behind the art: the page, and perhaps boxes of another colour on it.
import { wholeOf, type Rect, type Size } from '../../basics/geometry';
import { CLEAR, colorsOf, findInk, flatColor, isNear, keyOf, runsOffColor, type InkedSheet } from '../ink';
import type { Pixels } from '../pixels';
import { findBoxes, type Boxes } from './boxes';
import { colorsAround, colorsIn } from './palette';
import type { Tally } from './tally';

/** Fewer transparent pixels than this are strays that an editor left. */
const LEAST_CLEAR_SHARE = 0.01;
/** Less of the border and of the sheet than this in one colour is a picture, not a page. */
const LEAST_PAGE_SHARE = 0.3;
/** The page between boxes may be little more than gutters. */
const LEAST_GUTTER_SHARE = 0.1;
const SAMPLES = 4096;

/** The ink that is left when every background that can be found is taken away. */
export function inkOnGround(pixels: Pixels, tolerance: number): InkedSheet {
  const colors = colorsOf(pixels);
  const canvas = { width: pixels.width, height: pixels.height, colors };
  const inside = colorsIn(canvas, wholeOf(pixels), SAMPLES);
  const border = colorsAround(canvas, wholeOf(pixels), 1);
  const plainColor = (tally: Tally<number>, leastShare: number): number | undefined => {
    const color = tally.ranked().find((each) => each !== CLEAR);
    return color && tally.shareOf((each) => isNear(each, color, tolerance)) >= leastShare ? color : undefined;
  };
  const inBoxes = (page: number, boxes: Boxes): InkedSheet => {
    const erased = withoutGround(pixels, colors, page, boxes, tolerance);
    const sheet = findInk(pixels, keyOf(boxes.ground, tolerance), erased);
    return { ...sheet, boxes: boxes.all.map(({ area }) => area) };
  };

  const isTransparent = inside.shareOf((color) => color === CLEAR) >= LEAST_CLEAR_SHARE;
  const outermost = plainColor(border, LEAST_PAGE_SHARE);
  // The commonest colour goes first: where it lies around boxes, a border around it is only decoration.
  for (const color of new Set([plainColor(inside, LEAST_GUTTER_SHARE), outermost])) {
    if (color === undefined) continue;
    const shapes = runsOffColor(pixels, colors, color, tolerance);
    const boxes = findBoxes(canvas, shapes, { color, tolerance, isOutermost: color === outermost });
    if (boxes) return inBoxes(color, boxes);
  }
  if (isTransparent) {
    const sheet = findInk(pixels, undefined, colors);
    const boxes = findBoxes(canvas, sheet, { color: CLEAR, tolerance, isOutermost: true });
    return boxes ? inBoxes(CLEAR, boxes) : sheet;
  }
  return findInk(
    pixels,
    keyOf(outermost ?? plainColor(inside, LEAST_PAGE_SHARE) ?? CLEAR, tolerance),
    colors,
  );
}

/** Art in a box may use the colour of the page, so each colour is erased only where it is the background. */
function withoutGround(size: Size, colors: Int32Array, page: number, boxes: Boxes, tolerance: number) {
  const erased = new Int32Array(colors.length);
  const copyAllBut = (ground: number, { x, y, width, height }: Rect): void => {
    for (let line = y; line < y + height; line++) {
      for (let at = line * size.width + x, end = at + width; at < end; at++) {
        const color = colors[at] ?? 0;
        erased[at] = isNear(flatColor(color), ground, tolerance) ? CLEAR : color;
      }
    }
  };
  copyAllBut(page, wholeOf(size));
  for (const { area, ground, isWhole } of boxes.all) if (isWhole) copyAllBut(ground, area);
  return erased;
}
