// Relinking follows the artist's sheet. For a baked animation that is its source, and never what Keyreel has baked.
import { artistRectOf, artistSheetOf, isOnProduct } from '../animation/baked';
import { setProperties } from '../animation/edits';
import type { Animation, Keyframe } from '../animation/model';
import { patched } from '../basics/patched';
import { remembered } from '../basics/remembered';
import type { ProjectAnimation } from './project';

/** A keyframe with its rectangle on the artist's sheet. */
export interface ArtFrame extends Keyframe {
  /** Counted from 1, among all the keyframes. */
  readonly number: number;
}

const known = new WeakMap<Animation, readonly ArtFrame[]>();

/** A keyframe that was cut from a baked sheet by hand is left out. */
export const framesOnArt = (animation: Animation): readonly ArtFrame[] =>
  remembered(known, animation, () =>
    animation.keyframes.flatMap((keyframe, index) => {
      const rect = artistRectOf(animation, keyframe);
      return rect ? { ...keyframe, ...rect, number: index + 1 } : [];
    }),
  );

export const followedImage = (user: ProjectAnimation): string | undefined =>
  artistSheetOf(user, user.animation)?.path;

export function withArtistKey(animation: Animation, key: string | undefined): Animation {
  const bakedFrom = animation.bakedFrom && patched(animation.bakedFrom, { key });
  return setProperties(animation, { bakedFrom, colorKey: isOnProduct(animation) ? animation.colorKey : key });
}
