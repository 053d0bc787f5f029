// What is behind the art: the page, and perhaps boxes of another colour on it.
import { bottomOf, wholeOf } from '../../basics/geometry';
import {
  CLEAR,
  colorsOf,
  findInk,
  flatColor,
  forEachRun,
  isNear,
  keyOf,
  runsOffColor,
  type InkedSheet,
  type OffColor,
} from '../ink';
import type { Pixels } from '../pixels';
import type { Runs } from '../runs';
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
  const inBoxes = (shapes: Runs, boxes: Boxes): InkedSheet => {
    const erased = withoutGround(shapes, colors, boxes, tolerance);
    const sheet = findInk(pixels, keyOf(boxes.ground, tolerance), erased);
    return { ...sheet, boxes: boxes.all.map(({ area }) => area) };
  };

  const isTransparent = inside.shareOf((color) => color === CLEAR) >= LEAST_CLEAR_SHARE;
  const outermost = plainColor(border, LEAST_PAGE_SHARE);
  const shapesOn = new Map<number, OffColor>();
  // The commonest colour goes first: where it lies around boxes, a border around it is only decoration.
  for (const color of new Set([plainColor(inside, LEAST_GUTTER_SHARE), outermost])) {
    if (color === undefined) continue;
    const shapes = runsOffColor(pixels, colors, color, tolerance);
    const boxes = findBoxes(canvas, shapes, { color, tolerance, isOutermost: color === outermost });
    if (boxes) return inBoxes(shapes, boxes);
    shapesOn.set(color, shapes);
  }
  if (isTransparent) {
    const sheet = findInk(pixels, undefined, colors);
    const boxes = findBoxes(canvas, sheet, { color: CLEAR, tolerance, isOutermost: true });
    return boxes ? inBoxes(sheet, boxes) : sheet;
  }
  const page = outermost ?? plainColor(inside, LEAST_PAGE_SHARE) ?? CLEAR;
  return findInk(pixels, keyOf(page, tolerance), colors, shapesOn.get(page));
}

/** Art in a box may use the colour of the page, so each colour is erased only where it is the background. */
function withoutGround(shapes: Runs, colors: Int32Array, boxes: Boxes, tolerance: number): Int32Array {
  const { width } = shapes;
  const erased = new Int32Array(colors.length);
  forEachRun(shapes, wholeOf(shapes), (y, start, end) => {
    for (let at = y * width + start; at < y * width + end; at++) erased[at] = colors[at] ?? 0;
  });
  for (const { area, ground } of boxes.all.filter(({ isWhole }) => isWhole)) {
    for (let y = area.y; y < bottomOf(area); y++) {
      for (let at = y * width + area.x, end = at + area.width; at < end; at++) {
        const color = colors[at] ?? 0;
        erased[at] = isNear(flatColor(color), ground, tolerance) ? CLEAR : color;
      }
    }
  }
  return erased;
}
