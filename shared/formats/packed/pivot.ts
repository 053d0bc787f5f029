import type { Point, Size } from '../../basics/geometry';

/** A fraction is stored with few digits, so 175 px comes back as 174.99999. */
const tidy = (pixels: number): number => Math.round(pixels * 100) / 100;

/** Cocos and Unity give a pivot as fractions of the frame, from its bottom left. */
export const pivotIn = ({ width, height }: Size, { x, y }: Point): Point => ({
  x: tidy(x * width),
  y: tidy((1 - y) * height),
});
