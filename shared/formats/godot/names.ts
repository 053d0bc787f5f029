// Tells apart the animations of a scene's several sprites.
import { foldName, safeStem } from '../../basics/paths';
import type { SourceClip } from '../source';

export interface NodeClips {
  /** The names of the nodes from the root down to the sprite. */
  readonly trail: readonly string[];
  readonly clips: readonly SourceClip[];
}

/** What Godot calls a new node and a new animation. */
const UNNAMED_NODE = /^((Animated)?Sprite([23]D)?\d*)?$/;
const UNNAMED_ANIMATION = 'default';

function repeatedAmong(names: readonly string[]): (name: string) => boolean {
  const [seen, repeated] = [new Set<string>(), new Set<string>()];
  for (const name of names.map(foldName)) (seen.has(name) ? repeated : seen).add(name);
  return (name) => repeated.has(foldName(name));
}

/** The nearest node that the designer has named. */
export const labelOf = (trail: readonly string[]): string =>
  safeStem(trail.findLast((name) => !UNNAMED_NODE.test(name)) ?? trail.at(-1) ?? '');

/** A sprite keeps its names unless another has one of them too. Then all of them start with its node's. */
export function namedApart(sprites: readonly NodeClips[]): SourceClip[] {
  if (sprites.length === 1) return sprites.flatMap(({ clips }) => clips);
  const isRepeatedLabel = repeatedAmong(sprites.map(({ trail }) => labelOf(trail)));
  const isRepeatedName = repeatedAmong(sprites.flatMap(({ clips }) => clips.map(({ name }) => name)));
  return sprites.flatMap(({ trail, clips }) => {
    const label = isRepeatedLabel(labelOf(trail)) ? safeStem(trail.slice(-2).join('_')) : labelOf(trail);
    const clashes = clips.some(({ name }) => name !== UNNAMED_ANIMATION && isRepeatedName(name));
    return clips.map(({ name, ...clip }) => ({
      ...clip,
      name: name === UNNAMED_ANIMATION ? label : clashes ? `${label}_${name}` : name,
    }));
  });
}
