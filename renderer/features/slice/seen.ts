// What the designer sees of the sheet being sliced. All of it is worked out from the state, and only when that changes.
import { sameRect, type Rect } from '#shared/basics/geometry';
import { rememberingLast } from '#shared/basics/remembered';
import type { Project } from '#shared/project/project';
import { usersOfSheet } from '#shared/project/sprite-maps';
import { usesOf, type Use } from '#shared/project/sprite-uses';
import type { ColorKey } from '#shared/sheet/background';
import type { Reading } from '#shared/sheet/cut';
import { sameGrid, type Grid } from '#shared/sheet/grid/grid';
import { layOut, NO_LAYOUT, type Layout } from '#shared/sheet/map/layout';
import { haveSameSprites, movesOf, spritesAt, type Move } from '#shared/sheet/map/moves';
import type { SpriteMap } from '#shared/sheet/map/sprite-map';
import type { EditorState } from '../../core/state';
import { mapOf } from './map-document';
import { slicing } from './state';

export const MOST_ANIMATIONS = 500;

/** The designer's choice. Without one, the best guess holds. */
export const chosenCut = (state: EditorState): SpriteMap['cut'] =>
  mapOf(state).cut ?? slicing.of(state).remembered;

/** With no `key` the background is found; with null, only transparency counts. */
export function backgroundOf(state: EditorState): Pick<SpriteMap, 'key' | 'tolerance'> {
  const { key = slicing.of(state).key, tolerance } = mapOf(state);
  return { key, tolerance };
}

/** The key colour in force, chosen or found. */
export function colorKeyOf(state: EditorState): ColorKey | undefined {
  const [{ key, tolerance }, found] = [backgroundOf(state), slicing.of(state).reading?.key];
  if (key === undefined) return found;
  return key === null ? undefined : { color: key, tolerance: tolerance ?? found?.tolerance ?? 0 };
}

export function gridOf(state: EditorState): Grid | undefined {
  const cut = chosenCut(state);
  return cut === 'sprites' ? undefined : (cut ?? slicing.of(state).reading?.grid);
}

/** None while a newly chosen cut is worked out: the sprites of the old one must not be picked. */
function readingOf(state: EditorState): Reading | undefined {
  const { reading } = slicing.of(state);
  return reading && sameGrid(gridOf(state), reading.grid) ? reading : undefined;
}

export const isCut = (state: EditorState): boolean => readingOf(state) !== undefined;

const lastLayout = rememberingLast(
  (reading: Reading, sprites: Rect[], cleared: Rect[], ignored: Rect[], groupBy: SpriteMap['groupBy']) =>
    layOut(reading, { sprites, cleared, ignored, groupBy }),
);

export function layoutOf(state: EditorState): Layout {
  const [reading, { sprites, cleared, ignored, groupBy }] = [readingOf(state), mapOf(state)];
  return reading ? lastLayout(reading, sprites, cleared, ignored, groupBy) : NO_LAYOUT;
}

const lastUses = rememberingLast(
  (
    layout: Layout,
    image: string,
    documents: Project['documents'],
    folders: Project['folders'],
    making: readonly Move[],
  ): Use[] => [
    ...usesOf(layout, usersOfSheet({ documents, folders, surveys: [] }, image)),
    ...making.map(({ name = '', sprites }) => ({ name, sprites: spritesAt(layout, sprites) })),
  ],
);

/** The animations that are made of these sprites. */
export function usesIn(state: EditorState): readonly Use[] {
  const { image, making } = slicing.of(state);
  return lastUses(layoutOf(state), image, state.documents, state.folders, making);
}

const lastUsed = rememberingLast((uses: readonly Use[]) => new Set(uses.flatMap(({ sprites }) => sprites)));

export const usedSprites = (state: EditorState): ReadonlySet<Rect> => lastUsed(usesIn(state));

const lastMoves = rememberingLast(movesOf);

/** The animations that are yet to be made. */
export const movesIn = (state: EditorState): readonly Move[] =>
  lastMoves(layoutOf(state), mapOf(state).moves, usedSprites(state));

export const movesToMake = (state: EditorState): Move[] =>
  movesIn(state).length > MOST_ANIMATIONS ? [] : movesIn(state).filter(({ isSkipped }) => !isSkipped);

const lastPicks = rememberingLast(spritesAt);

const NO_SPRITES: readonly Rect[] = [];

/** In the order that they would play. */
export function picksOf(state: EditorState): readonly Rect[] {
  const { picked } = slicing.of(state);
  if (picked) return lastPicks(layoutOf(state), picked);
  return movesIn(state).find(({ isSkipped }) => !isSkipped)?.sprites ?? NO_SPRITES;
}

/** The listed move that the picks are, if they are one. */
export const pickedMove = (state: EditorState): Move | undefined =>
  movesIn(state).find(({ sprites }) => haveSameSprites(sprites, picksOf(state)));

export function cursorOf(state: EditorState): Rect | undefined {
  const { cursor } = slicing.of(state);
  const near = cursor ? layoutOf(state).spritesOver(cursor) : [];
  return near.find((sprite) => cursor && sameRect(sprite, cursor));
}

const lastDoubts = rememberingLast((doubtful: readonly Rect[], used: ReadonlySet<Rect>) =>
  doubtful.filter((sprite) => !used.has(sprite)),
);

/** A sprite that the designer has made an animation of has been looked at. */
export const doubtsIn = (state: EditorState): readonly Rect[] =>
  lastDoubts(layoutOf(state).doubtful, usedSprites(state));
