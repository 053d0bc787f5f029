// The values in Cocos's lists. Pairs and rectangles are text: `{{1,2},{30,40}}`.
import * as z from 'zod/mini';

export const hasKey = (value: unknown, key: string): boolean =>
  typeof value === 'object' && value !== null && key in value;

const numberIn = (text: string): number => (text.trim() === '' ? NaN : Number(text));

export const number = z.pipe(
  z.transform((value) => (typeof value === 'string' ? numberIn(value) : value)),
  z.number(),
);

export const length = z.pipe(number, z.number().check(z.minimum(0)));

export const flag = z.union([
  z.boolean(),
  z.stringbool(),
  z.pipe(
    z.number(),
    z.transform((value) => value !== 0),
  ),
]);

const inBraces = z.pipe(
  z.string(),
  z.transform((text): unknown => text.replace(/[{}]/g, '').split(',', 5)),
);

export const point = z.pipe(
  z.pipe(inBraces, z.tuple([number, number])),
  z.transform(([x, y]) => ({ x, y })),
);

export const size = z.pipe(
  z.pipe(inBraces, z.tuple([length, length])),
  z.transform(([width, height]) => ({ width, height })),
);

export const rect = z.pipe(
  z.pipe(inBraces, z.tuple([number, number, length, length])),
  z.transform(([x, y, width, height]) => ({ x, y, width, height })),
);

/** Numbers with spaces between them. */
export const numbers = z.pipe(
  z.string(),
  z.transform((text) => text.trim().split(/\s+/).map(numberIn)),
);
