// What keyframes were placed on, and how `keyreel.json` spells that.
import * as z from 'zod/mini';
import { sameRect, type Rect } from '../basics/geometry';
import { groupBy } from '../basics/group-by';
import { rectKey } from '../sheet/relink/result';

const checksum = z.string().check(z.regex(/^[\da-f]{1,64}$/));

/** One keyframe's rectangle, and what it showed when it was put there. */
export const placedSchema = z.object({
  x: z.number(),
  y: z.number(),
  width: z.number(),
  height: z.number(),
  /** The checksum of the whole sheet's pixels. */
  picture: checksum,
  /** That of the pixels in the rectangle. It may be left out where the picture is kept. */
  art: z.optional(checksum),
  /** Keyreel did not see it placed, and only found it on this picture. */
  isAssumed: z.optional(z.boolean()),
});

export type Placed = z.infer<typeof placedSchema>;

/** An animation's entry in `placedOn`: its sheet, and a line for each keyframe. */
export const placedRecordSchema = z.object({ sheet: z.string(), keyframes: z.array(z.string()) });

export type PlacedRecord = z.infer<typeof placedRecordSchema>;

export function lineOf(placed: Placed): string {
  const { picture, art, isAssumed } = placed;
  return `${rectKey(placed)} ${picture}${art ? `:${art}` : ''}${isAssumed ? ' assumed' : ''}`;
}

/** A line that makes no sense is left out. */
export const readLines = (lines: readonly string[]): Placed[] =>
  lines.flatMap((line) => {
    const [rect = '', checksums = '', note] = line.split(' ');
    const [x, y, width, height] = rect.split(',').map(Number);
    const [picture, art] = checksums.split(':');
    const read = { x, y, width, height, picture, art, isAssumed: note === 'assumed' };
    return placedSchema.safeParse(read).data ?? [];
  });

/** Whether the record is of these very rectangles, so that no other program has changed the keyframes since. */
export const isRecordOf = (frames: readonly Rect[], record: readonly Placed[]): boolean =>
  frames.length === record.length && frames.every((frame, index) => sameRect(frame, record[index] ?? frame));

/** Each keyframe's entry, also once keyframes have been copied, removed or put in another order. A moved one has none. */
export function entriesFor(frames: readonly Rect[], record: readonly Placed[]): (Placed | undefined)[] {
  const byRect = groupBy(record.toReversed(), rectKey);
  // Keyframes that were moved along a row of cells lie where their neighbours did, and are not those.
  if (frames.length === record.length && frames.some((frame) => !byRect.has(rectKey(frame))))
    return record.map((entry, index) => (sameRect(entry, frames[index] ?? entry) ? entry : undefined));
  return frames.map((frame) => {
    const entries = byRect.get(rectKey(frame)) ?? [];
    return entries.length > 1 ? entries.pop() : entries[0];
  });
}

/** By name, so that what two people add to a folder seldom meets in a merge. */
export function withRecords(
  records: Readonly<Record<string, PlacedRecord>> | undefined,
  changed: Readonly<Record<string, PlacedRecord | undefined>>,
): Record<string, PlacedRecord> | undefined {
  const entries = Object.entries({ ...records, ...changed })
    .flatMap(([name, record]) => (record ? [[name, record] as const] : []))
    .sort(([a], [b]) => (a < b ? -1 : 1));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** What has become of the art that a keyframe was placed on. */
export interface Comparison {
  readonly isChanged: boolean;
  /** For one that has changed, a kept image that still has the art in that place. */
  readonly before?: string;
}
