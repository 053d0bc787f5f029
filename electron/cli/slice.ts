import { dirname, join } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Size } from '#shared/basics/geometry';
import { stemOf } from '#shared/basics/paths';
import { knowsPivots } from '#shared/project/survey';
import { parseColor } from '#shared/sheet/background';
import { animationsOf, type Cut } from '#shared/sheet/cut';
import { gapsAlong, gapsOf, type Gaps, type Gutters } from '#shared/sheet/grid/grid';
import type { Sliced } from '#shared/sheet/requests';
import { withPivotsOnFeet } from '#shared/sheet/steady/stand';
import { animationChange } from '../files/animations';
import { isFolder } from '../files/disk';
import { Games } from '../files/game/games';
import { loadSheet } from '../jobs/load-sheet';
import { sliceImage } from '../jobs/slice';
import { warnOfMisfits } from './misfits';
import { example, positiveNumber } from './options';
import { refuseToOverwriteImage, replaceable, writeOutputs } from './outputs';
import type { Terminal } from './terminal';

/** Pixels across the sheet, and down it. */
type Pair = readonly [across: number, down: number];

interface Options {
  grid?: Size;
  margin?: Pair;
  spacing?: Pair;
  sprites?: boolean;
  key?: string;
  rows?: boolean;
  groups?: boolean;
  fps?: number;
  out?: string;
  force?: boolean;
  json?: boolean;
}

export function addSliceMode(program: Command, terminal: Terminal): void {
  program
    .command('slice')
    .description('cut a sheet into frames; Keyreel guesses what you do not give')
    .argument('<image>', 'the sprite sheet')
    .option('--grid <WxH>', 'the size of a cell', cellSize)
    .option('--margin <n[,n]>', 'pixels before the first cell of --grid: across, down', pixelPair)
    .option('--spacing <n[,n]>', 'pixels between the cells of --grid: across, down', pixelPair)
    .addOption(new Option('--sprites', 'find separate sprites, not a grid').conflicts('grid'))
    .option('--key <color>', 'the background, as #rrggbb', hexColor)
    .option('--rows', 'write one file for each row, into the folder --out')
    .addOption(
      new Option('--groups', 'write one file for each suggested animation, into the folder --out').conflicts(
        'rows',
      ),
    )
    .option('--fps <n>', 'keyframes per second (default: 10)', positiveNumber)
    .option('--out <path>', 'write here; without it, the frames are only listed')
    .option('--force', 'let --out replace files')
    .option('--json', 'print JSON')
    .addHelpText('after', example('slice knight.png --rows --fps 12 --out knight'))
    .action(async (image: string, options: Options, command: Command) => {
      const { grid, margin, spacing, sprites, key, out } = options;
      if (!grid && (margin ?? spacing) !== undefined)
        command.error('error: --margin and --spacing need --grid');
      if ((options.rows ?? options.groups) && out === undefined && !options.json)
        command.error(`error: ${options.rows ? '--rows' : '--groups'} needs --out`);

      const given = grid && { ...grid, ...gapsGiven(options) };
      const sliced = await sliceImage({ image, key, by: sprites ? 'sprites' : given });
      for (const warning of sliced.warnings) terminal.warn(warning);
      for (const cut of sliced.unsure ? sliced.runnersUp : []) terminal.tell(`Or: ${summaryOf(cut)}`);

      const paths = out === undefined ? [] : await write(image, sliced, out, options, terminal);
      if (options.json) terminal.printJson(jsonOf(sliced));
      else for (const line of [summaryOf(sliced), ...paths]) terminal.print(line);
    });
}

const gapsGiven = ({ margin = [0, 0], spacing = [0, 0] }: Options): Gaps =>
  gapsOf({ margin: margin[0], spacing: spacing[0] }, { margin: margin[1], spacing: spacing[1] });

/** The frames of each file. */
function listsOf({ rows, groups }: Sliced, options: Options): Cut['rows'] {
  if (options.rows) return rows;
  const frames = rows.flat();
  return options.groups ? groups.map((group) => group.frames.flatMap((at) => frames[at] ?? [])) : [frames];
}

async function write(
  image: string,
  sliced: Sliced,
  out: string,
  options: Options,
  terminal: Terminal,
): Promise<string[]> {
  const intoFolder = options.rows ?? options.groups ?? (await isFolder(out));
  const animations = animationsOf(
    listsOf(sliced, options),
    { stem: stemOf(intoFolder ? image : out) },
    { colorKey: sliced.key?.color },
    options.fps && 1 / options.fps,
  );
  const games = new Games();
  const isStood = !sliced.grid && knowsPivots(await games.around(intoFolder ? out : dirname(out)));
  const sheet = isStood ? await loadSheet({ image, key: options.key }) : undefined;
  const changes = [];
  for (const cut of animations) {
    const animation = sheet ? withPivotsOnFeet(sheet, cut) : cut;
    const path = intoFolder ? join(out, `${animation.name}.xml`) : out;
    changes.push(
      animationChange(
        path,
        await games.asNewFile(animation, path, image),
        await replaceable(path, options.force),
      ),
    );
  }
  const paths = changes.map(({ path }) => path);
  await refuseToOverwriteImage(paths, [image]);
  await writeOutputs(changes);
  await warnOfMisfits(paths, terminal);
  return paths;
}

function summaryOf({ grid, rows }: Cut): string {
  const kind = grid
    ? `grid ${grid.width}x${grid.height}, margin ${asTyped(grid, 'margin')}, spacing ${asTyped(grid, 'spacing')}`
    : 'loose sprites';
  return `${kind}; frames: ${rows.flat().length}, rows: ${rows.length}`;
}

/** As the option of that name takes it. */
function asTyped(gaps: Gaps, part: keyof Gutters): string {
  const [across, down] = [gapsAlong(gaps, 'width')[part], gapsAlong(gaps, 'height')[part]];
  return across === down ? `${across}` : `${across},${down}`;
}

const jsonOf = ({ grid, key, rows, groups, ignored, doubtful, unsure, runnersUp }: Sliced) => ({
  grid: grid ?? null,
  key: key?.color ?? null,
  frames: rows.flat(),
  rows: rows.map((row) => row.length),
  groups: groups.map(({ frames }) => frames),
  ignored,
  doubtful,
  unsure,
  runnersUp: runnersUp.map((cut) => ({ grid: cut.grid ?? null, frameCount: cut.rows.flat().length })),
});

function cellSize(text: string): Size {
  const [, width, height] = /^(\d{1,5})[x×](\d{1,5})$/i.exec(text)?.map(Number) ?? [];
  if (!width || !height) throw new InvalidArgumentError('Give a width and a height, such as 32x48.');
  return { width, height };
}

function pixelPair(text: string): Pair {
  const [, across, down = across] = /^(\d{1,5})(?:[,x×](\d{1,5}))?$/i.exec(text) ?? [];
  if (!across) throw new InvalidArgumentError('Give a whole number of pixels, or two such as 3,12.');
  return [Number(across), Number(down)];
}

function hexColor(text: string): string {
  const color = parseColor(text);
  if (!color) throw new InvalidArgumentError('Give a colour such as "#ff00ff".');
  return color;
}
