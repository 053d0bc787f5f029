import { dirname } from 'node:path';
import type { Command } from 'commander';
import { faultProblem, type Problem } from '#shared/animation/problems/problem';
import { reportOf } from '#shared/basics/fault';
import { groupBy } from '#shared/basics/group-by';
import { checkFolder, planFixes } from '#shared/project/check';
import type { FailedFile, ProjectAnimation } from '#shared/project/project';
import { animationChange, expandPaths, isOtherXml, listXmlFiles, loadAnimation } from '../files/animations';
import { folderSettingsPath, loadFolderSettings } from '../files/folder-settings';
import { LoosePaths } from '../files/loose-paths';
import { lookUpSheet } from '../files/sheets';
import { example } from './options';
import { writeOutputs } from './outputs';
import { problemJson, problemLine } from './report';
import type { Terminal } from './terminal';

interface Options {
  strict?: boolean;
  fix?: boolean;
  json?: boolean;
}

type Inputs = Awaited<ReturnType<typeof expandPaths>>;

interface Checked {
  file: string;
  problems: readonly Problem[];
}

export function addCheckMode(program: Command, terminal: Terminal): void {
  program
    .command('check')
    .description('list problems as file:line: severity: message')
    .argument('<paths...>', 'files, or folders to walk')
    .option('--strict', 'fail on warnings too')
    .option('--fix', 'mend in place what has one plain mend')
    .option('--json', 'print JSON')
    .addHelpText('after', example('check Assets/Animation --strict'))
    .action((paths: string[], options: Options) => check(paths, options, terminal));
}

async function check(paths: string[], options: Options, terminal: Terminal): Promise<void> {
  const checked: Checked[] = [];
  const all = await expandPaths(paths, (folder, error) => checked.push(unreadable(folder, error)));
  if (options.fix) {
    await mend(all, terminal).catch((error: unknown) => {
      terminal.fail(error);
      terminal.tell('No file was fixed.');
    });
  }

  const loosePaths = new LoosePaths();
  for (const [folder, inputs] of groupBy(all, ({ path }) => dirname(path))) {
    for (const each of await checkInputs(folder, inputs, loosePaths)) checked.push(each);
  }

  const problems = checked.flatMap(({ file, problems }) => problems.map((problem) => ({ file, problem })));
  const count = (severity: string) => problems.filter(({ problem }) => problem.severity === severity).length;
  const totals = { files: checked.length, errors: count('error'), warnings: count('warning') };
  if (totals.errors > 0 || (options.strict && totals.warnings > 0)) terminal.exitCode = 1;

  if (options.json) {
    const listed = problems.map(({ file, problem }) => ({ file, ...problemJson(problem, terminal) }));
    terminal.printJson({ ...totals, problems: listed });
    return;
  }
  for (const { file, problem } of problems) terminal.print(problemLine(file, problem, terminal));
  terminal.tell(`Files: ${totals.files}, errors: ${totals.errors}, warnings: ${totals.warnings}`);
}

const unreadable = (file: string, error: unknown): Checked => ({
  file,
  problems: [faultProblem('unreadable', reportOf(error))],
});

async function checkInputs(folder: string, inputs: Inputs, loosePaths: LoosePaths): Promise<Checked[]> {
  const { settings, fault: settingsFault } = await loadFolderSettings(folder);
  const animations: ProjectAnimation[] = [];
  const failed: FailedFile[] = [];
  for (const { path, found } of inputs) {
    try {
      const { animation } = await loadAnimation(path);
      const sheet = await lookUpSheet(path, animation.texturePath, settings, loosePaths);
      animations.push({ path, animation, sheet });
    } catch (error) {
      failed.push({ path, fault: reportOf(error), isOtherXml: found && (await isOtherXml(path)) });
    }
  }
  const files = settings.playtest ? await listXmlFiles(folder) : [];
  return checkFolder({ animations, failed, listing: { files, settings, settingsFault } }).map(
    ({ path = folderSettingsPath(folder), problems }) => ({ file: path, problems }),
  );
}

/** Mends all the files as one change. Those that cannot be read are left for the check to name. */
async function mend(inputs: Inputs, terminal: Terminal): Promise<void> {
  const mended = [];
  for (const { path } of inputs) {
    const file = await loadAnimation(path).catch(() => undefined);
    if (!file) continue;
    const plan = planFixes(file);
    if (plan.count > 0)
      mended.push({ ...animationChange(path, plan.mended, [file.revision]), count: plan.count });
  }
  await writeOutputs(mended);
  for (const { path, count } of mended) terminal.tell(`${path}: fixed ${count}`);
}
