export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Point, Size {}

export const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);

/** The smaller over the larger. */
export const ratioOf = (a: number, b: number): number => Math.min(a, b) / Math.max(a, b);

/** Only the rectangle of something that has more, such as a keyframe. */
export const rectOf = ({ x, y, width, height }: Rect): Rect => ({ x, y, width, height });

/** All of something, from its own top left. */
export const wholeOf = ({ width, height }: Size): Rect => ({ x: 0, y: 0, width, height });

/** As seen in a mirror that stands at x = 0. */
export const mirroredRect = <Each extends Rect>(rect: Each): Each => ({ ...rect, x: -rect.x - rect.width });

/** Pixel art stays crisp only when it is enlarged by a whole number. */
export const crispScale = (exact: number): number => (exact < 1 ? exact : Math.floor(exact));

export const rightOf = ({ x, width }: Rect): number => x + width;
export const bottomOf = ({ y, height }: Rect): number => y + height;

export const rectBetween = (a: Point, b: Point): Rect => ({
  x: Math.min(a.x, b.x),
  y: Math.min(a.y, b.y),
  width: Math.abs(a.x - b.x),
  height: Math.abs(a.y - b.y),
});

export const hasArea = ({ width, height }: Size): boolean => width > 0 && height > 0;

export const sameSize = (a: Size, b: Size): boolean => a.width === b.width && a.height === b.height;

export const sameRect = (a: Rect, b: Rect): boolean => a.x === b.x && a.y === b.y && sameSize(a, b);

export const contains = (rect: Rect, { x, y }: Point): boolean =>
  x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;

export const overlaps = (a: Rect, b: Rect): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export const fitsIn = (rect: Rect, area: Size): boolean =>
  rect.x >= 0 && rect.y >= 0 && rect.x + rect.width <= area.width && rect.y + rect.height <= area.height;

export const union = (a: Rect, b: Rect): Rect =>
  rectBetween(
    { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y) },
    { x: Math.max(a.x + a.width, b.x + b.width), y: Math.max(a.y + a.height, b.y + b.height) },
  );

export function intersection(a: Rect, b: Rect): Rect | undefined {
  if (!overlaps(a, b)) return undefined;
  return rectBetween(
    { x: Math.max(a.x, b.x), y: Math.max(a.y, b.y) },
    { x: Math.min(a.x + a.width, b.x + b.width), y: Math.min(a.y + a.height, b.y + b.height) },
  );
}

export const grown = ({ x, y, width, height }: Rect, across: number, down = across): Rect => ({
  x: x - across,
  y: y - down,
  width: width + 2 * across,
  height: height + 2 * down,
});

export const boundsOf = (rects: readonly Rect[]): Rect => rects.map(rectOf).reduce(union);

/** The side of a square of the same area. */
export const sideOf = ({ width, height }: Size): number => Math.sqrt(width * height);
