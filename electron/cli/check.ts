import { dirname } from 'node:path';
import type { Command } from 'commander';
import { findProblems } from '#shared/animation/problems/find';
import { applyFixes, faultProblem, hasPlainFix, type Problem } from '#shared/animation/problems/problem';
import { reportOf } from '#shared/basics/fault';
import { findNamesakes, stemOf } from '#shared/basics/paths';
import { findBindingProblems } from '#shared/character/problems';
import { animationChange, expandPaths, isOtherXml, listXmlFiles, loadAnimation } from '../files/animations';
import type { AnimationFile } from '../files/animations';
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
  problems: Problem[];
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

  const byFolder = new Map<string, Inputs>();
  for (const input of all) {
    const inputs = byFolder.get(dirname(input.path)) ?? [];
    byFolder.set(dirname(input.path), inputs);
    inputs.push(input);
  }
  const loosePaths = new LoosePaths();
  for (const [folder, inputs] of byFolder) {
    for (const each of await checkFolder(folder, inputs, loosePaths)) checked.push(each);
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

async function checkFolder(folder: string, inputs: Inputs, loosePaths: LoosePaths) {
  const checked: Checked[] = [];
  const loaded: AnimationFile[] = [];
  for (const { path, found } of inputs) {
    try {
      loaded.push(await loadAnimation(path));
    } catch (error) {
      if (found && (await isOtherXml(path))) continue;
      checked.push(unreadable(path, error));
    }
  }

  const { settings, fault } = await loadFolderSettings(folder);
  // A binding may name any file of the folder, and not only those being checked.
  const neighbours = settings.playtest ? await listXmlFiles(folder) : [];
  const problems = fault
    ? [faultProblem('broken-folder-settings', fault)]
    : findBindingProblems(settings.playtest, neighbours);
  if (problems.length > 0) checked.push({ file: folderSettingsPath(folder), problems });
  const namesakes = findNamesakes(loaded.map(({ path, animation }) => ({ path, name: animation.name })));
  for (const { path, animation } of loaded) {
    const sheet = await lookUpSheet(path, animation.texturePath, settings, loosePaths);
    checked.push({ file: path, problems: findProblems(animation, { sheet, namesake: namesakes.get(path) }) });
  }
  return checked;
}

/** Mends all the files as one change. Those that cannot be read are left for the check to name. */
async function mend(inputs: Inputs, terminal: Terminal): Promise<void> {
  const mended = [];
  for (const { path } of inputs) {
    const file = await loadAnimation(path).catch(() => undefined);
    const fixable = file ? findProblems(file.animation, { fileStem: stemOf(path) }).filter(hasPlainFix) : [];
    if (!file || fixable.length === 0) continue;
    mended.push({
      ...animationChange(path, applyFixes(file.animation, fixable), [file.revision]),
      count: fixable.length,
    });
  }
  await writeOutputs(mended);
  for (const { path, count } of mended) terminal.tell(`${path}: fixed ${count}`);
}
