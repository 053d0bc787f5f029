// Undoes what packers do besides trimming and turning.
import type { Rect } from '../../basics/geometry';
import { crop, type Pixels } from '../../sheet/pixels';
import { refuseTooManyFrames, refuseTooManyPixels } from '../budget';
import type { NamedFrame } from '../numbered';
import { roundRect } from '../paint';
import type { ReadContext } from '../source';
import { refuseUnfit } from '../unfit';
import { clearOutside, countCrossings, type Outline } from './outline';

export interface PackedFrame extends NamedFrame {
  readonly image: string;
  readonly region: Rect;
  /** The part of the region that is this frame's own, in the image's pixels. */
  readonly outline?: Outline;
  readonly isPremultiplied?: boolean;
}

/** Where an edge crosses a row costs about as much as this many pixels. */
const PIXELS_PER_CROSSING = 8;

/** Frames that cannot be shown as they lie on their image get pixels of their own. */
export async function unpack(frames: readonly PackedFrame[], context: ReadContext): Promise<NamedFrame[]> {
  refuseTooManyFrames(frames.length);
  const altered = frames.filter(({ outline, isPremultiplied }) => outline ?? isPremultiplied);
  refuseUnfit(altered.map((frame) => ({ name: frame.name, loop: true, frames: [frame] })));
  refuseTooManyCrossings(altered);

  const images = new Map<string, Pixels>();
  for (const path of new Set(altered.map(({ image }) => image))) {
    images.set(path, await context.imageOf(path));
  }
  context.budget.refuseMore(altered.map(({ region }) => roundRect(region)));
  return frames.map(({ outline, isPremultiplied, ...frame }) => {
    const image = images.get(frame.image);
    if (!image || !(outline ?? isPremultiplied)) return frame;
    const region = roundRect(frame.region);
    const picture = crop(image, region);
    const changes = [
      outline && clearOutside(picture, outline, region),
      isPremultiplied && divideAlpha(picture),
    ];
    return changes.includes(true) ? { ...frame, image: picture, region: undefined } : frame;
  });
}

function refuseTooManyCrossings(frames: readonly PackedFrame[]): void {
  let crossings = 0;
  for (const { outline = [], region } of frames) {
    crossings += countCrossings(outline, region.height);
    refuseTooManyPixels([{ width: PIXELS_PER_CROSSING, height: 1 }], crossings);
  }
}

/** Says if any pixel was partly transparent, since no other changes. */
function divideAlpha({ data }: Pixels): boolean {
  let hasChanged = false;
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3] ?? 0;
    if (alpha === 0 || alpha === 255) continue;
    hasChanged = true;
    for (let channel = at; channel < at + 3; channel++) {
      data[channel] = Math.min(255, Math.round(((data[channel] ?? 0) * 255) / alpha));
    }
  }
  return hasChanged;
}
