// The game stretches every rectangle over one quad, so frames stand still only if they are one size
// and have their anchor in the same place.
import { clamp, contains, fitsIn, rectOf, union, type Point, type Rect } from '../../basics/geometry';
import { intruderIn, poseBounds } from '../cutout';
import { pixelAreaOf } from '../frame-area';
import type { InkedSheet } from '../ink';
import type { OnProgress } from '../progress';
import { findAnchors } from './anchors';
import type { Anchor, Clip, Obstacle, Steadied } from './result';

/** One picture, however many keyframes show it. */
interface Picture {
  readonly area: Rect;
  /** What its keyframe shows. That of a baked one is not its `area`. */
  readonly window: Rect;
  /** Blank frames have neither. */
  readonly art?: Rect;
  anchor?: Point;
}

interface Entry {
  readonly clip: number;
  readonly frame: Clip[number];
  readonly picture: Picture;
}

export function steady(
  sheet: InkedSheet,
  clips: readonly Clip[],
  anchor: Anchor,
  onProgress?: OnProgress,
): Steadied {
  const entries = anchoredPictures(sheet, clips, anchor, onProgress);
  const window = commonWindow(sheet, [...new Set(entries.flat().map(({ picture }) => picture))]);
  const grown = ({ window: { x, y }, anchor: point }: Picture): Rect =>
    point ? { ...window, x: point.x + window.x, y: point.y + window.y } : { ...window, x, y };

  const size = { width: window.width, height: window.height };
  const obstacles = entries
    .flat()
    .flatMap((entry, _, all) => obstacleTo(sheet, entry, grown(entry.picture), all) ?? []);
  const placements = entries.map((list) =>
    list.map(({ frame, picture }) => {
      const [{ id }, { x, y }] = [frame, frame.window ?? frame];
      const rect = grown(picture);
      return { id, rect, shift: { x: x - rect.x, y: y - rect.y } };
    }),
  );
  return { size, placements, obstacles };
}

/** Each keyframe's picture, with the anchor of its pose. */
export function anchoredPictures(
  sheet: InkedSheet,
  clips: readonly Clip[],
  anchor: Anchor,
  onProgress?: OnProgress,
): Entry[][] {
  const pictures = new Map<string, Picture & { readonly frame: Clip[number] }>();
  const entries = clips.map((frames, clip) =>
    frames.map((frame) => {
      const pivot = anchor === 'pivot' ? frame.pivot : undefined;
      const key = JSON.stringify([rectOf(frame), frame.window, pivot]);
      const area = pixelAreaOf(frame, sheet);
      const picture = pictures.get(key) ?? {
        frame,
        area,
        window: frame.window ?? area,
        art: poseBounds(sheet, area),
      };
      pictures.set(key, picture);
      return { clip, frame, picture };
    }),
  );
  const poses = entries.map((list) => list.map(({ picture }) => picture).filter(hasArt));
  for (const [pose, point] of findAnchors(sheet, anchor, poses, onProgress)) pose.anchor = point;
  return entries;
}

const hasArt = <T extends Picture>(picture: T): picture is T & { art: Rect } => picture.art !== undefined;

/**
 * The rectangle, counted from the anchor, that holds every pose. It is no smaller than the largest frame, since
 * the game would blow a smaller one up. Spare room lies as it did in the first frame, if the sheet's edges allow.
 */
function commonWindow(sheet: InkedSheet, pictures: readonly Picture[]): Rect {
  const poses = pictures.flatMap(({ window, art, anchor }) => (art && anchor ? { window, art, anchor } : []));
  const extents = poses.map(({ art, anchor }) => ({ ...art, x: art.x - anchor.x, y: art.y - anchor.y }));
  const needed = extents.reduce(union, extents[0] ?? { x: 0, y: 0, width: 0, height: 0 });

  const isBaked = pictures.some(({ area, window }) => window !== area);

  const along = (axis: 'x' | 'y', side: 'width' | 'height') => {
    const length = pictures.reduce((most, { window }) => Math.max(most, window[side]), needed[side]);
    const start = poses.reduce(
      (wanted, { anchor }) =>
        isBaked ? wanted : clamp(wanted, -anchor[axis], sheet[side] - length - anchor[axis]),
      poses[0] ? poses[0].window[axis] - poses[0].anchor[axis] : 0,
    );
    return [clamp(start, needed[axis] + needed[side] - length, needed[axis]), length] as const;
  };
  const [x, width] = along('x', 'width');
  const [y, height] = along('y', 'height');
  return { x, y, width, height };
}

function obstacleTo(
  sheet: InkedSheet,
  entry: Entry,
  grown: Rect,
  all: readonly Entry[],
): Obstacle | undefined {
  const blocked = { clip: entry.clip, id: entry.frame.id };
  const at = intruderIn(sheet, grown, entry.picture.area);
  if (!at) return fitsIn(grown, sheet) ? undefined : blocked;
  const owner = all.find(({ picture }) => contains(picture.area, at));
  return { ...blocked, at, neighbor: owner && { clip: owner.clip, id: owner.frame.id } };
}
