// GIF, animated PNG and animated WebP are all a canvas, and a patch to draw on it for each frame.
import { Fault } from '../basics/fault';
import { hasArea, intersection, wholeOf, type Rect, type Size } from '../basics/geometry';
import { blankPixels, copyPixels, crop, type Pixels } from '../sheet/pixels';
import { refuseTooManyFrames } from './budget';
import { drawOver } from './paint';
import type { ReadContext, SourceClip } from './source';

export interface Patch extends Rect {
  /** Seconds. */
  readonly time: number;
  /** What lies under it shows through its transparent pixels. */
  readonly blends: boolean;
  /** What is done to its rectangle once the frame has been shown. */
  readonly disposal: 'keep' | 'clear' | 'restore';
  /** `onFlaw` is called for what the format forbids, but browsers show. */
  readonly decode: (onFlaw: () => void) => Pixels | Promise<Pixels>;
}

export interface Movie extends Size {
  /** 0 is for ever. */
  readonly plays: number;
  readonly patches: readonly Patch[];
  /** Browsers play a time of up to this many seconds as `BROWSER_TIME`. */
  readonly tooShort?: number;
}

const BROWSER_TIME = 0.1;

export const damaged = (): Fault => Fault.of('fault.imageDamaged');

export async function clipOfMovie(
  movie: Movie,
  { stem: name, warn, budget }: Pick<ReadContext, 'stem' | 'warn' | 'budget'>,
): Promise<SourceClip> {
  const { patches, plays, tooShort = -1 } = movie;
  if (patches.length === 0 || !hasArea(movie)) throw damaged();
  refuseTooManyFrames(patches.length);
  budget.refuseMore([movie], patches.length);
  budget.refuseMore(patches);

  const frames = [];
  let isFlawed = false;
  let canvas = blankPixels(movie);
  for (const patch of patches) {
    const pixels = await patch.decode(() => (isFlawed = true));
    const image = crop(canvas, wholeOf(movie));
    if (patch.blends) drawOver(image, pixels, patch, 255);
    else copyPixels(pixels, wholeOf(patch), image, patch.x, patch.y);
    frames.push({ image, time: patch.time <= tooShort ? BROWSER_TIME : patch.time });
    if (patch.disposal !== 'restore') canvas = patch.disposal === 'clear' ? cleared(image, patch) : image;
  }
  if (isFlawed) warn({ key: 'import.flawedImage' });
  if (patches.some(({ time }) => time <= tooShort))
    warn({ key: 'import.shortDelay', params: { name, delay: tooShort, time: BROWSER_TIME } });
  if (plays > 1) warn({ key: 'import.repeats', params: { name, times: plays } });
  return { name, loop: plays !== 1, frames };
}

function cleared(image: Pixels, rect: Rect): Pixels {
  const [copy, part] = [crop(image, wholeOf(image)), intersection(rect, wholeOf(image))];
  if (part) copyPixels(blankPixels(part), wholeOf(part), copy, part.x, part.y);
  return copy;
}
