// Flattens the visible layers of an .aseprite file.
import { unzlibSync } from 'fflate';
import { Fault } from '../../basics/fault';
import { blankPixels, type Pixels } from '../../sheet/pixels';
import { refuseTooManyPixels } from '../budget';
import { drawOver } from '../paint';
import type { ReadContext, SourceClip } from '../source';
import { parseAse, type AseFile, type AseFrame, type CelImage, type Layer } from './chunks';
import { clipsOfSprite } from './timeline';

export function readAse(bytes: Uint8Array, context: ReadContext): SourceClip[] {
  const file = parseAse(bytes);
  const stray = file.tags.find(({ from, to }) => to < from || to >= file.frames.length);
  if (stray) throw Fault.of('format.badTag', { name: stray.name, count: file.frames.length });
  refuseTooManyPixels([file], file.frames.length);
  for (const { name, visible, blendsNormally } of file.layers) {
    if (visible && !blendsNormally) context.warn({ key: 'import.blendMode', params: { name } });
  }
  const frames = file.frames.map((frame) => ({
    image: flatten(frame, file),
    time: frame.milliseconds / 1000,
  }));
  return clipsOfSprite({ frames, tags: file.tags, slices: file.slices }, context);
}

function flatten({ cels, palette }: AseFrame, file: AseFile): Pixels {
  const canvas = blankPixels(file);
  const backToFront = cels.toSorted(
    (a, b) => a.layer + a.zIndex - (b.layer + b.zIndex) || a.zIndex - b.zIndex,
  );
  for (const cel of backToFront) {
    const layer = file.layers[cel.layer];
    if (!layer?.visible) continue;
    if (!cel.image) throw Fault.of('format.tilemap', { name: layer.name });
    const opacity = Math.round((cel.opacity * layer.opacity) / 255);
    drawOver(canvas, pixelsOf(cel.image, layer, palette, file), cel, opacity);
  }
  return canvas;
}

function pixelsOf(image: CelImage, layer: Layer, palette: Uint8Array, file: AseFile): Pixels {
  refuseTooManyPixels([image]);
  const { width, height, stored, compressed } = image;
  const length = width * height * file.bytesPerPixel;
  const raw = compressed ? unzlibSync(stored, { out: new Uint8Array(length) }) : new Uint8Array(stored);
  if (raw.length < length) throw Fault.of('format.damaged');
  if (file.bytesPerPixel === 4) return { width, height, data: raw };

  const pixels = blankPixels(image);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const value = raw[pixel * file.bytesPerPixel] ?? 0;
    if (file.bytesPerPixel === 2) {
      pixels.data.set([value, value, value, raw[pixel * 2 + 1] ?? 0], pixel * 4);
    } else if (value !== file.transparentIndex || layer.isBackground) {
      pixels.data.set(palette.subarray(value * 4, value * 4 + 4), pixel * 4);
    }
  }
  return pixels;
}
