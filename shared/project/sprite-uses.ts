// Which sprites of a sheet its animations show.
import { artistRectOf } from '../animation/baked';
import type { Rect } from '../basics/geometry';
import { stemOf } from '../basics/paths';
import type { Layout } from '../sheet/map/layout';
import { spritesAt } from '../sheet/map/moves';
import type { ProjectAnimation } from './project';

export interface Use extends Pick<ProjectAnimation, 'id' | 'path'> {
  readonly name: string;
  readonly sprites: readonly Rect[];
}

export const usesOf = (layout: Layout, users: readonly ProjectAnimation[]): Use[] =>
  users.map(({ id, path, animation }) => ({
    id,
    path,
    name: path ? stemOf(path) : animation.name,
    sprites: spritesAt(
      layout,
      animation.keyframes.flatMap((frame) => artistRectOf(animation, frame) ?? []),
    ),
  }));
