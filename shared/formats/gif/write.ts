import { GIFEncoder } from 'gifenc/dist/gifenc.esm.js';
import { onOneCanvas, type DrawnClip, type WriteContext, type Writer } from '../drawn';
import { inTicks } from '../ticks';
import { createReducer, hasPartialAlpha, indexExactly } from './palette';

/** Browsers show a delay of less than two hundredths for a tenth of a second. */
const HUNDREDTHS = { perSecond: 100, least: 2, most: 65_535 };
const CLEAR_AFTER_SHOWING = 2;

export const writeGif: Writer = (clips, context) =>
  clips.map((clip) => ({ name: `${clip.stem}.gif`, content: encode(clip, context) }));

function encode(clip: DrawnClip, context: WriteContext): Uint8Array {
  const { width, height, pictures } = onOneCanvas(clip, context);
  const delays = inTicks(clip, HUNDREDTHS, context.warn);
  const encoder = GIFEncoder();
  let reduce: ReturnType<typeof createReducer> | undefined;
  pictures.forEach((picture, index) => {
    const { indices, palette } = indexExactly(picture) ?? (reduce ??= createReducer(pictures))(picture);
    encoder.writeFrame(indices, width, height, {
      palette,
      delay: (delays[index] ?? 0) * 10,
      repeat: clip.animation.loop ? 0 : -1,
      transparent: true,
      dispose: CLEAR_AFTER_SHOWING,
    });
    context.onFrame();
  });
  encoder.finish();

  const params = { name: clip.name };
  if (reduce) context.warn({ key: 'export.colorsReduced', params });
  if (pictures.some(hasPartialAlpha)) context.warn({ key: 'export.partialAlpha', params });
  return encoder.bytes();
}
