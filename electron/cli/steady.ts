import { basename, join } from 'node:path';
import { Option, type Command } from 'commander';
import { setProperties, setTexture } from '#shared/animation/edits';
import { refuseAmbiguous } from '#shared/animation/problems/ambiguity';
import { Fault } from '#shared/basics/fault';
import { safeStem, stemOf } from '#shared/basics/paths';
import { createNamer } from '#shared/formats/namer';
import { applyPlacements } from '#shared/sheet/placement';
import { describeObstacle } from '#shared/sheet/steady/describe';
import { ANCHORS, type Anchor } from '#shared/sheet/steady/result';
import { animationChange, loadAnimations, type AnimationFile } from '../files/animations';
import { canonicalPath } from '../files/disk';
import { SheetUsers } from '../files/sheet-users';
import { lookUpSheet, texturePathFor, withSheet } from '../files/sheets';
import type { FileChange } from '../files/writer/write';
import type { SheetSource } from '../jobs/load-sheet';
import { steadyOnImage } from '../jobs/steady';
import { example } from './options';
import { refuseToOverwriteImage, replaceable, writeOutputs } from './outputs';
import type { Terminal } from './terminal';

interface Options {
  anchor: Anchor;
  out: string;
  texture?: string;
  force?: boolean;
}

interface Group extends SheetSource {
  readonly files: AnimationFile[];
}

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
  const files = await loadAnimations(inputs);
  refuseSameNames(files);
  const groups = await groupBySheet(files, options.texture);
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
  for (const group of groups) {
    const nextStem = () => numbered(`${safeStem(stemOf(group.image))}-steady`);
    const placeSheet = async () =>
      join(out, `${await users.freeStem(out, nextStem, (message) => terminal.warn(message))}.png`);
    changes.push(...(await changesOf(group, placeSheet, options, terminal)));
  }
  const paths = changes.map(({ path }) => path);
  await refuseToOverwriteImage(paths, images);
  await writeOutputs(changes, sources);
  for (const path of paths) terminal.print(path);
}

function refuseSameNames(files: readonly AnimationFile[]): void {
  const names = new Set<string>();
  for (const { path } of files) {
    const name = basename(path).toLowerCase();
    if (names.has(name)) throw Fault.of('steady.sameName', {}, { file: path });
    names.add(name);
  }
}

async function groupBySheet(files: readonly AnimationFile[], texture?: string): Promise<Group[]> {
  const groups: Group[] = [];
  for (const file of files) {
    const { path, animation } = file;
    refuseAmbiguous(animation, path);
    const sheet = await lookUpSheet(path, animation.texturePath);
    if (sheet.status === 'unreadable') throw new Fault({ cause: sheet.cause, file: sheet.path });
    const image = sheet.status === 'found' ? sheet.path : texture && (await canonicalPath(texture));
    if (!image) throw Fault.of('fault.noSheet', {}, { file: path });

    const group = groups.find((each) => each.image === image && each.key === animation.colorKey);
    if (group) group.files.push(file);
    else groups.push({ image, key: animation.colorKey, files: [file] });
  }
  return groups;
}

async function changesOf(
  group: Group,
  placeSheet: () => Promise<string>,
  options: Options,
  terminal: Terminal,
): Promise<FileChange[]> {
  const { image, key, files } = group;
  const animations = files.map(({ animation }) => animation);
  const clips = animations.map(({ keyframes }) => keyframes);
  const { placements, obstacles, baked } = await steadyOnImage({ image, key, clips, anchor: options.anchor });
  for (const obstacle of obstacles) {
    terminal.tell(
      `${files[obstacle.clip]?.path}: ${terminal.translate(describeObstacle(obstacle, animations))}`,
    );
  }

  const changes: FileChange[] = [];
  const sheet = baked ? await placeSheet() : image;
  if (baked)
    changes.push({
      path: sheet,
      content: baked.png,
      replaces: await replaceable(sheet, options.force),
    });
  for (const [clip, file] of files.entries()) {
    const path = join(options.out, basename(file.path));
    const placed = applyPlacements(file.animation, placements[clip] ?? []);
    // A baked sheet is named from the output folder, so that the folder can be moved as a whole.
    const animation = baked
      ? setTexture(
          setProperties(placed, { colorKey: baked.key }),
          await texturePathFor(path, sheet),
          baked.size,
        )
      : await withSheet(placed, path, sheet);
    changes.push(animationChange(path, animation, await replaceable(path, options.force, file)));
  }
  return changes;
}
