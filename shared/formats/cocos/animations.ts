// The lists that Cocos2d's AnimationCache loads. Their frames are on the sheets that they name.
import * as z from 'zod/mini';
import { Fault } from '../../basics/fault';
import { fileNameOf } from '../../basics/paths';
import { unpack, type PackedFrame } from '../packed/unpack';
import { checkShape } from '../shape';
import type { ReadContext, SourceClip } from '../source';
import { MOST_BYTES, parseXmlPlist, tooLarge } from './plist';
import { framesOfSheet } from './sheet';
import { number } from './values';

const stepSchema = z.object({
  spriteframe: z.string(),
  delayUnits: z._default(number, 1),
  notification: z.optional(z.record(z.string(), z.unknown())),
});

/** Format 1 has a `delay` and names of frames. Format 2 has the rest. */
const animationSchema = z.object({
  delay: z.optional(number),
  delayPerUnit: z.optional(number),
  loops: z.optional(number),
  frames: z.array(
    z.pipe(
      z.transform((step) => (typeof step === 'string' ? { spriteframe: step } : step)),
      stepSchema,
    ),
  ),
});

const listSchema = z.object({
  animations: z.record(z.string(), animationSchema),
  properties: z.prefault(z.object({ spritesheets: z._default(z.array(z.string()), []) }), {}),
});

/** The engine's count is unsigned, so -1 and its largest value both mean for ever. */
const ENDLESS = 2 ** 31 - 1;

/** What finding and opening a file counts as, however short it is. */
const LEAST_BYTES = 2 ** 16;

export async function readAnimations(plist: unknown, context: ReadContext): Promise<SourceClip[]> {
  const { animations, properties } = checkShape(plist, listSchema);
  if (properties.spritesheets.length === 0) throw Fault.of('format.noSheets');
  const wanted = new Set(
    Object.values(animations).flatMap(({ frames }) => frames.map((step) => step.spriteframe)),
  );
  const packed = await findFrames(wanted, properties.spritesheets, context);
  const byName = new Map((await unpack(packed, context)).map((frame) => [frame.name, frame]));

  return Object.entries(animations).map(([name, { frames, delay = 0, delayPerUnit = delay, loops = 0 }]) => {
    if (loops > 1 && loops < ENDLESS) context.warn({ key: 'import.repeats', params: { name, times: loops } });
    return {
      name,
      loop: loops !== 1,
      frames: frames.map(({ spriteframe, delayUnits, notification }) => {
        const frame = byName.get(spriteframe);
        if (!frame) throw Fault.of('format.unknownFrame', { name, frame: spriteframe });
        return { ...frame, time: delayUnits * delayPerUnit, events: notification && eventsOf(notification) };
      }),
    };
  });
}

const eventsOf = (notification: Record<string, unknown>) =>
  Object.entries(notification).map(([name, value]) => ({
    name,
    value: typeof value === 'string' ? value : JSON.stringify(value),
  }));

/** Of two frames with one name, the engine keeps the first. */
async function findFrames(
  wanted: ReadonlySet<string>,
  sheets: readonly string[],
  context: ReadContext,
): Promise<PackedFrame[]> {
  const found = new Map<string, PackedFrame>();
  let bytes = 0;
  for (const name of new Set(sheets)) {
    const { path, text } = await findSheet(name, context);
    bytes += Math.max(text.length, LEAST_BYTES);
    if (bytes > MOST_BYTES) throw tooLarge();
    try {
      for (const frame of await framesOfSheet(parseXmlPlist(text), path, context)) {
        if (wanted.has(frame.name) && !found.has(frame.name)) found.set(frame.name, frame);
      }
    } catch (error) {
      throw error instanceof Fault ? new Fault({ file: path, ...error.report }) : error;
    }
  }
  return [...found.values()];
}

/** The engine's paths start at the game's resources, which may be this folder or one above it. */
async function findSheet(name: string, { textOf }: ReadContext): Promise<{ path: string; text: string }> {
  for (const path of [name, `../${name}`, `../../${name}`, fileNameOf(name)]) {
    const text = await textOf(path);
    if (text !== undefined) return { path, text };
  }
  throw Fault.of('format.missingSheet', { path: name });
}
