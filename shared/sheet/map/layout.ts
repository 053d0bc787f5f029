// A sheet as the designer sees it: what was read from its pixels, with the sprite map laid over that.
import type { Rect } from '../../basics/geometry';
import { groupBy } from '../../basics/group-by';
import type { Reading } from '../cut';
import { inColumns, inRows } from '../sprites/arrange';
import { middleOf, shareInside } from '../sprites/spacing';
import { coveredBy, indexOf } from './rect-index';
import type { SpriteMap } from './sprite-map';

export interface Layout {
  /** Group after group. Each is known by its identity. */
  readonly sprites: readonly Rect[];
  readonly groups: readonly (readonly Rect[])[];
  /** The words on the sheet that a sprite stands under. */
  readonly captions: ReadonlyMap<Rect, Rect>;
  readonly ignored: readonly Rect[];
  readonly doubtful: readonly Rect[];
  readonly spritesOver: (area: Rect) => Rect[];
}

export const NO_LAYOUT: Layout = {
  sprites: [],
  groups: [],
  captions: new Map(),
  ignored: [],
  doubtful: [],
  spritesOver: () => [],
};

interface Place {
  readonly group: number;
  readonly rank: number;
}

export function layOut(
  reading: Reading,
  map: Pick<SpriteMap, 'sprites' | 'cleared' | 'ignored' | 'groupBy'>,
): Layout {
  const found = reading.rows.flat();
  const isOverruled = coveredBy([...map.sprites, ...map.cleared, ...map.ignored]);
  const isAside = coveredBy(map.ignored);
  const all = [
    ...found.filter((each) => !isOverruled(each)),
    ...map.sprites.filter((each) => !isAside(each)),
  ];

  const placeOf = placesIn(reading, found);
  const placed = all.map((sprite) => ({ sprite, place: placeOf(sprite) }));
  const inPlaces = placed
    .flatMap(({ sprite, place }) => (place ? { sprite, ...place } : []))
    .sort((a, b) => a.group - b.group || a.rank - b.rank || a.sprite.x - b.sprite.x);
  const suggested = [
    ...[...groupBy(inPlaces, ({ group }) => group).values()].map((group) =>
      group.map(({ sprite }) => sprite),
    ),
    ...inRows(placed.flatMap(({ sprite, place }) => (place ? [] : sprite))),
  ];
  const groups = map.groupBy ? { rows: inRows, columns: inColumns }[map.groupBy](all) : suggested;

  const sprites = groups.flat();
  return {
    sprites,
    groups,
    captions: new Map(
      inPlaces.flatMap(({ sprite, group }) => {
        const caption = reading.groups[group]?.caption;
        return caption ? [[sprite, caption]] : [];
      }),
    ),
    ignored: [...reading.ignored.filter((area) => !isOverruled(area)), ...map.ignored],
    doubtful: reading.doubtful.flatMap((index) => found[index] ?? []).filter((each) => !isOverruled(each)),
    spritesOver: indexOf(sprites),
  };
}

/** A sprite made by hand takes the place of the found one that it covers most, or else joins the nearest in its row. */
function placesIn({ groups }: Reading, found: readonly Rect[]): (sprite: Rect) => Place | undefined {
  const places = new Map(
    groups.flatMap(({ frames }, group) => frames.map((index, rank) => [found[index], { group, rank }])),
  );
  const foundOver = indexOf(found);
  return (sprite) => {
    if (places.has(sprite)) return places.get(sprite);
    const reach = 2 * Math.max(sprite.width, sprite.height);
    const row = { x: sprite.x - reach, y: sprite.y + sprite.height / 2, width: sprite.width + 2 * reach };
    const distance = (other: Rect) => Math.abs(middleOf(other) - middleOf(sprite));
    const [nearest] = [...foundOver(sprite), ...foundOver({ ...row, height: 1 })].sort(
      (a, b) => shareInside(sprite, b) - shareInside(sprite, a) || distance(a) - distance(b),
    );
    return places.get(nearest);
  };
}
