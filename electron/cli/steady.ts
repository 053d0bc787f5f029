import { basename, dirname, join } from 'node:path';
import { Option, type Command } from 'commander';
import { artistLookupOf, isOnProduct } from '#shared/animation/baked';
import { refuseAmbiguous } from '#shared/animation/problems/ambiguity';
import { Fault } from '#shared/basics/fault';
import type { LoadedFile } from '#shared/project/project';
import { planSteady, steadied, type SteadyPlan, type Subject } from '#shared/project/steady';
import { knowsPivots } from '#shared/project/survey';
import { describeObstacle } from '#shared/sheet/steady/describe';
import { ANCHORS, type Anchor } from '#shared/sheet/steady/result';
import type { AnimationFile } from '../files/animations';
import { canonicalPath } from '../files/disk';
import { carryEvents } from '../files/game/event-paths';
import { Games } from '../files/game/games';
import { SheetUsers } from '../files/sheet-users';
import { describeSheet } from '../files/sheets';
import { bakeFiles, missingSource } from '../jobs/bake/bake';
import type { FileToBake } from '../jobs/bake/neighbours';
import { steadyOnImage } from '../jobs/steady';
import { warnOfChangedSheets, warnOfMisfits } from './misfits';
import { example } from './options';
import { refuseToOverwriteImage, replaceable, writeOutputs } from './outputs';
import type { Terminal } from './terminal';

interface Options {
  anchor: Anchor;
  out: string;
  texture?: string;
  force?: boolean;
}

type Input = AnimationFile & Subject;

export function addSteadyMode(program: Command, terminal: Terminal): void {
  program
    .command('steady')
    .description('line up frames, so that the character does not shake')
    .argument('<files...>', 'animation files')
    .addOption(
      new Option('--anchor <anchor>', 'the part that should stay in place').choices(ANCHORS).default('feet'),
    )
    .requiredOption('--out <folder>', 'write the files into this folder, with the same names')
    .option('--texture <image>', 'the sheet for files that do not name one')
    .option('--force', 'let --out replace files, and add to a sheet that was baked there')
    .addHelpText(
      'after',
      '\nIn a game that uses keyreel.h, this sets pivots. Otherwise it gives all frames one size,\nand bakes a new sheet if they need more room.',
    )
    .addHelpText('after', example('steady idle.xml walk.xml --anchor feet --out steadied'))
    .action((paths: string[], options: Options) => steady(paths, options, terminal));
}

async function steady(inputs: string[], options: Options, terminal: Terminal): Promise<void> {
  const games = new Games();
  const files = await games.loadAll(inputs);
  refuseSameNames(files);
  await warnOfChangedSheets(files, terminal);
  const subjects: Input[] = [];
  for (const file of files) subjects.push(await subjectOf(file, options.texture));
  const byPivots = await setsPivots(games, files, options.out);
  const plans = await planSteady(subjects, (request) =>
    steadyOnImage({ ...request, anchor: options.anchor, byPivots }),
  );
  if (plans.length > 1 && !byPivots) terminal.warn({ key: 'steady.severalSheets' });

  const outputs: FileToBake[] = [];
  for (const plan of plans) {
    tellOfObstacles(plan, terminal);
    outputs.push(...(await outputsOf(games, plan, options)));
  }
  const sources = files.map(({ path }) => path);
  const baked = await bakeFiles(games, outputs, {
    folder: options.out,
    byPivots,
    mayReplace: options.force ?? false,
    users: new SheetUsers(
      sources,
      outputs.map(({ path }) => path),
    ),
  });
  const changes = baked.changes.map((change) =>
    'isProduct' in change ? { ...change, path: join(options.out, basename(change.path)) } : change,
  );
  const paths = changes.map(({ path }) => path);
  await refuseToOverwriteImage(
    paths,
    plans.map(({ image }) => image),
  );
  await writeOutputs(changes, sources);
  for (const path of paths) terminal.print(path);
  for (const { message, about } of baked.notices) {
    if (about === 'sheet') terminal.warn(message);
    else terminal.tell(message);
  }
  if (!baked.notices.some(({ about }) => about === 'code')) await warnOfMisfits(paths, terminal);
}

/** The game that `out` lies in decides. Copies that land in none are still meant for the project that they come from. */
async function setsPivots(games: Games, files: readonly AnimationFile[], out: string): Promise<boolean> {
  const game = await games.around(out);
  if (game.kind === 'game' || knowsPivots(game)) return knowsPivots(game);
  return (await Promise.all(files.map(({ path }) => games.around(dirname(path))))).every(knowsPivots);
}

function refuseSameNames(files: readonly AnimationFile[]): void {
  const names = new Set<string>();
  for (const { path } of files) {
    const name = basename(path).toLowerCase();
    if (names.has(name)) throw Fault.of('steady.sameName', {}, { file: path });
    names.add(name);
  }
}

async function subjectOf(file: LoadedFile, texture?: string): Promise<Input> {
  const { path, animation, sheet: named } = file;
  const { keyframes } = animation;
  refuseAmbiguous(animation, path);
  if (isOnProduct(animation)) {
    if (artistLookupOf(file, animation)?.status !== 'found') throw missingSource(file);
    return { ...file, keyframes };
  }
  if (named.status === 'unreadable') throw new Fault({ cause: named.cause, file: named.path });
  const sheet = named.status === 'found' ? named : texture && (await describeSheet(texture));
  if (!sheet) throw Fault.of('fault.noSheet', {}, { file: path });
  return { ...file, sheet, keyframes };
}

function tellOfObstacles({ subjects, obstacles }: SteadyPlan<Input>, terminal: Terminal): void {
  const animations = subjects.map(({ animation }) => animation);
  for (const obstacle of obstacles)
    terminal.tell(
      `${subjects[obstacle.clip]?.path}: ${terminal.translate(describeObstacle(obstacle, animations))}`,
    );
}

async function outputsOf(
  games: Games,
  plan: SteadyPlan<Input>,
  { out, force }: Options,
): Promise<FileToBake[]> {
  const outputs: FileToBake[] = [];
  const placeOf = ({ path }: Input) => join(out, basename(path));
  const newPlaces = new Map<string, string>();
  for (const file of plan.subjects) newPlaces.set(await canonicalPath(file.path), placeOf(file));
  for (const [clip, file] of plan.subjects.entries()) {
    const path = placeOf(file);
    const moved = isOnProduct(file.animation)
      ? await games.asNewFile(await games.carried(file.animation, file.path, path, newPlaces), path)
      : await games.asNewFile(
          await carryEvents(games, file.animation, file.path, path, newPlaces),
          path,
          plan.image,
        );
    const replaces = await replaceable(path, force, file);
    // Pivots change no picture, so a baked sheet that is there still serves.
    const work = !plan.size && isOnProduct(moved) ? 'keep' : 'bake';
    outputs.push({ path, animation: steadied(moved, plan, clip), replaces, work, from: file.path });
  }
  return outputs;
}
