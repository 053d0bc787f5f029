// What every writer of pictures takes and gives.
import type { Animation, Keyframe } from '../animation/model';
import { sameSize, wholeOf, type Size } from '../basics/geometry';
import { crop, type Pixels } from '../sheet/pixels';
import { refuseTooManyPixels } from './budget';
import { lineUp } from './line-up';
import { pack, type Spacing } from './pack';
import { onBackground } from './paint';
import type { Warn } from './source';

/** A keyframe with its picture cut out. Its pivot, boxes and points are scaled as the picture is. */
export interface DrawnFrame extends Keyframe {
  readonly picture: Pixels;
}

export interface DrawnClip {
  /** No other clip of the export has this name, nor this `stem`, which is safe as a file name. */
  readonly name: string;
  readonly stem: string;
  readonly animation: Animation;
  readonly frames: readonly DrawnFrame[];
  /** Its game knows pivots. */
  readonly byPivots?: boolean;
}

export interface WriteContext extends Spacing {
  /** For files that hold all the clips. */
  readonly stem: string;
  readonly background?: string;
  readonly warn: Warn;
  /** Called by slow writers after each frame. */
  readonly onFrame: () => void;
  /** What an Animation XML among the files must be to suit the game that it lands in. */
  readonly forGame?: (animation: Animation, sheet: Size) => Animation;
}

export interface OutputFile {
  readonly name: string;
  /** Pixels are to be saved as PNG. */
  readonly content: string | Uint8Array | Pixels;
}

export type Writer = (clips: readonly DrawnClip[], context: WriteContext) => OutputFile[];

/** One sheet for all the clips, and the clips with their rectangles on it. */
export function packClips(clips: readonly DrawnClip[], context: WriteContext) {
  const pictures = clips.flatMap(({ frames }) => frames.map(({ picture }) => picture));
  const { pixels, placeOf } = pack(pictures, context);
  return {
    sheet: { name: `${context.stem}.png`, content: pixels },
    clips: clips.map((clip) => ({
      ...clip,
      frames: clip.frames.map((frame) => ({ ...frame, ...placeOf(frame.picture) })),
    })),
  };
}

/** The clip's pictures at one size, as a movie needs them. */
export function onOneCanvas(
  clip: DrawnClip,
  { background, warn }: WriteContext,
): Size & { pictures: Pixels[] } {
  const originals = clip.frames.map(({ picture }) => picture);
  const { size, corners } = lineUp(
    clip.frames.map((frame) => ({ ...frame, ...wholeOf(frame.picture) })),
    clip.byPivots,
  );
  refuseTooManyPixels([size], originals.length);
  if (!clip.byPivots && originals.some((picture) => !sameSize(picture, size))) {
    warn({ key: 'export.centered', params: { name: clip.name } });
  }
  const pictures = originals.map((picture, index) => {
    if (sameSize(picture, size)) return picture;
    const { x, y } = corners[index] ?? { x: 0, y: 0 };
    const placed = crop(picture, { x: -x, y: -y, ...size });
    return background ? onBackground(placed, background) : placed;
  });
  return { ...size, pictures };
}
