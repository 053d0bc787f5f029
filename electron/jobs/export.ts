// Everything is made in memory, and then written as one change.
import { dirname, extname, join, resolve } from 'node:path';
import { setTexture } from '#shared/animation/edits';
import { refuseAmbiguous } from '#shared/animation/problems/ambiguity';
import { Fault } from '#shared/basics/fault';
import { WRITERS } from '#shared/formats/codecs';
import type { DrawnClip, OutputFile, WriteContext } from '#shared/formats/drawn';
import {
  DEFAULT_PADDING,
  EXPORT_FORMATS,
  exportsOneFile,
  type ExportFormatId,
} from '#shared/formats/export-list';
import { byFolder, commonFolder, flawOfName, sheetStem, stemFor } from '#shared/formats/export-names';
import { findLosses } from '#shared/formats/losses';
import { createNamer } from '#shared/formats/namer';
import type { ExportResult } from '#shared/formats/requests';
import type { Warn } from '#shared/formats/source';
import { writeCsv } from '#shared/formats/table/csv';
import type { Language } from '#shared/locales/languages';
import { spelledFor } from '#shared/project/survey';
import { Games } from '../files/game/games';
import { encodePng } from '../files/pixels';
import { SheetUsers } from '../files/sheet-users';
import { relativePath } from '../files/sheets';
import { drawClips, type ExportItem } from './draw-clips';
import { withEventsCarried } from './export-events';
import { writeExport, type Export } from './export-files';
import { makeReview } from './review';

export interface ExportRequest {
  readonly items: readonly ExportItem[];
  /** Files that could not be read, for a review to name. */
  readonly unreadable?: readonly string[];
  /** Of a review. */
  readonly language?: Language;
  readonly format: ExportFormatId;
  /** A file where `exportsOneFile` says so, else a folder. */
  readonly out: string;
  /** Whether files that exist may be replaced, or the revision of each that may. No sheet in use ever is. */
  readonly replace?: boolean | Readonly<Record<string, string>>;
  /** The folder that was asked for, whose subfolders the export keeps. By default, that of the items. */
  readonly root?: string;
  /** Of a packed sheet and its data file, with no extension. */
  readonly name?: string;
  readonly scale?: number;
  /** `#rrggbb`, put behind every frame. */
  readonly background?: string;
  /** Makes the plain background of a sheet transparent, even where the animation has no colour key. */
  readonly hideBackground?: boolean;
  readonly padding?: number;
  readonly extrusion?: number;
}

type OnProgress = (fraction: number) => void;
type Encoded = OutputFile & Pick<Export['files'][number], 'content'>;

/** Progress reaches 1 just before the files are written. Until then, killing the process leaves no trace. */
export async function runExport(request: ExportRequest, onProgress: OnProgress): Promise<ExportResult> {
  const made = await makeExport(request, onProgress);
  onProgress(1);
  return writeExport(made, request);
}

