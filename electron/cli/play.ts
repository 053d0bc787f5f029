import { join } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import { LOST_NAME_PROBLEMS, MOVE_PROBLEMS, type ProblemCode } from '#shared/animation/problems/problem';
import { LIMITS } from '#shared/basics/limits';
import { buildRig } from '#shared/character/rig/build-rig';
import { readKeyScript } from '#shared/character/play/key-script';
import { boundKeys } from '#shared/character/model';
import { traceOf, type TraceEntry } from '#shared/character/play/trace';
import { timingOf, type Cast } from '#shared/project/cast';
import { checkFolder } from '#shared/project/check';
import type { Project } from '#shared/project/project';
import { about } from '../files/disk';
import { soundsOf } from '../files/game/event-paths';
import { Games } from '../files/game/games';
import { loadCast } from '../files/game/load-project';
import { readText } from '../files/reading';
import { example, numberBetween } from './options';
import { problemLine } from './report';
import type { Terminal } from './terminal';

interface Options {
  input?: string;
  updates: number;
  json?: boolean;
}

const INPUT_MEGABYTES = 8;

/** With one of these, something is missing from the trace. */
const OF_PLAYING: readonly ProblemCode[] = [
  'unreadable',
  'no-keyframes',
  'bad-binding',
  ...MOVE_PROBLEMS,
  ...LOST_NAME_PROBLEMS,
];

function updateCount(text: string): number {
  const count = numberBetween(0, LIMITS.playedUpdates)(text);
  if (!Number.isInteger(count)) throw new InvalidArgumentError('Give a whole number.');
  return count;
}

/** A call with a path alone opens a window, and never comes here. */
export function addPlayMode(program: Command, terminal: Terminal): void {
  program
    .command('play')
    .description('open a character in the play-test; with --updates, print what it does, with no window')
    .argument('<path>', 'a character’s folder, or one of its animations')
    .requiredOption('--updates <n>', 'play this many updates with no window', updateCount)
    .option('--input <file>', 'a file of key presses, with lines such as "5 down KeyX"')
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      example(
        'play characters/knight\n  keyreel play characters/knight --input keys.txt --updates 120 --json',
      ),
    )
    .action((path: string, options: Options) => play(path, options, terminal));
}

async function play(path: string, { input, updates, json }: Options, terminal: Terminal): Promise<void> {
  const { project, cast } = await loadCast(path);
  const readKeys = async (file: string) =>
    readKeyScript(await readText(file, INPUT_MEGABYTES), boundKeys(cast.character));
  const keys = input === undefined ? new Map() : await about(input, () => readKeys(input));
  await warnOfProblems(project, cast, terminal);
  const timing = timingOf(project, cast);
  const trace = traceOf({ rig: buildRig(cast, timing), rate: timing.rate }, keys, updates);
  if (json) terminal.printJson({ rate: timing.rate, updates: trace });
  else trace.forEach((entry, update) => terminal.print(describe(entry, update)));
}

async function warnOfProblems(project: Project, cast: Cast, terminal: Terminal): Promise<void> {
  const { folder, members } = cast;
  const failed = [...(folder?.entries.values() ?? [])].filter((entry) => 'fault' in entry);
  const checked = checkFolder({
    folder: folder?.path,
    listing: folder,
    animations: [...members.values()],
    failed,
    casts: [cast],
    project,
    soundOf: await soundsOf(new Games(project.surveys), [...members.values()]),
  });
  for (const { name, problems } of checked) {
    for (const problem of problems.filter(({ code }) => OF_PLAYING.includes(code)))
      terminal.tell(
        problemLine(join(folder?.path ?? '', name), { ...problem, severity: 'warning' }, terminal),
      );
  }
}

const describe = ({ animation, frame, x, y, mirrored, events }: TraceEntry, update: number): string =>
  [
    update,
    animation,
    frame,
    `${x},${y}`,
    ...(mirrored ? ['mirrored'] : []),
    ...events.map(({ name, value }) => (value ? `${name}=${value}` : name)),
  ].join('  ');
