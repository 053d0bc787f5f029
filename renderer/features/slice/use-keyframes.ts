import { useState } from 'react';
import { createAnimation, DEFAULT_TIME, type Keyframe } from '#shared/animation/model';
import type { Rect } from '#shared/basics/geometry';
import { haveSameSprites } from '#shared/sheet/map/moves';

const clipOf = (sprites: readonly Rect[]) => ({
  sprites,
  keyframes: createAnimation(
    {},
    sprites.map((sprite) => ({ ...sprite, time: DEFAULT_TIME })),
  ).keyframes,
});

/** The same keyframes for as long as the sprites are, so that what plays them does not start again. */
export function useKeyframesOf(sprites: readonly Rect[]): readonly Keyframe[] {
  const [clip, setClip] = useState(() => clipOf(sprites));
  if (!haveSameSprites(clip.sprites, sprites)) setClip(clipOf(sprites));
  return clip.keyframes;
}
