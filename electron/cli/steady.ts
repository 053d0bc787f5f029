import { basename, dirname, join } from 'node:path';
import { Option, type Command } from 'commander';
import { refuseAmbiguous } from '#shared/animation/problems/ambiguity';
import { Fault } from '#shared/basics/fault';
import { safeStem, stemOf } from '#shared/basics/paths';
import { createNamer } from '#shared/formats/namer';
import type { Message } from '#shared/locales/message';
import { loadNotice, originalStemOf } from '#shared/project/one-sheet';
import type { LoadedFile } from '#shared/project/project';
import { planSteady, steadied, type SteadyGroup, type Subject } from '#shared/project/steady';
import { describeObstacle } from '#shared/sheet/steady/describe';
import { ANCHORS, type Anchor } from '#shared/sheet/steady/result';
import { animationChange, type AnimationFile } from '../files/animations';
import { canonicalPath } from '../files/disk';
import { companyOnDisk } from '../files/game/company';
import { Games } from '../files/game/games';
import { SheetUsers } from '../files/sheet-users';
import { describeSheet } from '../files/sheets';
import type { FileChange } from '../files/writer/write';
import { steadyOnImage, type SteadyOutcome } from '../jobs/steady';
import { warnOfMisfits } from './misfits';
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

type Plan = SteadyGroup<Input, LoadedFile> & SteadyOutcome;

export function addSteadyMode(program: Command, terminal: Terminal): void {
  program
    .command('steady')
    .description('make frames one size and aligned, baking a new sheet when they have no room to grow')
    .argument('<files...>')
    .addOption(new Option('--anchor <anchor>', 'what stands still').choices(ANCHORS).default('feet'))
    .requiredOption('--out <folder>', 'write here, under the same file names')
    .option('--texture <image>', 'the sheet of files that name none')
    .option('--force', 'let --out replace files')
    .addHelpText('after', example('steady idle.xml walk.xml --anchor feet --out steadied'))
    .action((paths: string[], options: Options) => steady(paths, options, terminal));
}

async function steady(inputs: string[], options: Options, terminal: Terminal): Promise<void> {
  const games = new Games();
  const files = await games.loadAll(inputs);
  refuseSameNames(files);
  const subjects: Input[] = [];
  for (const file of files) subjects.push(await subjectOf(file, options.texture));
  const groups = await planSteady(
    subjects,
    (request) => steadyOnImage({ ...request, anchor: options.anchor }),
    (image, onSheet) => companyOnDisk(games, image, onSheet),
  );
  if (groups.length > 1) terminal.warn({ key: 'steady.severalSheets' });

  const { out } = options;
  const sources = files.map(({ path }) => path);
  const images = groups.map(({ image }) => image);
  const users = new SheetUsers(
    sources,
    sources.map((path) => join(out, basename(path))),
  );
  const numbered = createNamer(images.map(stemOf));
  const changes: FileChange[] = [];
  const notices: Message[] = [];
  for (const group of groups) {
    const { image, baked, company } = group;
    const nextStem = () => numbered(`${safeStem(originalStemOf(image))}-steady`);
    const stem = baked && (await users.freeStem(out, nextStem, (message) => terminal.warn(message)));
    const sheet = stem ? join(out, `${stem}.png`) : image;
    changes.push(...(await changesOf(games, group, sheet, options, terminal)));
    if (baked && company) notices.push(loadNotice(sheet, image, await games.usesIn(await games.around(out))));
  }
  const paths = changes.map(({ path }) => path);
  await refuseToOverwriteImage(paths, images);
  await writeOutputs(changes, sources);
  for (const path of paths) terminal.print(path);
  for (const notice of notices) terminal.tell(notice);
  if (notices.length === 0) await warnOfMisfits(paths, terminal);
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
  refuseAmbiguous(animation, path);
  if (named.status === 'unreadable') throw new Fault({ cause: named.cause, file: named.path });
  const sheet = named.status === 'found' ? named : texture && (await describeSheet(texture));
  if (!sheet) throw Fault.of('fault.noSheet', {}, { file: path });
  return { ...file, sheet, keyframes: animation.keyframes };
}

async function changesOf(
  games: Games,
  plan: Plan,
  sheet: string,
  options: Options,
  terminal: Terminal,
): Promise<FileChange[]> {
  const { subjects: files, obstacles, baked, company } = plan;
  const animations = files.map(({ animation }) => animation);
  for (const obstacle of obstacles) {
    terminal.tell(
      `${files[obstacle.clip]?.path}: ${terminal.translate(describeObstacle(obstacle, animations))}`,
    );
  }

  const changes: FileChange[] = [];

  if (baked)
    changes.push({
      path: sheet,
      content: baked.png,
      replaces: await replaceable(sheet, options.force),
    });
  for (const [clip, file] of files.entries()) {
    const path = join(options.out, basename(file.path));
    const placed = steadied(file.animation, plan, clip, baked && { texturePath: '', sheet: baked.size });
    const animation = await games.asNewFile(placed, path, sheet, baked?.size);
    changes.push(animationChange(path, animation, await replaceable(path, options.force, file)));
  }
  // Steadied in its own folder, the character stays on one sheet.
  const out = await canonicalPath(options.out);
  for (const { path, animation, revision } of (baked && company?.followers) || []) {
    if (dirname(path) === out)
      changes.push(
        animationChange(path, await games.withSheet(animation, path, sheet, baked?.size), [revision]),
      );
  }
  return changes;
}
