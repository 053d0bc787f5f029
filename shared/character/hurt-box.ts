// The character's own hurt box: fitting it to the art, and where it lies on any keyframe.
import { placeInCell } from '../animation/baked';
import type { ArtFinder } from '../animation/cells';
import { isHitBox, isHurtBox } from '../animation/marks-defaults';
import type { Cutout, Frame } from '../animation/model';
import { anchorOf } from '../animation/placement';
import { intersection, mirroredRect, wholeOf, type Rect } from '../basics/geometry';
import { foldName } from '../basics/paths';
import type { Troupe } from './rig/build-rig';
import { restingFile, restingFrame } from './clips';
import { DIRECTIONS, filesIn, looksOf, type Character, type Look } from './model';
import { POINTING } from './rules/facing';

type Body = Pick<Troupe, 'character' | 'clips'>;

/**
 * Around a keyframe's art, from its top left. `artIn` is `poseBounds` on its sheet or, with a `cutout`, on the source
 * of a bake that is due.
 */
export function fitHurtBox(frame: Frame, artIn: ArtFinder, cutout?: Cutout): Rect | undefined {
  const [from, to] = cutout ? [cutout, placeInCell(cutout)] : [frame, { x: 0, y: 0 }];
  const art = artIn(from);
  const box = art && { ...art, x: art.x - from.x + to.x, y: art.y - from.y + to.y };
  return box && intersection(box, wholeOf(frame));
}

/** Nothing is said of hurt boxes to a designer whose character neither hits nor is hit. */
export const fights = ({ character: { roles }, clips }: Body): boolean =>
  [roles.hurt, roles.death].some((look) => filesIn(look).length > 0) ||
  [...clips.values()].some(({ keyframes }) =>
    keyframes.some(({ boxes }) => boxes?.some((box) => isHitBox(box) || isHurtBox(box))),
  );

function isDrawnFacingLeft({ facesLeft }: Character, looks: readonly Look[], file = ''): boolean {
  const [way = 'any'] = looks.flatMap((look) =>
    [...DIRECTIONS, 'any' as const].filter((each) => foldName(look[each] ?? '/') === foldName(file)),
  );
  return way === 'any' ? facesLeft : POINTING[way].x < 0;
}

/** Between the pixels of the first resting keyframe, in which the box is stored, and those of another. */
export interface HurtPlacing {
  /** The box on the other keyframe. */
  readonly box: Rect;
  /** What the character must store for the box to lie there. */
  stored(box: Rect): Rect;
}

/** As the rules place it: from anchor to anchor, and mirrored if the two are drawn facing different ways. */
export function placeHurtBox(
  { character, clips }: Body,
  file: string,
  frame: Frame,
): HurtPlacing | undefined {
  const resting = restingFrame(character, clips);
  if (!resting) return undefined;
  const { idle = {}, walk = {}, run = {} } = character.roles;
  const gaits = [idle, walk, run];
  const isMirrored =
    isDrawnFacingLeft(character, gaits, restingFile(character, clips)) !==
    isDrawnFacingLeft(character, [...gaits, ...looksOf(character)], file);
  const carried = ({ x, y, width, height }: Rect, from: Frame, to: Frame): Rect => {
    const [start, end] = [anchorOf(from), anchorOf(to)];
    const around = { x: x - start.x, y: y - start.y, width, height };
    const turned = isMirrored ? mirroredRect(around) : around;
    return { ...turned, x: turned.x + end.x, y: turned.y + end.y };
  };
  return {
    box: carried(character.hurt ?? wholeOf(resting), resting, frame),
    stored: (box) => carried(box, frame, resting),
  };
}
