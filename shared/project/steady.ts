// What steadying comes to, for the window and for `keyreel steady`. It always starts from the artist's sheet.
import {
  artistKeyOf,
  artistRectOf,
  artistSheetOf,
  bakedAgain,
  windowOf,
  withCutouts,
} from '../animation/baked';
import { allIds, reframed, setProperties, updateKeyframes } from '../animation/edits';
import type { Animation, Keyframe } from '../animation/model';
import { anchorOf } from '../animation/placement';
import { groupBy } from '../basics/group-by';
import type { FrameToSteady, Steadied } from '../sheet/steady/result';
import type { ProjectAnimation } from './project';

export interface Subject extends ProjectAnimation {
  /** Those of its keyframes that are to be steadied. */
  readonly keyframes: readonly Keyframe[];
}

/** Animations are made one size with those that share their artist's sheet and key colour. */
export interface SteadyPlan<Each extends Subject = Subject> extends Steadied {
  readonly image: string;
  readonly subjects: readonly Each[];
}

/** All that steadying looks at. */
export const steadyClipOf = (animation: Animation, keyframes = animation.keyframes): FrameToSteady[] =>
  keyframes.flatMap((keyframe) => {
    const [{ id, pivot, ground }, rect] = [keyframe, artistRectOf(animation, keyframe)];
    const cutout = animation.bakedFrom && keyframe.cutout;
    if (!rect || !cutout) return rect ? { ...rect, id, pivot, ground } : [];
    const onSource = pivot && { x: pivot.x - cutout.left, y: pivot.y - cutout.top };
    return { ...rect, id, pivot: onSource, ground, window: windowOf(keyframe, cutout) };
  });

interface Request {
  image: string;
  key?: string;
  tolerance?: number;
  clips: FrameToSteady[][];
}

/** `steady` does the work on one image's pixels, wherever that runs. */
export async function planSteady<Each extends Subject>(
  all: readonly Each[],
  steady: (request: Request) => Promise<Steadied>,
): Promise<SteadyPlan<Each>[]> {
  const imageOf = (each: Each) => artistSheetOf(each, each.animation)?.path ?? '';
  const plans = [];
  for (const subjects of groupBy(all, (each) => `${artistKeyOf(each.animation)} ${imageOf(each)}`).values()) {
    const [first] = subjects;
    if (!first) continue;
    const [image, { animation }] = [imageOf(first), first];
    const clips = subjects.map((each) => steadyClipOf(each.animation, each.keyframes));
    const request = { image, key: artistKeyOf(animation), tolerance: animation.bakedFrom?.tolerance, clips };
    plans.push({ ...(await steady(request)), image, subjects });
  }
  return plans;
}

/** Whether the plan's animations need a baked sheet. */
export const bakes = ({ size, obstacles, subjects }: SteadyPlan): boolean =>
  obstacles.length > 0 || (size !== undefined && subjects.some(({ animation }) => animation.bakedFrom));

/** The animation of the plan's subject number `clip`, steadied. Where it has no room, it is left to be baked. */
export const steadied = (animation: Animation, plan: SteadyPlan, clip: number): Animation =>
  (plan.size ? inOneSize : withPivots)(animation, plan, clip);

/** No cell changes, so a baked sheet stays as it is. */
function withPivots(
  animation: Animation,
  { placements, obstacles, key }: SteadyPlan,
  clip: number,
): Animation {
  const byId = new Map(placements[clip]?.map((placement) => [placement.id, placement]));
  const cut = updateKeyframes(animation, allIds(animation), (frame) => {
    const placement = byId.get(frame.id);
    return placement && !(animation.bakedFrom && frame.cutout)
      ? reframed(frame, placement.rect, placement.shift)
      : {};
  });
  const hasMoved = (frame: Keyframe) => {
    const [now, wanted = now] = [anchorOf(frame), byId.get(frame.id)?.pivot];
    return now.x !== wanted.x || now.y !== wanted.y;
  };
  const placed = cut.keyframes.some(hasMoved)
    ? updateKeyframes(cut, new Set(byId.keys()), (frame) => ({
        pivot: frame.pivot && !hasMoved(frame) ? frame.pivot : byId.get(frame.id)?.pivot,
      }))
    : cut;
  if (obstacles.some((each) => each.clip === clip)) return bakedAgain(withCutouts(placed));
  return placed.bakedFrom ? placed : setProperties(placed, { colorKey: placed.colorKey ?? key });
}

function inOneSize(animation: Animation, plan: SteadyPlan, clip: number): Animation {
  const byId = new Map(plan.placements[clip]?.map((placement) => [placement.id, placement]));
  const start = plan.obstacles.length > 0 ? withCutouts(animation) : animation;
  // The ground is the cell's, and so moves only as far as the pose that all the others were matched to.
  const [{ shift: firstShift } = { shift: { y: 0 } }] = plan.placements[clip] ?? [];
  const placed = updateKeyframes(start, allIds(start), (frame) => {
    const placement = byId.get(frame.id);
    if (!placement) return {};
    const { rect, shift } = placement;
    const place = start.bakedFrom ? { ...rect, x: frame.x - shift.x, y: frame.y - shift.y } : rect;
    const ground = frame.ground === undefined ? undefined : frame.ground + firstShift.y;
    return { ...reframed(frame, place, shift), ground };
  });
  return placed === start ? animation : bakedAgain(placed);
}

export const changesNothing = (plan: SteadyPlan): boolean =>
  plan.subjects.every(({ animation }, clip) => steadied(animation, plan, clip) === animation);
