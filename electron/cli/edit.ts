import { dirname } from 'node:path';
import { Option, type Command } from 'commander';
import { fittedTo, inSpelling } from '#shared/animation/convert';
import { allIds, pingPong, reverse, setProperties, setTexture } from '#shared/animation/edits';
import { spellingIn } from '#shared/animation/game-engine';
import { DIALECTS, type Animation, type Dialect } from '#shared/animation/model';
import { refuseAmbiguous } from '#shared/animation/problems/ambiguity';
import { restateLoop } from '#shared/animation/restate';
import { foundSheet } from '#shared/animation/sheet-lookup';
import { scaleTime, setRate } from '#shared/animation/timing';
import { Fault } from '#shared/basics/fault';
import type { LoadedFile } from '#shared/project/project';
import { knownEngine, spelledFor } from '#shared/project/survey';
import { animationChange, withoutCharacterFiles } from '../files/animations';
import { about, isFolder, statOf } from '../files/disk';
import { Games } from '../files/game/games';
import { warnOfMisfits } from './misfits';
import { example, positiveNumber } from './options';
import { NOTHING_PLACED, replaceable, writeOutputs } from './outputs';
import type { Terminal } from './terminal';

interface Options {
  name?: string;
  loop?: 'true' | 'false';
  texture?: string;
  dialect?: Dialect;
  fps?: number;
  scaleTime?: number;
  reverse?: boolean;
  pingPong?: boolean;
  out?: string;
  force?: boolean;
}

export function addEditMode(program: Command, terminal: Terminal): void {
  program
    .command('edit')
    .description('change animations, and keep everything else in their files as it is')
    .argument('<files...>', 'animation files')
    .option('--name <name>', 'set the name')
    .addOption(new Option('--loop <flag>', 'set whether it loops').choices(['true', 'false']))
    .option('--texture <path>', 'set the sheet')
    .addOption(
      new Option('--dialect <dialect>', 'convert to this dialect, and keep the real durations').choices(
        DIALECTS,
      ),
    )
    .option('--fps <n>', 'give every keyframe the same time', positiveNumber)
    .option('--scale-time <factor>', 'multiply every time', positiveNumber)
    .option('--reverse', 'reverse the keyframes')
    .option('--ping-pong', 'turn 1 2 3 4 into 1 2 3 4 3 2')
    .option('--out <file>', 'write to this file, and do not change the input')
    .option('--force', 'let --out replace a file')
    .addHelpText('after', example('edit walk.xml run.xml --fps 12 --loop true'))
    .action(async (paths: string[], options: Options, command: Command) => {
      if (options.out !== undefined && paths.length > 1) command.error('error: --out takes one input file');

      const { out, force } = options;
      if (out && !(await isFolder(dirname(out)))) throw Fault.of('fault.notFound', {}, { file: out });
      const games = new Games();
      const changes = [];
      for (const path of withoutCharacterFiles(paths)) {
        const file = await games.load(path);
        const animation = await about(path, () => edit(games, file, options));
        if (out) changes.push(animationChange(out, animation, await replaceable(out, force, file)));
        else if (animation !== file.animation)
          changes.push(animationChange(path, animation, [file.revision]));
      }
      await writeOutputs(changes, paths, NOTHING_PLACED);
      await warnOfMisfits(
        changes.map(({ path }) => path),
        terminal,
      );
    });
}

async function edit(
  games: Games,
  { path, animation: original, sheet }: LoadedFile,
  options: Options,
): Promise<Animation> {
  const { name = original.name, loop = String(original.loop), out = path } = options;
  const ids = allIds(original);
  let animation = setProperties(original, { name, loop: loop === 'true' });
  if (options.loop) animation = restateLoop(animation);
  if (options.fps) animation = setRate(animation, ids, options.fps);
  if (options.fps || options.scaleTime || options.dialect) refuseAmbiguous(animation, path);
  if (options.scaleTime) animation = scaleTime(animation, ids, options.scaleTime);
  if (options.reverse) animation = reverse(animation, ids);
  if (options.pingPong) animation = pingPong(animation, ids);

  const game = await games.around(dirname(out));
  const isEdited = animation !== original || options.texture !== undefined;
  if (!options.dialect && out !== path && isEdited && game.kind === 'game')
    animation = spelledFor(game, animation, foundSheet({ sheet }));
  if (options.dialect) {
    const engine = knownEngine(game);
    animation = inSpelling(animation, spellingIn(engine, options.dialect), foundSheet({ sheet }));
    // Its game may need more than the spelling: a path from where it looks, and the sheet's size.
    if (engine?.dialect === options.dialect) animation = fittedTo(engine, animation, foundSheet({ sheet }));
  }
  if (options.texture !== undefined)
    return nameSheet(games, await games.carried(animation, path, out), out, options.texture);
  // With no edit the copy is byte for byte. Otherwise it is a Save As, and keeps pointing at its sheet.
  if (animation === original) return animation;
  return games.carried(animation, path, out);
}

/** The path is written as typed, unless it leads to an image only from the current folder, or not for the game. */
async function nameSheet(
  games: Games,
  animation: Animation,
  file: string,
  texture: string,
): Promise<Animation> {
  const sheet = await games.sheetOf(file, texture);
  if (sheet.status === 'found') return setTexture(animation, sheet.pathForGame ?? texture, sheet);
  const isHere = sheet.status === 'missing' && (await statOf(texture))?.isFile();
  return isHere ? games.withSheet(animation, file, texture) : setTexture(animation, texture);
}
