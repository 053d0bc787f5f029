// What steadying comes to, for the window and for `keyreel steady`.
import { setProperties, setTexture } from '../animation/edits';
import type { Animation, Keyframe } from '../animation/model';
import { foundSheet } from '../animation/sheet-lookup';
import { rectOf, type Size } from '../basics/geometry';
import { groupBy } from '../basics/group-by';
import { applyPlacements } from '../sheet/placement';
import type { Clip, Steadied } from '../sheet/steady/result';
import type { Company } from './one-sheet';
import type { ProjectAnimation } from './project';

export interface Subject extends ProjectAnimation {
  /** Those of its keyframes that are to be steadied. */
  readonly keyframes: readonly Keyframe[];
}

/** Animations are made one size with those that share their sheet and key colour. */
export interface SteadyGroup<Each extends Subject = Subject, Other = ProjectAnimation> {
  /** Set where the game's code chooses the sheet, and so must be told of a baked one. */
  readonly company?: Company<Other>;
  readonly image: string;
  readonly key?: string;
  readonly subjects: readonly Each[];
}

type Outcome = Pick<Steadied, 'placements'> & { readonly baked?: { readonly key?: string } };

/** All that steadying looks at. */
export const steadyClipOf = ({ keyframes }: Pick<Animation, 'keyframes'>): Clip[number][] =>
  keyframes.map((keyframe) => ({ ...rectOf(keyframe), id: keyframe.id, pivot: keyframe.pivot }));

/** `steady` does the work on one image's pixels, wherever that runs. */
export async function planSteady<
  Each extends Subject,
  Other extends ProjectAnimation,
  Result extends Outcome,
>(
  all: readonly Each[],
  steady: (request: {
    image: string;
    key?: string;
    clips: Clip[number][][];
    keepsOldArt?: boolean;
  }) => Promise<Result>,
  companyOf: (image: string, subjects: readonly Each[]) => Promise<Company<Other> | undefined>,
): Promise<(SteadyGroup<Each, Other> & Result)[]> {
  const plans = [];
  for (const subjects of groupBy(
    all,
    (each) => `${each.animation.colorKey} ${foundSheet(each)?.path}`,
  ).values()) {
    const [image = '', key] = [foundSheet(subjects[0])?.path, subjects[0]?.animation.colorKey];
    const company = await companyOf(image, subjects);
    const request = { image, key, clips: subjects.map(steadyClipOf), keepsOldArt: company?.keepsOldArt };
    plans.push({ ...(await steady(request)), image, key, subjects, company });
  }
  return plans;
}

/** The animation of the plan's subject number `clip`, steadied. `baked` says how it names the plan's new sheet. */
export function steadied(
  animation: Animation,
  plan: Outcome,
  clip: number,
  baked?: { texturePath: string; sheet: Size },
): Animation {
  const placed = applyPlacements(animation, plan.placements[clip] ?? []);
  if (!baked) return placed;
  return setTexture(setProperties(placed, { colorKey: plan.baked?.key }), baked.texturePath, baked.sheet);
}

export const changesNothing = (plan: SteadyGroup & Outcome): boolean =>
  !plan.baked && plan.subjects.every(({ animation }, clip) => steadied(animation, plan, clip) === animation);
