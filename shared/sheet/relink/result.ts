import type { Animation } from '../../animation/model';
import { rectOf, type Point, type Rect } from '../../basics/geometry';
import type { Message } from '../../locales/message';
import { applyPlacements } from '../placement';

export type Doubt = 'unlike' | 'ambiguous' | 'taken' | 'cramped' | 'blank';

/** What became of the art in one rectangle of the old sheet. `to` is the top left of the same view in the new one. */
export type Link = { readonly from: Rect } & (
  | { readonly status: 'unchanged' | 'moved' | 'redrawn'; readonly to: Point }
  | { readonly status: 'doubtful'; readonly to: Point; readonly doubt: Doubt }
  | { readonly status: 'missing' }
);

export const rectKey = ({ x, y, width, height }: Rect): string => [x, y, width, height].join();

/** The link of each keyframe, in their order. */
export function linksOf({ keyframes }: Animation, links: readonly Link[]): Link[] {
  const byRect = new Map(links.map((link) => [rectKey(link.from), link]));
  return keyframes.map((frame) => byRect.get(rectKey(frame)) ?? { from: rectOf(frame), status: 'missing' });
}

/** Moves the keyframes whose art was found. Doubtful and missing ones stay. */
export function applyLinks(animation: Animation, links: readonly Link[]): Animation {
  const own = linksOf(animation, links);
  const placements = animation.keyframes.flatMap(({ id }, index) => {
    const link = own[index];
    if (link?.status !== 'moved' && link?.status !== 'redrawn') return [];
    return { id, rect: { ...link.from, ...link.to }, shift: { x: 0, y: 0 } };
  });
  return applyPlacements(animation, placements);
}

/** Why the keyframe of this number stays, if it does. */
export function describeDoubt(link: Link, number: number): Message | undefined {
  if (link.status === 'missing') return { key: 'relink.missing', params: { number } };
  if (link.status === 'doubtful') return { key: `relink.${link.doubt}`, params: { number, ...link.to } };
  return undefined;
}
