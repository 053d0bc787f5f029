// Packers that fit sprites together by their shapes leave parts of the neighbours in each rectangle.
import { clamp, type Point } from '../../basics/geometry';
import type { Pixels } from '../../sheet/pixels';
import { wordsOf } from '../paint';

/** Closed paths. What lies within an odd number of them is inside, which serves for holes and for meshes. */
export type Outline = readonly (readonly Point[])[];

/** Clears each pixel whose middle is outside, and says if any of them showed. `corner` is where the picture lies. */
export function clearOutside(picture: Pixels, outline: Outline, corner: Point): boolean {
  const crossings = crossingsOf(picture, outline, corner);
  const words = wordsOf(picture);
  let hasLost = false;
  for (let y = 0, at = 0; y < picture.height; y++) {
    for (let x = 0, inside = 0; x < picture.width; x++, at++) {
      inside ^= crossings[at] ?? 0;
      if (inside || words[at] === 0) continue;
      hasLost ||= picture.data[at * 4 + 3] !== 0;
      words[at] = 0;
    }
  }
  return hasLost;
}

/** The work that `clearOutside` has with the edges, at most. */
export function countCrossings(outline: Outline, height: number): number {
  let count = outline.length;
  for (const path of outline) {
    path.forEach(
      ({ y }, index) => (count += 1 + Math.min(height, Math.abs(y - (path.at(index - 1)?.y ?? y)))),
    );
  }
  return count;
}

/** 1 for each pixel at which its row goes in or out. */
function crossingsOf({ width, height }: Pixels, outline: Outline, corner: Point): Uint8Array {
  const crossings = new Uint8Array(width * height);
  const firstPast = (place: number, length: number) => clamp(Math.ceil(place - 0.5), 0, length);
  for (const path of outline) {
    path.forEach((point, index) => {
      const previous = path.at(index - 1) ?? point;
      // Always downwards, so that an edge of two triangles rounds the same way for both.
      const [top, bottom] = point.y < previous.y ? [point, previous] : [previous, point];
      const slope = (bottom.x - top.x) / (bottom.y - top.y);
      const end = firstPast(bottom.y - corner.y, height);
      for (let y = firstPast(top.y - corner.y, height); y < end; y++) {
        const x = firstPast(top.x - corner.x + (corner.y + y + 0.5 - top.y) * slope, width);
        if (x < width) crossings[y * width + x] = crossings[y * width + x] ? 0 : 1;
      }
    });
  }
  return crossings;
}
