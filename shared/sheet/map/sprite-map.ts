// What the designer has said about a sheet. It is all in the sheet's own pixels and names no found sprite, so it
// holds for whatever is found next: with another tolerance, or by a later Keyreel.
import * as z from 'zod/mini';
import type { Rect } from '../../basics/geometry';
import { readVersionedJson } from '../../basics/versioned-json';
import { SHEET_REQUESTS } from '../requests';

const SUFFIX = '.sprites.json';

export const spriteMapPathOf = (image: string): string => image + SUFFIX;

/** Undefined for a file that is no sprite map. */
export const imageOfSpriteMap = (path: string): string | undefined =>
  path.endsWith(SUFFIX) ? path.slice(0, -SUFFIX.length) : undefined;

/** `12,40 24x32`: one line for each rectangle, so that a change to one is one line of a diff. */
const RECT = /^\s*(\d{1,5})\s*,\s*(\d{1,5})\s+([1-9]\d{0,4})\s*[x×]\s*([1-9]\d{0,4})\s*$/i;

function readRect(text: string): Rect {
  const [x = 0, y = 0, width = 1, height = 1] = RECT.exec(text)?.slice(1).map(Number) ?? [];
  return { x, y, width, height };
}

const rects = z._default(z.array(z.pipe(z.string().check(z.regex(RECT)), z.transform(readRect))), []);

const moveSchema = z.looseObject({
  name: z.optional(z.string()),
  /** It is not to become an animation. */
  isSkipped: z.optional(z.boolean()),
  sprites: rects,
});

const spriteMapSchema = z.looseObject({
  version: z.literal(1),
  /** Without one, the best guess holds. */
  cut: SHEET_REQUESTS.slice.by,
  /** Without one, the background is found. With null, only transparency counts. */
  key: SHEET_REQUESTS.slice.key,
  tolerance: SHEET_REQUESTS.slice.tolerance,
  /** In place of the animations that the page suggests. */
  groupBy: z.optional(z.enum(['rows', 'columns'])),
  /** Placed by hand. What is found within one does not count. */
  sprites: rects,
  /** Nor does what is found within these. */
  cleared: rects,
  /** Like `cleared`, and shown as set aside. */
  ignored: rects,
  /** Animations to be, as far as the designer has named, grouped or left them out. */
  moves: z._default(z.array(moveSchema), []),
});

export type SpriteMap = z.infer<typeof spriteMapSchema>;

export type StoredMove = z.infer<typeof moveSchema>;

export const BLANK_MAP: SpriteMap = spriteMapSchema.parse({ version: 1 });

export const readSpriteMap = (text: string): SpriteMap => readVersionedJson(text, spriteMapSchema);

const RECT_LISTS = ['sprites', 'cleared', 'ignored'];

export function writeSpriteMap({ version, cut, key, tolerance, groupBy, ...lists }: SpriteMap): string {
  const spell = (field: string, value: unknown) => {
    if (!Array.isArray(value)) return value;
    if (value.length === 0) return undefined;
    return RECT_LISTS.includes(field)
      ? (value as Rect[]).map(({ x, y, width, height }) => `${x},${y} ${width}x${height}`)
      : (value as unknown[]);
  };
  return `${JSON.stringify({ version, cut, key, tolerance, groupBy, ...lists }, spell, 2)}\n`;
}
