// Aseprite's own file: its visible layers become frames, and the user data of its cels becomes events.
import type { KeyframeEvent } from '../../animation/model';
import { Fault } from '../../basics/fault';
import { hasArea } from '../../basics/geometry';
import { refuseTooManyMarks } from '../budget';
import type { ReadContext, SourceClip, Warn } from '../source';
import type { AseFile, CelContent } from './ase-file';
import { parseAse } from './chunks';
import { flatten } from './flatten';
import { clipsOfSprite } from './timeline';
import { eventsOfText } from './user-data';

export function readAse(bytes: Uint8Array, context: ReadContext): SourceClip[] {
  const file = parseAse(bytes);
  const { tags, slices } = file;
  // Aseprite saves no such tag.
  const stray = tags.find(({ from, to }) => to < from || to >= file.frames.length);
  if (stray) throw Fault.of('format.badTag', { name: stray.name, count: file.frames.length });
  warnOfLosses(file, context.warn);

  const events = eventsOfFrames(file);
  const images = flatten(file, bytes.length, context.budget);
  const frames = file.frames.map(({ milliseconds }, index) => ({
    image: images[index],
    time: milliseconds / 1000,
    events: events[index],
  }));
  return clipsOfSprite({ frames, tags, slices }, context);
}

function warnOfLosses({ layers, pixelShape }: AseFile, warn: Warn): void {
  for (const { name, isDrawn, mode } of layers) {
    if (isDrawn && !mode) warn({ key: 'import.blendMode', params: { name } });
  }
  if (hasArea(pixelShape) && pixelShape.width !== pixelShape.height)
    warn({ key: 'import.pixelShape', params: { ...pixelShape } });
}

/**
 * Hidden layers count, since a layer that is kept for events is not meant to be seen.
 * A cel that is held over linked frames fires once, and again where a tag begins.
 */
function eventsOfFrames({ frames, tags }: AseFile): (KeyframeEvent[] | undefined)[] {
  const tagStarts = new Set(tags.map(({ from }) => from));
  const known = new Map<CelContent, KeyframeEvent[]>();
  let count = 0;
  return frames.map(({ cels }, index) => {
    const before = tagStarts.has(index) ? undefined : frames[index - 1];
    const events = [...cels].flatMap(([layer, { content }]) => {
      if (!content.data || before?.cels.get(layer)?.content === content) return [];
      const own = known.get(content) ?? eventsOfText(content.data);
      known.set(content, own);
      refuseTooManyMarks((count += own.length));
      return own;
    });
    return events.length > 0 ? events : undefined;
  });
}