export async function makeExport(request: ExportRequest, onProgress: OnProgress = () => {}): Promise<Export> {
  const { items, format, out } = request;
  if (items.length === 0) throw Fault.of('format.noAnimations');
  const flaw = request.name !== undefined && flawOfName(request.name);
  if (flaw) throw Fault.of(flaw.key, flaw.params);
  const paths = items.flatMap(({ path }) => (path ? resolve(path) : []));
  const root = resolve(request.root ?? commonFolder(paths) ?? out);
  if (format === 'review')
    return {
      files: [{ path: out, content: await makeReview({ ...request, root }, onProgress) }],
      losses: [],
    };

  for (const { animation, path } of items) refuseAmbiguous(animation, path ?? animation.name);
  const isOneFile = exportsOneFile(format, items.length);
  const { layout, extension } = EXPORT_FORMATS[format];
  if (
    layout === 'movie' &&
    !isOneFile &&
    [`.${extension}`, `.${format}`].includes(extname(out).toLowerCase())
  ) {
    throw Fault.of('export.needsFolder', { count: items.length }, { file: out });
  }

  const animations = items.map(({ animation }) => animation);
  const losses = findLosses(EXPORT_FORMATS[format], animations);
  if (format === 'csv') return { files: [{ path: out, content: tableOf(items, root) }], losses };

  const files: Export['files'][number][] = [];
  const games = new Games();
  let done = 0;
  const folders = byFolder(items, { root, isWhole: request.root !== undefined }, resolve);
  for (const [below, inFolder] of format === 'sheet'
    ? await withEventsCarried(games, folders, out)
    : folders) {
    const part = { ...request, format, items: inFolder, root: join(root, below), out: join(out, below) };
    const onPart = (fraction: number) => onProgress((done + fraction * inFolder.length) / items.length);
    for (const { name, content } of await picturesOf(games, part, (loss) => losses.push(loss), onPart))
      files.push({ path: isOneFile ? out : join(part.out, name), content });
    done += inFolder.length;
  }
  if (files.length === 0) throw Fault.of('format.noAnimations');
  return { files, losses };
}

function tableOf(items: readonly ExportItem[], root: string): string {
  const saved = items.map(({ path }) => path && relativePath(root, path));
  const unique = createNamer(saved.flatMap((file) => file?.replace(/\.xml$/i, '') ?? []));
  return writeCsv(
    items.map((item, index) => ({
      file: saved[index] ?? `${unique(stemFor(item))}.xml`,
      animation: item.animation,
    })),
  );
}

async function picturesOf(
  games: Games,
  request: ExportRequest & { format: keyof typeof WRITERS; root: string },
  warn: Warn,
  onProgress: OnProgress,
): Promise<Encoded[]> {
  const { items, format, root, background, scale = 1, padding = DEFAULT_PADDING, extrusion = 0 } = request;
  const clips = await drawClips(items, { ...request, scale, games }, warn, (fraction) =>
    onProgress(0.2 * fraction),
  );
  if (clips.length === 0) return [];

  // A movie takes its time in the writer, frame by frame. The others take theirs in becoming PNG.
  const frameCount = clips.reduce((sum, { frames }) => sum + frames.length, 0);
  let done = 0;
  const stepOf = (total: number) => onProgress(0.2 + (0.75 * ++done) / total);
  const wanted = sheetStem(items, root, request.name);
  const stem = format === 'sheet' ? await stemOfFreeSheet(wanted, clips, request.out, warn) : wanted;
  const forGame = format === 'sheet' ? await fitterFor(games, join(request.out, stem)) : undefined;
  const context = { stem, background, padding, extrusion, warn, forGame, onFrame: () => stepOf(frameCount) };
  const outputs = WRITERS[format](clips, context);

  const encoded: Encoded[] = [];
  for (const { name, content } of outputs) {
    const isPixels = typeof content === 'object' && 'data' in content;
    encoded.push({ name, content: isPixels ? await encodePng(content) : content });
    if (isPixels) stepOf(outputs.length);
  }
  return encoded;
}

/** `stem` is the packed sheet's path without its extension. */
async function fitterFor(games: Games, stem: string): Promise<WriteContext['forGame']> {
  const game = await games.around(dirname(stem));
  const texturePath = await games.texturePathFor(`${stem}.xml`, `${stem}.png`);
  return (animation, sheet) => setTexture(spelledFor(game, animation), texturePath, sheet);
}

/** Animations of an earlier export into the folder may still need the sheet of that name. */
function stemOfFreeSheet(
  stem: string,
  clips: readonly DrawnClip[],
  out: string,
  warn: Warn,
): Promise<string> {
  const users = new SheetUsers(
    [],
    clips.map((clip) => join(out, `${clip.stem}.xml`)),
  );
  const numbered = createNamer();
  return users.freeStem(out, () => numbered(stem), warn);
}
