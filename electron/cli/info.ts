import { dirname } from 'node:path';
import type { Command } from 'commander';
import { gameDurationOf, heldUpdates } from '#shared/animation/game-rule';
import { durationOf } from '#shared/animation/model';
import { toFloat } from '#shared/animation/values';
import { rectOf } from '#shared/basics/geometry';
import { LIMITS } from '#shared/basics/limits';
import { engineFor } from '#shared/project/survey';
import { isFolder } from '../files/disk';
import { checkFiles } from '../files/game/check';
import { Games } from '../files/game/games';
import { describeProject } from './info-project';
import { example, numberBetween } from './options';
import { problemJson, problemLine } from './report';
import type { Terminal } from './terminal';

interface Options {
  hz?: number;
  json?: boolean;
}

export function addInfoMode(program: Command, terminal: Terminal): void {
  program
    .command('info')
    .description('describe an animation, or the project that a folder belongs to')
    .argument('<path>', 'an animation file, or a folder')
    .option(
      '--hz <n>',
      'also show how long each keyframe lasts in a game with this update rate',
      numberBetween(1, LIMITS.updateRate),
    )
    .option('--json', 'print JSON')
    .addHelpText('after', example('info walk.xml --hz 60 --json'))
    .action(async (path: string, options: Options) =>
      (await isFolder(path)) ? describeProject(path, options, terminal) : info(path, options, terminal),
    );
}

async function info(file: string, { hz, json }: Options, terminal: Terminal): Promise<void> {
  const games = new Games();
  const { animation, sheet } = await games.load(file);
  const { name, loop, texturePath } = animation;
  const engine = engineFor(await games.around(dirname(file)), animation.dialect);
  const checked = await checkFiles(games, [{ path: file, animation, sheet }]);
  const problems = checked.find(({ path }) => path === file)?.problems ?? [];
  const texture = sheet.status === 'found' ? sheet.path : null;
  const duration = toFloat(durationOf(animation.keyframes));
  const gameDuration = hz && toFloat(gameDurationOf(animation.keyframes, hz, engine));
  const keyframes = animation.keyframes.map((keyframe) => ({
    ...rectOf(keyframe),
    time: keyframe.time,
    updates: hz && heldUpdates(keyframe.time, hz, engine),
  }));
  // The figures rest on a guess, so a script must not take them for sound.
  if (problems.some(({ code }) => code === 'ambiguous-value')) terminal.exitCode = 1;

  if (json) {
    const listed = problems.map((problem) => problemJson(problem, terminal));
    terminal.printJson({
      name,
      loop,
      texturePath,
      texture,
      duration,
      gameDuration,
      keyframes,
      problems: listed,
    });
    return;
  }
  terminal.print(`name:      ${name}`);
  terminal.print(`loop:      ${loop}`);
  terminal.print(`sheet:     ${texture ?? `none (TexturePath is "${texturePath}")`}`);
  terminal.print(`duration:  ${duration} s${hz ? ` (${gameDuration} s in the game at ${hz} Hz)` : ''}`);
  terminal.print(`keyframes: ${keyframes.length}`);
  keyframes.forEach(({ x, y, width, height, time, updates }, index) => {
    const held = updates ? `  ${updates} updates` : '';
    terminal.print(`${String(index + 1).padStart(5)}  ${width}x${height} at ${x},${y}  ${time} s${held}`);
  });
  for (const problem of problems) terminal.print(problemLine(file, problem, terminal));
}
