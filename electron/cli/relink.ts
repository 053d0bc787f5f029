import type { Command } from 'commander';
import { refuseAmbiguous } from '#shared/animation/problems/ambiguity';
import { foundSheet } from '#shared/animation/sheet-lookup';
import { Fault } from '#shared/basics/fault';
import { groupBy } from '#shared/basics/group-by';
import type { LoadedFile } from '#shared/project/project';
import { findingsOf, planRelink, relinked, type Finding } from '#shared/project/relink';
import { describeDoubt, type Link } from '#shared/sheet/relink/result';
import { animationChange } from '../files/animations';
import { canonicalPath, revisionOf } from '../files/disk';
import { Games } from '../files/game/games';
import { readImageFile } from '../files/images';
import type { FileChange } from '../files/writer/write';
import { relinkImages } from '../jobs/relink';
import { example } from './options';
import { writeOutputs } from './outputs';
import type { Terminal } from './terminal';

interface Options {
  from: string;
  to: string;
}

const STATUSES: readonly Link['status'][] = ['unchanged', 'moved', 'redrawn', 'doubtful', 'missing'];

export function addRelinkMode(program: Command, terminal: Terminal): void {
  program
    .command('relink')
    .description('rewrite animations in place so that their keyframes follow the art to a new sheet')
    .argument('<paths...>', 'files, or folders to walk')
    .requiredOption('--from <image>', 'the sheet as it was')
    .requiredOption('--to <image>', 'the sheet as it is now')
    .addHelpText('after', example('relink knight --from knight-old.png --to knight.png'))
    .action((paths: string[], options: Options) => relink(paths, options, terminal));
}

async function relink(paths: string[], { from, to }: Options, terminal: Terminal): Promise<void> {
  const games = new Games();
  const files = await onSheet(await games.loadAll(paths), { from, to }, terminal);
  if (files.length === 0) throw Fault.of('relink.nothing', {}, { file: from });

  for (const { path, animation } of files) refuseAmbiguous(animation, path);

  const plan = await planRelink(files, (request) => relinkImages({ ...request, from, to }));
  const findings = groupBy(findingsOf(plan), ({ user }) => user);
  const changes: FileChange[] = [];
  for (const file of files) {
    const linked = await games.withSheet(relinked(plan, file, findings.get(file) ?? []), file.path, to);
    if (linked !== file.animation) changes.push(animationChange(file.path, linked, [file.revision]));
  }
  await writeOutputs(changes);
  for (const file of files) report(file.path, findings.get(file) ?? [], terminal);
}

/**
 * Leaves out the files that name some other sheet. One that names the new image counts, as the artist may have
 * saved over the old; so does one that names a copy of the old.
 */
async function onSheet(files: LoadedFile[], { from, to }: Options, terminal: Terminal) {
  const contentOf = async (image: string) => revisionOf((await readImageFile(image)).bytes);
  const oldContent = await contentOf(from);
  const newPath = await canonicalPath(to);
  const isOurs = new Map([[newPath, true]]);
  const kept: LoadedFile[] = [];
  for (const file of files) {
    const sheet = foundSheet(file)?.path;
    if (sheet && !isOurs.has(sheet)) isOurs.set(sheet, (await contentOf(sheet)) === oldContent);
    if (sheet === newPath) terminal.warn({ key: 'relink.namesNew', params: { file: file.path } });
    if (!sheet || isOurs.get(sheet)) kept.push(file);
    else terminal.tell(`${file.path}: ${terminal.translate('relink.otherSheet', { sheet })}`);
  }
  return kept;
}

function report(file: string, findings: readonly Finding[], terminal: Terminal): void {
  const counts = STATUSES.map(
    (status) => `${findings.filter(({ link }) => link.status === status).length} ${status}`,
  );
  terminal.print(`${file}: ${counts.join(', ')}`);
  for (const { link, number } of findings) {
    const cause = describeDoubt(link, number);
    if (cause) terminal.fail(new Fault({ cause, file }));
  }
}
