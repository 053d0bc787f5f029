import { dirname } from 'node:path';
import type { Command } from 'commander';
import { faultProblem } from '#shared/animation/problems/problem';
import { reportOf } from '#shared/basics/fault';
import { planFixes, type FileProblems } from '#shared/project/check';
import { animationChange } from '../files/animations';
import { isFolder } from '../files/disk';
import { checkFiles, checkSourcesFor } from '../files/game/check';
import { Games } from '../files/game/games';
import { example } from './options';
import { NOTHING_PLACED, writeOutputs } from './outputs';
import { problemJson, problemLine } from './report';
import type { Terminal } from './terminal';

interface Options {
  strict?: boolean;
  fix?: boolean;
  json?: boolean;
}

export function addCheckMode(program: Command, terminal: Terminal): void {
  program
    .command('check')
    .description('list the problems in animations, as file:line: severity: message')
    .argument('<paths...>', 'animation files, or folders to search for them')
    .option('--strict', 'end with exit code 1 on warnings too')
    .option('--fix', 'fix the problems that have one simple fix, and save the files')
    .option('--json', 'print JSON')
    .addHelpText('after', example('check Assets/Animation --strict'))
    .action((paths: string[], options: Options) => check(paths, options, terminal));
}

async function check(paths: string[], options: Options, terminal: Terminal): Promise<void> {
  if (options.fix) {
    await fixFiles(paths, terminal).catch((error: unknown) => {
      terminal.fail(error);
      terminal.tell('No file was fixed.');
    });
  }
  const games = new Games();
  const checked: FileProblems[] = [];
  const files = await games.tryToLoadAll(paths, (path, error) =>
    checked.push({ name: path, path, problems: [faultProblem('unreadable', reportOf(error))] }),
  );
  for (const each of await checkFiles(games, files)) checked.push(each);
  const inSources: FileProblems[] = [];
  for (const path of paths) if (await isFolder(path)) inSources.push(...(await checkSourcesFor(games, path)));

  const problems = [...checked, ...inSources].flatMap(({ path: file = '', problems }) =>
    problems.map((problem) => ({ file, problem })),
  );
  const count = (severity: string) => problems.filter(({ problem }) => problem.severity === severity).length;
  const totals = { files: checked.length, errors: count('error'), warnings: count('warning') };
  if (totals.errors > 0 || (options.strict && totals.warnings > 0)) terminal.exitCode = 1;

  if (options.json) {
    const listed = problems.map(({ file, problem }) => ({ file, ...problemJson(problem, terminal) }));
    terminal.printJson({ ...totals, problems: listed });
    return;
  }
  for (const { file, problem } of problems) terminal.print(problemLine(file, problem, terminal));
  if (problems.some(({ problem }) => problem.code === 'changed-sheet')) terminal.tell({ key: 'relink.hint' });
  terminal.tell(`Files: ${totals.files}, errors: ${totals.errors}, warnings: ${totals.warnings}`);
}

/** Fixes all the files as one change. Those that cannot be read are left for the check to name. */
async function fixFiles(paths: string[], terminal: Terminal): Promise<void> {
  const games = new Games();
  const fixed = [];
  for (const file of await games.tryToLoadAll(paths, () => undefined)) {
    if ('fault' in file) continue;
    const { path } = file;
    const plan = planFixes(file, await games.around(dirname(path)));
    if (plan.count > 0)
      fixed.push({ ...animationChange(path, plan.fixed, [file.revision]), count: plan.count });
  }
  await writeOutputs(fixed, [], NOTHING_PLACED);
  for (const { path, count } of fixed) terminal.tell(`${path}: fixed ${count}`);
}
