import type { Point, Rect } from '../../basics/geometry';
import type { Message } from '../../locales/message';

export type Doubt = 'unlike' | 'ambiguous' | 'taken' | 'cramped' | 'blank';

/** What became of the art in one rectangle of the old sheet. `to` is the top left of the same view in the new one. */
export type Link = { readonly from: Rect } & (
  | { readonly status: 'unchanged' | 'moved' | 'redrawn'; readonly to: Point }
  | { readonly status: 'doubtful'; readonly to: Point; readonly doubt: Doubt }
  | { readonly status: 'missing' }
);

export const rectKey = ({ x, y, width, height }: Rect): string => [x, y, width, height].join();

/** Why the keyframe of this number stays, if it does. */
export function describeDoubt(link: Link, number: number): Message | undefined {
  if (link.status === 'missing') return { key: 'relink.missing', params: { number } };
  if (link.status === 'doubtful') return { key: `relink.${link.doubt}`, params: { number, ...link.to } };
  return undefined;
}
