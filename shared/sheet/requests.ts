// What the window asks about a sheet's pixels, and what comes back.
import * as z from 'zod/mini';
import type { Size } from '../basics/geometry';
import { LIMITS } from '../basics/limits';
import type { Message } from '../locales/message';
import type { ColorKey } from './background';
import type { Proposal } from './cut';
import type { Link } from './relink/result';
import { ANCHORS } from './steady/result';

export const MOST_TOLERANCE = 128;

const count = (least: number) => z.int().check(z.gte(least), z.lte(LIMITS.imageSide));

export const gridSchema = z.object({
  width: count(1),
  height: count(1),
  margin: count(0),
  spacing: count(0),
  marginY: z.optional(count(0)),
  spacingY: z.optional(count(0)),
});

const path = z.string().check(z.minLength(1));
const color = z.string().check(z.regex(/^#[\da-f]{6}$/i));
const point = { x: z.number(), y: z.number() };
const rect = { ...point, width: z.number(), height: z.number() };
export const rectSchema = z.object(rect);
const listOf = <Item extends z.ZodMiniType>(item: Item) => z.array(item).check(z.maxLength(LIMITS.keyframes));

const source = {
  job: z.uuid(),
  image: path,
  key: z.optional(z.nullable(color)),
  tolerance: z.optional(z.int().check(z.gte(0), z.lte(MOST_TOLERANCE))),
};
const clip = listOf(
  z.object({
    ...rect,
    id: z.int(),
    pivot: z.optional(z.object(point)),
    ground: z.optional(z.number()),
    window: z.optional(z.object(rect)),
  }),
);

export const SHEET_REQUESTS = {
  slice: { ...source, by: z.optional(z.union([gridSchema, z.literal('sprites')])) },
  sprites: { ...source, areas: listOf(z.object(rect)) },
  split: { ...source, sprite: z.object(rect) },
  steady: { ...source, clips: listOf(clip), anchor: z.enum(ANCHORS), byPivots: z.optional(z.boolean()) },
  relink: {
    job: z.uuid(),
    from: path,
    to: path,
    key: z.optional(color),
    frames: listOf(z.object(rect)),
    others: z.array(z.object(rect)),
  },
};

export interface Sliced extends Proposal {
  readonly size: Size;
  /** None for a sheet with alpha. */
  readonly key?: ColorKey;
  readonly warnings: readonly Message[];
}

export interface Relinked {
  readonly links: readonly Link[];
  /** The key colour for the new sheet: another, if its background changed colour. */
  readonly key?: string;
}
