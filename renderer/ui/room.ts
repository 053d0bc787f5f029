// Which panels a window of some size has room for. Sizes are in CSS pixels, so both kinds of scale count.
import type { Size } from '#shared/basics/geometry';

/** The panels that can fold away. */
export const FOLDS = ['library', 'preview', 'inspector', 'timeline', 'lanes', 'problems'] as const;

export type Fold = (typeof FOLDS)[number];

/** For each panel that it names, whether that is open. */
export type Openings = Partial<Record<Fold, boolean>>;

export type Place = 'docked' | 'drawer' | 'folded';

export interface Room {
  readonly size: Size;
  /** What the views that are showing ask for in a small window. A later one overrules an earlier one. */
  readonly wishes: readonly Openings[];
  /** What the designer has opened or folded. */
  readonly chosen: Openings;
}

export const WIDTHS = { library: 216, side: 280, narrowSide: 240, rail: 24, leastCentre: 280 };

const THIN_TIMELINE = 100;

/** The library only leads to the art, so it leaves the centre more than the side column does. */
const CENTRE_BESIDE_LIBRARY = 360;

/** The style sheets have this figure too. */
export const isLow = ({ height }: Size): boolean => height < 600;
const isSmall = (size: Size): boolean => isLow(size) || size.width < 960;

const isNarrow = ({ width }: Size): boolean => width < 760;

/** Whether banners and notices come one at a time, on one line. */
export const keepsMessagesBrief = (size: Size): boolean => isSmall(size) || size.height < 700;

const FITS: Record<Fold, (size: Size) => boolean> = {
  library: ({ width }) => width >= 960,
  preview: (size) => !isNarrow(size) && size.height >= 380,
  inspector: (size) => !isNarrow(size),
  timeline: ({ height }) => height >= 320,
  lanes: ({ height }) => height >= 480,
  problems: ({ height }) => height >= 560,
};

export const sideWidthIn = (size: Size): number => (isNarrow(size) ? WIDTHS.narrowSide : WIDTHS.side);

/** The least and the most. A low window gives it a quarter of its height, down to one thin row of keyframes. */
export const timelineHeightsIn = (size: Size): [least: number, most: number | string] =>
  isLow(size) ? [THIN_TIMELINE, Math.max(THIN_TIMELINE, 8 * Math.round(size.height / 32))] : [128, '50%'];

function hasRoomBeside(room: Room, fold: Fold): boolean {
  const { size } = room;
  const free = size.width - 2 * WIDTHS.rail;
  if (fold === 'preview' || fold === 'inspector') return free - sideWidthIn(size) >= WIDTHS.leastCentre;
  if (fold === 'problems') return FITS.problems(size);
  if (fold !== 'library') return true;
  const hasSide = isOpen(room, 'preview') || isOpen(room, 'inspector');
  const besideSide = size.width - WIDTHS.rail - sideWidthIn(size);
  return Math.min(free, hasSide ? besideSide : free) - WIDTHS.library >= CENTRE_BESIDE_LIBRARY;
}

/** Whether a panel is open until the designer says otherwise. A drawer never is, since it covers the art. */
export function isOpenAtFirst(room: Room, fold: Fold): boolean {
  const hearsWishes = fold === 'timeline' ? isLow(room.size) : isSmall(room.size);
  const wish = hearsWishes ? room.wishes.findLast((each) => fold in each)?.[fold] : undefined;
  return wish === undefined ? FITS[fold](room.size) : wish && hasRoomBeside(room, fold);
}

function isOpen(room: Room, fold: Fold): boolean {
  if (fold === 'lanes' && !isOpen(room, 'timeline')) return false;
  return room.chosen[fold] ?? isOpenAtFirst(room, fold);
}

export function placeIn(room: Room, fold: Fold): Place {
  if (!isOpen(room, fold)) return 'folded';
  return hasRoomBeside(room, fold) ? 'docked' : 'drawer';
}

/** A choice lasts until the room around its panel changes, so a larger window gets its panels back. */
export function changed(room: Room, changes: Partial<Omit<Room, 'chosen'>>): Room {
  const next = { ...room, ...changes };
  const holds = (fold: Fold) =>
    room.chosen[fold] !== undefined &&
    isOpenAtFirst(room, fold) === isOpenAtFirst(next, fold) &&
    placeIn(room, fold) === placeIn(next, fold);
  return {
    ...next,
    chosen: Object.fromEntries(FOLDS.filter(holds).map((fold) => [fold, room.chosen[fold]])),
  };
}
