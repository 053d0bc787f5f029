import { Option, type Command } from 'commander';
import { setTexture } from '#shared/animation/edits';
import { refuseAmbiguous } from '#shared/animation/problems/ambiguity';
import { foundSheet } from '#shared/animation/sheet-lookup';
import { describeFault, Fault, reportOf } from '#shared/basics/fault';
import { describeDoubt, type Link } from '#shared/sheet/relink/result';
import { Games } from '../files/game/games';
import { listKeptSheets } from '../files/placed/kept-sheets';
import { writeRecords } from '../files/placed/noting';
import { Picture } from '../files/placed/picture';
import { SheetHistory } from '../files/placed/sheet-history';
import { bakeFiles } from '../jobs/bake/bake';
import type { FileToBake } from '../jobs/bake/neighbours';
import { relinkFiles, type RelinkedFile } from '../jobs/relink-files';
import { example } from './options';
import { writeOutputs } from './outputs';
import { groupBySheet, withArtistSheet } from './relink-sheets';
import type { Terminal } from './terminal';

interface Options {
  from?: string;
  to?: string;
  closest?: boolean;
  accept?: boolean;
  force?: boolean;
}

const STATUSES: readonly Link['status'][] = ['unchanged', 'moved', 'redrawn', 'doubtful', 'missing'];

export function addRelinkMode(program: Command, terminal: Terminal): void {
  program
    .command('relink')
    .description('move keyframes to where their art is on a changed sheet')
    .argument('<paths...>', 'animation files, or folders to search for them')
    .option('--from <image>', 'the sheet as it was (default: the copy that Keyreel has kept)')
    .option('--to <image>', 'the sheet as it is now (default: the one that each file names)')
    .option('--closest', 'also move doubtful keyframes, to the most similar art')
    .addOption(
      new Option('--accept', 'move nothing, and accept the keyframes as they are').conflicts([
        'from',
        'closest',
      ]),
    )
    .option('--force', 'treat every keyframe as placed on --from, even if it was relinked before')
    .addHelpText('after', example('relink knight --from knight-old.png --to knight.png'))
    .action(async (paths: string[], options: Options, command: Command) => {
      if (options.from !== undefined && options.to === undefined) command.error('error: --from needs --to');
      if (options.force && options.from === undefined) command.error('error: --force needs --from');
      await relink(paths, options, terminal);
    });
}

async function relink(paths: string[], options: Options, terminal: Terminal): Promise<void> {
  const [games, kept] = [new Games(), await listKeptSheets()];
  const all = await games.loadAll(paths);
  const from = options.from === undefined ? undefined : await Picture.read(options.from, kept);
  const bySheet = await groupBySheet(all, from, options.to, terminal);
  if (bySheet.size === 0)
    throw Fault.of('relink.nothing', {}, { file: options.from ?? options.to ?? paths[0] });
  for (const { path, animation } of [...bySheet.values()].flat()) refuseAmbiguous(animation, path);

  const asRead = new Map(all.map(({ path, animation }) => [path, animation]));
  const outputs: FileToBake[] = [];
  const outcomes = new Map<string, RelinkedFile[]>();
  for (const [image, files] of bySheet) {
    const history = await SheetHistory.of(image);
    // Reading it again says why it cannot be read.
    const present = history.present ?? (await Picture.read(options.to ?? image, []));
    const relinked = await relinkFiles(history, present, files, { ...options, from });
    for (const { file, animation, placed } of relinked) {
      const linked = from ? await withArtistSheet(games, animation, file.path, image) : animation;
      if (linked === asRead.get(file.path)) continue;
      const sized = from ? linked : setTexture(linked, linked.texturePath, foundSheet(file));
      outputs.push({ path: file.path, animation: sized, replaces: [file.revision], placed });
    }
    await from?.keepAsVersionOf(image);
    outcomes.set(image, relinked);
  }

  const { changes, notices } = await bakeFiles(games, outputs);
  await writeOutputs(changes, [], async () => {
    for (const [image, files] of outcomes) {
      const touched = files.filter(({ findings, unsought }) => findings.length + unsought.length > 0);
      for (const error of await writeRecords(await SheetHistory.of(image), touched))
        tellUnrecorded(error, options, terminal);
    }
  });
  const reported = [...outcomes.values()].flat();
  for (const each of reported) report(each, options, terminal);
  for (const { message } of notices) terminal.tell(message);
  if (!from && !options.accept && !reported.some(({ hasRecord }) => hasRecord)) terminal.exitCode = 1;
}

/** The animations are written by now. Only `--accept` has done nothing without the record. */
function tellUnrecorded(error: unknown, { accept }: Options, terminal: Terminal): void {
  if (accept) terminal.fail(error);
  else terminal.tell(`warning: ${describeFault(reportOf(error), terminal.translate)}`);
}

function report(outcome: RelinkedFile, { from, accept }: Options, terminal: Terminal): void {
  const { hasRecord, findings, unsought, placed } = outcome;
  const file = outcome.file.path;
  if (accept) return terminal.print(`${file}: ${unsought.length} accepted`);
  if (!hasRecord && from === undefined)
    return terminal.tell(`${file}: ${terminal.translate('relink.noRecord')}`);

  const statuses = [
    ...findings.map(({ link }) => link.status),
    ...unsought.map(() => 'doubtful'),
    ...placed.slice(findings.length + unsought.length).map(() => 'unchanged'),
  ];
  const counts = STATUSES.map((status) => `${statuses.filter((each) => each === status).length} ${status}`);
  terminal.print(`${file}: ${counts.join(', ')}`);
  for (const { link, keyframe } of findings) {
    const cause = describeDoubt(link, keyframe.number);
    if (cause) terminal.fail(new Fault({ cause, file }));
  }
  if (unsought.length > 0) terminal.fail(Fault.of('relink.notKept', { count: unsought.length }, { file }));
}
