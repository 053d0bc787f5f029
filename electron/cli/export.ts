import { InvalidArgumentError, Option, type Command } from 'commander';
import { foundSheet } from '#shared/animation/sheet-lookup';
import { readColor } from '#shared/animation/values';
import { Fault, reportOf } from '#shared/basics/fault';
import { DEFAULT_PADDING, EXPORT_FORMATS, type ExportFormatId } from '#shared/formats/export-list';
import { bareName, flawOfName, needsOtherName } from '#shared/formats/export-names';
import type { LoadedFile } from '#shared/project/project';
import { exists, isFolder } from '../files/disk';
import { Games } from '../files/game/games';
import { writeExport } from '../jobs/export-files';
import { warnOfMisfits } from './misfits';
import { example, numberBetween } from './options';
import { writeInterruptibly } from './outputs';
import type { Terminal } from './terminal';

type Paths = [string, ...string[]];

interface Options {
  format: ExportFormatId | 'cpp';
  out: string;
  name?: string;
  texture?: string;
  scale?: number;
  background?: string;
  hideBackground?: boolean;
  padding: number;
  extrude?: number;
  force?: boolean;
}

export function addExportMode(program: Command, terminal: Terminal): void {
  const formats = new Option('--format <format>', 'the format to write')
    .choices([...Object.keys(EXPORT_FORMATS), 'cpp'])
    .makeOptionMandatory();
  program
    .command('export')
    .description('write animations in another format, and list the files written')
    .argument('<paths...>', 'animation files, or folders to search for them')
    .addOption(formats)
    .requiredOption('--out <path>', 'a file for csv, review, or a single gif or apng; otherwise a folder')
    .option('--name <name>', 'the name of the packed sheet and its data file; {name} means the usual name')
    .option('--texture <image>', 'the sheet for files that do not name one')
    .option('--scale <factor>', 'resize, with no smoothing', numberBetween(0.01, 64))
    .option('--background <color>', 'put this colour behind every frame', color)
    .option('--hide-background', 'make a plain background transparent, if the sheet has no alpha')
    .option('--padding <px>', 'space between frames on a packed sheet', wholePixels, DEFAULT_PADDING)
    .option('--extrude <px>', 'repeat the edges of frames on a packed sheet', wholePixels)
    .option('--force', 'replace existing files')
    .addHelpText(
      'after',
      example(
        'export walk.xml --format gif --scale 4 --out walk.gif\n  keyreel export Assets/Knight --format cpp --out src\n  keyreel export knight --format godot4 --name knight-packed --out knight',
      ),
    )
    .action(async (paths: Paths, { format, ...options }: Options, command: Command) => {
      const name = checkedName(options.name, format, command, terminal);
      if (format === 'cpp') await (await import('./export-cpp')).exportCpp(paths, options, terminal);
      else await exportAnimations(paths, format, { ...options, name }, terminal);
    });
}

function checkedName(
  typed: string | undefined,
  format: Options['format'],
  command: Command,
  terminal: Terminal,
): string | undefined {
  if (typed === undefined) return undefined;
  if (format === 'cpp' || EXPORT_FORMATS[format].layout !== 'atlas')
    command.error('error: --name needs a format that packs a sheet');
  const name = bareName(typed, format);
  const flaw = flawOfName(name);
  if (flaw) command.error(`error: --name: ${terminal.translate(flaw)}`);
  return name;
}

async function exportAnimations(
  paths: Paths,
  format: ExportFormatId,
  { texture, extrude, force, ...options }: Omit<Options, 'format'>,
  terminal: Terminal,
): Promise<void> {
  const { layout } = EXPORT_FORMATS[format];
  const games = new Games();
  // A review is there to show what is wrong, so nothing that is wrong stops it.
  const loaded = await (layout === 'page' ? games.tryToLoadAll(paths) : games.loadAll(paths));
  const unreadable = loaded.flatMap((file) => ('fault' in file ? file.path : []));
  const items = loaded
    .filter((file) => 'animation' in file)
    .map((file) => ({
      ...file,
      sheet:
        layout === 'page' || layout === 'table'
          ? (foundSheet(file)?.path ?? texture)
          : sheetOf(file, texture),
    }));
  for (const file of unreadable) if (!(await exists(file))) throw Fault.of('fault.notFound', {}, { file });
  const root = paths.length === 1 && (await isFolder(paths[0])) ? paths[0] : undefined;
  // Loaded here, so that the other modes start without the codecs.
  const { makeExport } = await import('../jobs/export');
  const request = { ...options, format, items, unreadable, root, extrusion: extrude, replace: force };
  const made = await makeExport(request);
  const { files, removed, losses } = await writeInterruptibly((signal) =>
    writeExport(made, request, signal),
  ).catch((error: unknown) => {
    const report = reportOf(error);
    if (!needsOtherName(format, report)) throw error;
    throw new Fault({ ...report, cause: { key: 'export.orPassName', params: { refusal: report.cause } } });
  });
  for (const path of removed) terminal.tell(`${path}: removed, since the animation now ends before it`);
  for (const loss of losses) terminal.warn(loss);
  for (const path of files) terminal.print(path);
  if (format === 'sheet') await warnOfMisfits(files, terminal);
}

function sheetOf({ path, animation, sheet }: LoadedFile, texture?: string): string | undefined {
  if (sheet.status === 'found') return sheet.path;
  if (sheet.status === 'unnamed' || texture) return texture;
  const params = {
    path: animation.texturePath,
    ...(sheet.status === 'unreadable' && { cause: sheet.cause }),
  };
  throw Fault.of(`problem.${sheet.status}-texture`, params, { file: path });
}

function color(text: string): string {
  const value = readColor(text);
  if (!value) throw new InvalidArgumentError('Give a colour like #ff00ff.');
  return value;
}

function wholePixels(text: string): number {
  const value = numberBetween(0, 256)(text);
  if (!Number.isInteger(value)) throw new InvalidArgumentError('Give a whole number.');
  return value;
}
