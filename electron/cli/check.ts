import { dirname } from 'node:path';
import type { Command } from 'commander';
import { findProblems } from '#shared/animation/problems/find';
import { applyFixes, faultProblem, hasPlainFix, type Problem } from '#shared/animation/problems/problem';
import { reportOf } from '#shared/fault';
import { findNamesakes, stemOf } from '#shared/folder/names';
import { findBindingProblems } from '#shared/playtest/problems';
import { expandPaths, isOtherXml, listXmlFiles, loadAnimation, saveAnimation } from '../files/animations';
import type { AnimationFile } from '../files/animations';
import { folderSettingsPath, loadFolderSettings } from '../files/folder-settings';
import { lookUpSheet } from '../files/sheets';
import { example } from './options';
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
  const byFolder = new Map<string, Inputs>();
  for (const input of await expandPaths(paths)) {
    const inputs = byFolder.get(dirname(input.path)) ?? [];
    byFolder.set(dirname(input.path), inputs);
    inputs.push(input);
  }
  const checked: Checked[] = [];
  for (const [folder, inputs] of byFolder) {
    for (const each of await checkFolder(folder, inputs, options, terminal)) checked.push(each);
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

async function checkFolder(folder: string, inputs: Inputs, { fix }: Options, terminal: Terminal) {
  const checked: Checked[] = [];
  const loaded: AnimationFile[] = [];
  for (const { path, found } of inputs) {
    try {
      const file = await loadAnimation(path);
      loaded.push(fix ? await mend(file, terminal) : file);
    } catch (error) {
      if (found && (await isOtherXml(path))) continue;
      checked.push({ file: path, problems: [faultProblem('unreadable', reportOf(error))] });
    }
  }

  const { settings, fault } = await loadFolderSettings(folder);
  // A binding may name any file of the folder, and not only those being checked.
  const neighbours = settings.playtest ? await listXmlFiles(folder, { deep: false }) : [];
  const problems = fault
    ? [faultProblem('broken-folder-settings', fault)]
    : findBindingProblems(settings.playtest, neighbours);
  if (problems.length > 0) checked.push({ file: folderSettingsPath(folder), problems });
  const namesakes = findNamesakes(loaded.map(({ path, animation }) => ({ path, name: animation.name })));
  for (const { path, animation } of loaded) {
    const sheet = await lookUpSheet(path, animation.texturePath, settings);
    checked.push({ file: path, problems: findProblems(animation, { sheet, namesake: namesakes.get(path) }) });
  }
  return checked;
}

async function mend(file: AnimationFile, terminal: Terminal): Promise<AnimationFile> {
  const fixable = findProblems(file.animation, { fileStem: stemOf(file.path) }).filter(hasPlainFix);
  if (fixable.length === 0) return file;
  const animation = applyFixes(file.animation, fixable);
  try {
    const revision = await saveAnimation(file.path, animation);
    terminal.tell(`${file.path}: fixed ${fixable.length}`);
    return { ...file, animation, revision };
  } catch (error) {
    terminal.fail(error);
    return file;
  }
}
