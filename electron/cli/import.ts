import type { Command } from 'commander';
import { describeFault } from '#shared/basics/fault';
import { warnOfMisfits } from './misfits';
import { example } from './options';
import type { Terminal } from './terminal';

interface Options {
  out: string;
  texture?: string;
  force?: boolean;
  again?: boolean;
}

export function addImportMode(program: Command, terminal: Terminal): void {
  program
    .command('import')
    .description('turn the files of other tools into animations, and list the files written')
    .argument(
      '<files...>',
      'Aseprite, Godot or Unity files, atlases, animated or numbered images, folders of these, or a CSV file',
    )
    .requiredOption('--out <folder>', 'write a NAME.xml for each animation into this folder')
    .option('--texture <image>', 'the sheet for files that do not name one')
    .option('--again', 'update the animations that came from these files, and keep your edits')
    .option('--force', 'replace existing files, and let a CSV file change them')
    .addHelpText('after', example('import knight.aseprite --out characters/knight'))
    .action(async (files: string[], { out, texture, force, again }: Options) => {
      // Loaded here, so that the other modes start without the codecs.
      const { planImport } = await import('../jobs/import');
      const { describeUpdates, writePlan } = await import('./import-plan');
      const plan = await planImport({ files, folder: out, texture, again, keepsExisting: again && !force });
      const doubts = plan.animations.flatMap(
        ({ path, update }) => update?.doubts.map((cause) => ({ file: path, cause })) ?? [],
      );
      for (const { file, cause } of [...plan.warnings, ...doubts]) {
        terminal.tell(`warning: ${describeFault({ file, cause }, terminal.translate)}`);
      }
      const paths = await writePlan(plan, force);
      for (const line of describeUpdates(plan)) terminal.tell(describeFault(line, terminal.translate));
      for (const path of paths) terminal.print(path);
      for (const { message } of plan.notices) terminal.tell(message);
      if (plan.notices.length === 0) await warnOfMisfits(paths, terminal);
    });
}
