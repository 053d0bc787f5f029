// What relinking comes to, for the window and for `keyreel relink`.
import { setProperties, updateKeyframes } from '../animation/edits';
import type { Animation, Keyframe } from '../animation/model';
import { rectOf, sameRect, type Rect } from '../basics/geometry';
import { groupBy } from '../basics/group-by';
import { rectKey, type Link } from '../sheet/relink/result';
import type { Relinked } from '../sheet/requests';
import { isSameAnimation, type ProjectAnimation } from './project';

export interface RelinkPlan {
  /** The animations on the sheet, as they were when it changed. */
  readonly users: readonly ProjectAnimation[];
  /** By the key colour that they had. */
  readonly results: ReadonlyMap<string | undefined, Relinked>;
}

/** What became of one keyframe's art. */
export interface Finding {
  readonly user: ProjectAnimation;
  readonly keyframe: Keyframe;
  readonly number: number;
  readonly link: Link;
}

/** `search` looks for the art on the new sheet, wherever that runs. It gives nothing if there is no art to follow. */
export async function planRelink(
  users: readonly ProjectAnimation[],
  search: (request: { key?: string; frames: Rect[] }) => Promise<Relinked | undefined>,
): Promise<RelinkPlan> {
  const results = new Map<string | undefined, Relinked>();
  for (const [key, group] of groupBy(users, ({ animation }) => animation.colorKey)) {
    const result = await search({
      key,
      frames: group.flatMap(({ animation }) => animation.keyframes.map(rectOf)),
    });
    if (result) results.set(key, result);
  }
  return { users, results };
}

export const stays = ({ status }: Link): boolean => status === 'doubtful' || status === 'missing';

export const moves = (link: Link): boolean =>
  (link.status === 'moved' || link.status === 'redrawn') &&
  !sameRect({ ...link.from, ...link.to }, link.from);

/** Art that was only repainted in its place needs no word. */
export const needsReview = ({ results }: RelinkPlan): boolean =>
  [...results].some(
    ([oldKey, { links, key }]) => key !== oldKey || links.some((link) => moves(link) || stays(link)),
  );

/** For the animations as they are `now`. A keyframe that was added or moved since lies on the new art, and is left out. */
export function findingsOf(
  { users, results }: RelinkPlan,
  now: readonly ProjectAnimation[] = users,
): Finding[] {
  const linksByKey = new Map(
    [...results].map(([key, { links }]) => [key, new Map(links.map((link) => [rectKey(link.from), link]))]),
  );
  return now.flatMap((user) => {
    const then = users.find((each) => isSameAnimation(each, user))?.animation;
    const links = then && linksByKey.get(then.colorKey);
    const places = new Map(then?.keyframes.map((keyframe) => [keyframe.id, rectKey(keyframe)]));
    return user.animation.keyframes.flatMap((keyframe, index) => {
      const link = places.get(keyframe.id) === rectKey(keyframe) && links?.get(rectKey(keyframe));
      return link ? { user, keyframe, number: index + 1, link } : [];
    });
  });
}

/** The key colour that an animation needs on the new sheet. */
export function newKeyOf(
  { results }: RelinkPlan,
  { animation: { colorKey } }: ProjectAnimation,
): string | undefined {
  const result = results.get(colorKey);
  return result ? result.key : colorKey;
}

/** The animations that the plan would change. */
export const usersToUpdate = (plan: RelinkPlan, findings: readonly Finding[]): ProjectAnimation[] => [
  ...new Set(
    findings
      .filter(({ user, link }) => moves(link) || newKeyOf(plan, user) !== user.animation.colorKey)
      .map(({ user }) => user),
  ),
];

/** The animation with the keyframes moved whose art was found. Doubtful and missing ones stay. */
export function relinked(plan: RelinkPlan, user: ProjectAnimation, findings: readonly Finding[]): Animation {
  const places = new Map(
    findings.flatMap(({ user: owner, keyframe, link }) =>
      owner === user && moves(link) && 'to' in link ? [[keyframe.id, link.to]] : [],
    ),
  );
  const moved = updateKeyframes(user.animation, new Set(places.keys()), ({ id }) => ({ ...places.get(id) }));
  return setProperties(moved, { colorKey: newKeyOf(plan, user) });
}
