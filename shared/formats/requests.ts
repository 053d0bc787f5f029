// What the window sends to import and export, and what it gets back.
import * as z from 'zod/mini';
import { LIMITS } from '../basics/limits';
import type { Message } from '../locales/message';
import { DEFAULT_PADDING, EXPORT_FORMATS, type ExportFormatId } from './export-list';

export const EXPORT_FORMAT_IDS = Object.keys(EXPORT_FORMATS) as ExportFormatId[];

/** Nothing, what the sheet has there, or a colour. */
export const BACKDROPS = ['transparent', 'sheet', 'color'] as const;

const path = z.string().check(z.minLength(1), z.maxLength(32_767));
const fileText = z.string().check(z.maxLength(LIMITS.xmlMegabytes * 2 ** 20));
const format = z.enum(EXPORT_FORMAT_IDS);
const pixels = z.int().check(z.minimum(0), z.maximum(256));

/** The choices of the export dialog, which are kept between runs. */
export const exportOptionsSchema = z.object({
  format: z._default(format, 'gif'),
  scale: z._default(z.number().check(z.minimum(0.01), z.maximum(64)), 1),
  backdrop: z._default(z.enum(BACKDROPS), 'transparent'),
  color: z._default(z.string().check(z.regex(/^#[\da-f]{6}$/)), '#ffffff'),
  padding: z._default(pixels, DEFAULT_PADDING),
  extrusion: z._default(pixels, 0),
});

export type ExportOptions = z.infer<typeof exportOptionsSchema>;

export const FORMAT_REQUESTS = {
  planImport: {
    job: z.uuid(),
    files: z.array(path),
    /** Without one, the animations go beside their source. */
    folder: z.optional(path),
    /** The designer has not chosen `folder`, so a table that lies with its own animations goes to those. */
    isSuggestion: z.optional(z.boolean()),
    texture: z.optional(path),
    unsaved: z.record(path, fileText),
  },
  /** Only new files that a plan named. */
  writeImport: { files: z.array(z.object({ path, content: z.union([fileText, z.instanceof(Uint8Array)]) })) },
  chooseExportPlace: { format, count: z.int(), name: z.string(), near: z.optional(path) },
  runExport: {
    job: z.uuid(),
    items: z.array(
      z.object({ text: fileText, path: z.optional(path), sheet: z.optional(path), source: z.optional(path) }),
    ),
    /** Files that only a review lists. */
    unreadable: z.array(path),
    options: z.extend(exportOptionsSchema, { name: z.optional(path) }),
    out: path,
    root: z.optional(path),
    replace: z.union([z.boolean(), z.record(path, z.string())]),
  },
};

export interface ExportPlace {
  readonly path: string;
  readonly isFolder: boolean;
  /** Of the file that the designer agreed to replace in the system's dialog. */
  readonly revision?: string;
}

export interface ExportResult {
  readonly files: string[];
  /** What each of the files now holds, by path. */
  readonly revisions: Record<string, string>;
  /** Frames of an earlier export, past the end of this one. */
  readonly removed: string[];
  /** What the format could not carry. */
  readonly losses: Message[];
}
