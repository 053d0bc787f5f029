import type { Animation } from '../../animation/model';
import type { Message } from '../../locales/message';
import type { ClipFrame, Obstacle } from './result';

/** `animations` are those that the clips came from, in the same order. */
export function describeObstacle(obstacle: Obstacle, animations: readonly Animation[]): Message {
  const numberOf = ({ clip, id }: ClipFrame) =>
    (animations[clip]?.keyframes.findIndex((keyframe) => keyframe.id === id) ?? 0) + 1;
  const { at, neighbor, isInside } = obstacle;
  const params = { number: numberOf(obstacle), ...at };
  if (isInside) return { key: 'steady.stray', params };
  if (!neighbor) return { key: at ? 'steady.art' : 'steady.edge', params };
  const name = animations[neighbor.clip]?.name ?? '';
  return { key: 'steady.neighbor', params: { ...params, neighbor: numberOf(neighbor), name } };
}
