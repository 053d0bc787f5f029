// Changes to the sprites of a map. Each gets the layout that the designer sees, and takes sprites of that.
import { rectOf, sameRect, union, type Rect } from '../../basics/geometry';
import type { Layout } from './layout';
import { coveredBy, indexOf, liesMostlyIn } from './rect-index';
import type { SpriteMap } from './sprite-map';

export type MapEdit = (map: SpriteMap, layout: Layout) => SpriteMap;

const inReadingOrder = (rects: readonly Rect[]): Rect[] => rects.toSorted((a, b) => a.y - b.y || a.x - b.x);

function notWithin(areas: readonly Rect[]): (rect: Rect) => boolean {
  const near = indexOf(areas);
  return (rect) => !near(rect).some((area) => sameRect(union(area, rect), area));
}

/** Removing, resizing, drawing and splitting are all this. No other sprite changes. */
export const replacing =
  (gone: readonly Rect[], added: readonly Rect[]): MapEdit =>
  (map, layout) => {
    const isGone = new Set(gone);
    // A small sprite within a large one's rectangle would be overruled with it, so it is kept by hand.
    const bystanders = layout.sprites.filter(coveredBy([...gone, ...added]));
    const kept = [...new Set([...map.sprites, ...bystanders])].filter((sprite) => !isGone.has(sprite));
    // A region would hide a sprite that is drawn in it, so it is only cleared from then on.
    const lifted = map.ignored.filter((area) => added.some((sprite) => liesMostlyIn(sprite, area)));
    return {
      ...map,
      ignored: map.ignored.filter((area) => !lifted.includes(area)),
      sprites: inReadingOrder([...kept, ...added.map(rectOf)]),
      cleared: inReadingOrder([
        ...map.cleared,
        ...lifted,
        ...gone.filter(notWithin([...added, ...map.cleared])),
      ]),
    };
  };

const spritesWithin = ({ spritesOver }: Layout, area: Rect): Rect[] =>
  spritesOver(area).filter((sprite) => liesMostlyIn(sprite, area));

/** It takes the place of the sprites that it is drawn around. */
export const drawing =
  (sprite: Rect): MapEdit =>
  (map, layout) =>
    replacing(spritesWithin(layout, sprite), [sprite])(map, layout);

export const merging = (parts: readonly Rect[]): MapEdit => replacing(parts, [parts.reduce(union)]);

/** The designer has seen that they are right, so they are no longer in doubt. */
export const keeping = (sprites: readonly Rect[]): MapEdit => replacing(sprites, sprites);

export const ignoring =
  (area: Rect): MapEdit =>
  (map) => ({ ...map, ignored: inReadingOrder([...map.ignored.filter(notWithin([area])), rectOf(area)]) });

/** In a region of the designer's, what was found counts again. What the page set aside becomes a sprite. */
export const bringingBack =
  (area: Rect): MapEdit =>
  (map, layout) =>
    map.ignored.includes(area)
      ? { ...map, ignored: map.ignored.filter((each) => each !== area) }
      : replacing([], [area])(map, layout);
