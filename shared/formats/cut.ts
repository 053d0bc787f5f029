import { remeasured } from '../animation/fields';
import type { Animation, Keyframe } from '../animation/model';
import { Fault } from '../basics/fault';
import { fitsIn, sameRect, type Rect, type Size } from '../basics/geometry';
import { crop, type Pixels } from '../sheet/pixels';
import { refuseTooManyPixels } from './budget';
import type { DrawnFrame } from './drawn';
import { onBackground, resize, roundRect } from './paint';
import type { Warn } from './source';

export interface Look {
  readonly scale: number;
  /** `#rrggbb`. Transparent when absent. */
  readonly background?: string;
}

const keyOf = ({ x, y, width, height }: Rect): string => `${x} ${y} ${width} ${height}`;

export const scaledSize = ({ width, height }: Size, scale: number): Size => ({
  width: Math.max(1, Math.round(width * scale)),
  height: Math.max(1, Math.round(height * scale)),
});

/** The sizes of the pictures that `cutFrames` would make. */
export function pictureSizes({ keyframes }: Animation, scale: number): Size[] {
  const distinct = new Map(keyframes.map(roundRect).map((rect) => [keyOf(rect), rect]));
  return [...distinct.values()].map((rect) => scaledSize(rect, scale));
}

/** Keyframes with the same rectangle share one picture. */
export function cutFrames(animation: Animation, sheet: Pixels, look: Look, warn: Warn): DrawnFrame[] {
  const { name, keyframes } = animation;
  const pictures = new Map<string, Pixels>();
  if (keyframes.some((frame) => !fitsIn(frame, sheet))) warn({ key: 'format.offSheet', params: { name } });
  if (keyframes.some((frame) => !sameRect(frame, roundRect(frame)))) {
    warn({ key: 'export.rounded', params: { name } });
  }
  return keyframes.map((keyframe, index) => {
    const rect = roundRect(keyframe);
    if (rect.width < 1 || rect.height < 1) {
      throw Fault.of('problem.bad-size', {
        number: index + 1,
        width: keyframe.width,
        height: keyframe.height,
      });
    }
    const picture = pictures.get(keyOf(rect)) ?? cutPicture(sheet, rect, look);
    pictures.set(keyOf(rect), picture);
    return { ...scaleAttachments(keyframe, look.scale), picture };
  });
}

function cutPicture(sheet: Pixels, rect: Rect, { scale, background }: Look): Pixels {
  refuseTooManyPixels([rect]);
  const cut = crop(sheet, rect);
  return resize(background ? onBackground(cut, background) : cut, scaledSize(rect, scale));
}

function scaleAttachments(keyframe: Keyframe, scale: number): Keyframe {
  const scaled = (value: number) => value * scale;
  return { ...keyframe, ...remeasured(keyframe, { x: scaled, y: scaled, length: scaled }) };
}
