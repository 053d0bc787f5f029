// What the compass shows each way.
import { anchorOf, extentOf } from '#shared/animation/placement';
import type { Frame } from '#shared/animation/model';
import { mirroredRect, union, type Rect } from '#shared/basics/geometry';
import { remembered, rememberingLast } from '#shared/basics/remembered';
import { carryEdit, type Facet } from '#shared/directions/carry';
import { animationAt } from '#shared/project/project';
import { activeDocument } from '../../animation/active';
import { artKeysOf } from '../../animation/art';
import type { ArtKeys } from '../../canvas/pictures';
import type { EditorState } from '../../core/state';
import { activeMove, editsAll, membersAround, type DirectedMove } from './move';

export type Sight = DirectedMove['bearings'][number] & {
  readonly clip: Pick<Facet['animation'], 'keyframes' | 'loop'>;
  readonly art: ArtKeys;
  /** It is the direction that is open. */
  readonly isLit: boolean;
};

/** The animations that a drag under way has changed, or will change when it ends, by path. */
function draftsIn(state: EditorState): Map<string | undefined, Facet['animation']> {
  const document = activeDocument(state);
  const after = document?.draft?.content;
  if (!after) return new Map();
  const { own, others } = membersAround(state, document);
  const following =
    own && editsAll(state)
      ? others.map((other) => [other.path, carryEdit(own, after, other).animation] as const)
      : [];
  return new Map([[document.path, after], ...following]);
}

export const sightsIn = rememberingLast((state: EditorState): Sight[] => {
  const [move, drafts] = [activeMove(state), draftsIn(state)];
  return (move?.bearings ?? []).flatMap((bearing) => {
    const { path, isMirrored, isStandIn } = bearing;
    const member = animationAt(state, path);
    if (!member) return [];
    const animation = drafts.get(path) ?? member.animation;
    const isOfMove = move?.files.some((file) => file.path === path);
    return {
      ...bearing,
      clip: isOfMove ? animation : { keyframes: animation.keyframes.slice(0, 1), loop: false },
      art: artKeysOf({ ...member, animation }),
      isLit: path === activeDocument(state)?.path && !isMirrored && !isStandIn,
    };
  });
});

const reaches = new WeakMap<readonly Frame[], Rect>();

/** The room for the art and the boxes of keyframes, around their anchor. */
const reachOf = (keyframes: readonly Frame[]): Rect =>
  remembered(reaches, keyframes, () =>
    keyframes.reduce((reach, frame) => {
      const { x, y } = anchorOf(frame);
      return (frame.boxes ?? []).reduce<Rect>(
        (all, box) => union(all, { ...box, x: box.x - x, y: box.y - y }),
        reach,
      );
    }, extentOf(keyframes)),
  );

/** One room for all, so that they have one scale and stand alike. */
export const roomFor = (sights: readonly Sight[]): Rect =>
  sights
    .map(({ clip, isMirrored }) =>
      isMirrored ? mirroredRect(reachOf(clip.keyframes)) : reachOf(clip.keyframes),
    )
    .reduce(union, { x: 0, y: 0, width: 1, height: 0 });
