// What is on a page besides its sprites: captions, credits, pictures and panels.
import { bottomOf, overlaps, rectOf, rightOf, sameSize, type Rect } from '../../basics/geometry';
import { leastBy } from '../../basics/least-by';
import type { InkedSheet } from '../ink';
import { areaOf } from '../sprites/arrange';
import { typicalOf, type Blob } from '../sprites/blobs';
import { Nearby } from '../sprites/nearby';
import { isPose } from '../sprites/norms';
import { shareInside } from '../sprites/spacing';
import { isOneInk } from './inks';
import { findLettering } from './lettering';
import { plainShare } from './palette';
import { isThin, wordsOf } from './words';

/** A picture or a credit box has at least this many times the area of a typical sprite. */
const PICTURE_AREA = 3;
/** A picture fills its rectangle, but for rounded corners. */
const SOLID = 0.95;
/** A panel of any shape has this many times the typical ink, and this share of it is one colour. */
const PANEL_MASS = 10;
const PLAIN = 0.7;
/** More lines than this are a note or a credit, and name nothing. */
const CAPTION_LINES = 2;
/** Fewer shaded pieces than this may be a logo on a sheet of line art. */
const LEAST_SPRITES = 3;

export interface Asides {
  /** The words that may name an animation. */
  readonly captions: readonly Rect[];
  /** The captions too. */
  readonly ignored: readonly Rect[];
  /** The blobs that are left. */
  readonly art: readonly Blob[];
}

export function setAside(sheet: InkedSheet, blobs: readonly Blob[]): Asides {
  const typical = typicalArt(sheet, blobs);
  if (!typical) return { captions: [], ignored: [], art: blobs };
  const lettering = findLettering(sheet, blobs, typical);
  const nearby = new Nearby(blobs);
  const posesIn = (area: Blob) =>
    nearby.around(area, -1).filter((blob) => isPose(blob, typical) && blob.height >= typical.height / 2);

  const isPanel = (blob: Blob): boolean => {
    if (areaOf(blob) < PICTURE_AREA * areaOf(typical)) return false;
    // Large frames come in sets.
    if (blobs.some((other) => other !== blob && sameSize(other, blob))) return false;
    const plain = plainShare(sheet, blob);
    if (plain >= PLAIN && blob.mass >= PANEL_MASS * typical.mass) return true;
    // A packed atlas has no captions, and its pictures are there to be used.
    if (blob.mass >= SOLID * areaOf(blob)) return lettering.length > 0 || (plain >= PLAIN && plain < 1);
    return lettering.some((words) => shareInside(words, blob) === 1);
  };
  const panels = blobs.filter(isPanel);
  const panelAreas = panels.map((panel) => posesIn(panel).reduce(clearOf, rectOf(panel)));
  const isInPanel = (area: Rect) => panelAreas.some((panel) => shareInside(area, panel) === 1);

  const taken = new Set([...panels, ...lettering.flatMap(({ letters }) => letters)]);
  const art = blobs.filter((blob) => !taken.has(blob) && !isInPanel(blob));
  if (art.length === 0) return { captions: [], ignored: [], art: blobs };
  const free = lettering.filter((words) => !isInPanel(words));
  return {
    captions: free
      .filter(
        ({ width, height, letterHeight }) =>
          width >= 2 * letterHeight && height < (CAPTION_LINES + 0.5) * letterHeight,
      )
      .map(rectOf),
    ignored: [...panelAreas, ...free.map(rectOf)],
    art,
  };
}

/** On a small sheet with long credits, most of the ink is letters. */
function typicalArt(sheet: InkedSheet, blobs: readonly Blob[]): Blob | undefined {
  const typical = typicalOf(blobs);
  if (!typical || !isOneInk(sheet, typical) || !isThin(sheet, wordsOf([typical]))) return typical;
  const shaded = blobs.filter((blob) => blob.mass > 2 * typical.mass && !isOneInk(sheet, blob));
  return shaded.length >= LEAST_SPRITES ? typicalOf(shaded) : typical;
}

/** The largest part of an area that lies to one side of a sprite. */
function clearOf(area: Rect, sprite: Rect): Rect {
  if (!overlaps(area, sprite)) return area;
  const sides = [
    { ...area, width: sprite.x - area.x },
    { ...area, height: sprite.y - area.y },
    { ...area, x: rightOf(sprite), width: rightOf(area) - rightOf(sprite) },
    { ...area, y: bottomOf(sprite), height: bottomOf(area) - bottomOf(sprite) },
  ];
  return (
    leastBy(
      sides.filter((side) => areaOf(side) > 0),
      (side) => -areaOf(side),
    ) ?? area
  );
}
