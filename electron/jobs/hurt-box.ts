import type { Frame } from '#shared/animation/model';
import type { Rect } from '#shared/basics/geometry';
import { fitHurtBox } from '#shared/character/hurt-box';
import { poseBounds, wholePixelsOf } from '#shared/sheet/cutout';
import { findInk } from '#shared/sheet/ink';
import { hideBackground } from '#shared/sheet/inspect';
import { loadPixels } from '../files/pixels';

export interface HurtBoxRequest {
  readonly image: string;
  readonly colorKey?: string;
  readonly frame: Frame;
}

/** Around the art of a keyframe, as the window fits it. */
export async function fitHurtBoxOn({ image, colorKey, frame }: HurtBoxRequest): Promise<Rect | undefined> {
  const pixels = await loadPixels(image);
  hideBackground(pixels, pixels.lossy, colorKey);
  const sheet = findInk(pixels);
  return fitHurtBox(frame, (rect) => poseBounds(sheet, wholePixelsOf(rect)));
}
