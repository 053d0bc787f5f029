// A frame's pivot, marks and motion as plain data, which other engines' files carry and their loaders give back.
import * as z from 'zod/mini';
import { FIELDS, type Attribute, type Item, type Parts } from '../animation/fields';
import type { Frame } from '../animation/model';
import { toFloat } from '../animation/values';
import { SOURCE_FIELDS } from './source';

/** The name that the data goes by in such a file. */
export const FRAME_DATA_KEY = 'keyreel';

export type FrameData = Pick<Frame, (typeof SOURCE_FIELDS)[number]>;

type Entry = Attribute | { readonly element?: string; readonly parts: Parts };

const ENTRIES: Readonly<Record<string, Entry>> = Object.fromEntries(
  SOURCE_FIELDS.map((name) => [name, FIELDS[name]]),
);

export const isFilled = (value: unknown): boolean =>
  Array.isArray(value) ? value.length > 0 : value !== undefined;

function plainParts(item: object, entries: Readonly<Record<string, Entry>>): object {
  const parts = Object.entries(entries).flatMap(([name, entry]) => {
    const value = (item as Item)[name];
    return isFilled(value) ? [[name, plain(value, entry)] as const] : [];
  });
  return Object.fromEntries(parts);
}

function plain(value: unknown, entry: Entry): unknown {
  if (Array.isArray(value)) return value.map((item) => plain(item, entry));
  if ('parts' in entry) return plainParts(value as object, entry.parts);
  return typeof value === 'number' ? toFloat(value) : value;
}

/** What the frame lacks is left out, and so is an empty list. A frame with nothing gives `{}`. */
export const frameDataOf = (frame: FrameData): FrameData => plainParts(frame, ENTRIES);

export const hasFrameData = (frame: FrameData): boolean =>
  SOURCE_FIELDS.some((name) => isFilled(frame[name]));

function schemaOf(entry: Entry): z.ZodMiniType {
  if ('parts' in entry) {
    const item = z.object(
      Object.fromEntries(Object.entries(entry.parts).map(([name, part]) => [name, schemaOf(part)])),
    );
    return entry.element ? z.array(item) : item;
  }
  if (entry.canBeBlank) return z._default(z.string(), '');
  const value = entry.holds === 'text' ? z.string() : entry.holds === 'flag' ? z.boolean() : z.number();
  return entry.isOptional ? z.optional(value) : value;
}

/** Turns such data back into a frame's fields. Keys that it does not know are dropped. */
export const frameDataSchema = z.object(
  Object.fromEntries(SOURCE_FIELDS.map((name) => [name, z.optional(schemaOf(FIELDS[name]))])),
) as z.ZodMiniType<FrameData>;
