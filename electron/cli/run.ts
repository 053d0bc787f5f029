import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { onWarning } from '../files/warnings';
import { expandWildcards } from '../wildcards';
import { addCheckMode } from './check';
import { addEditMode } from './edit';
import { addExportMode } from './export';
import { addImportMode } from './import';
import { addInfoMode } from './info';
import { example } from './options';
import { addPlayMode } from './play';
import { addRelinkMode } from './relink';
import { addSliceMode } from './slice';
import { addSteadyMode } from './steady';
import { Terminal } from './terminal';

const WRONG_CALL = 2;

/** In every mode that takes several paths. */
async function expandPathsOf({ registeredArguments, processedArgs }: Command): Promise<void> {
  for (const [index, { variadic }] of registeredArguments.entries())
    if (variadic) processedArgs[index] = await expandWildcards(processedArgs[index] as string[]);
}

/** Runs one console mode and returns its exit code. */
export async function runConsole(args: readonly string[], terminal: Terminal): Promise<number> {
  const program = new Command('keyreel')
    .description('Opens files, folders or images in the editor, or runs a console mode.')
    .usage('[FILE|FOLDER|IMAGE...] [--debug]\n       keyreel MODE [options]')
    .version(version)
    .option('--debug', 'show the debug console in the editor, and stack traces in console modes')
    .on('option:debug', () => (terminal.showsStacks = true))
    .exitOverride()
    .configureOutput({
      writeOut: (text) => terminal.out.write(text),
      writeErr: (text) => terminal.err.write(text),
      // These quote the call, which may hold anything. Only the suggestion starts a line of its own.
      outputError: (text) =>
        text
          .trimEnd()
          .split(/\n(?=\(Did you mean [^\n]*$)/)
          .forEach((line) => terminal.tell(line)),
    })
    .hook('preAction', (_program, mode) => expandPathsOf(mode))
    .showHelpAfterError('Add --help to see how to use it.')
    .addHelpText('after', example('characters/knight\n  keyreel edit *.xml --fps 12'));

  addPlayMode(program, terminal);
  addInfoMode(program, terminal);
  addCheckMode(program, terminal);
  addEditMode(program, terminal);
  addSliceMode(program, terminal);
  addSteadyMode(program, terminal);
  addRelinkMode(program, terminal);
  addImportMode(program, terminal);
  addExportMode(program, terminal);

  const stopListening = onWarning((message) => terminal.warn(message));
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_CALL;
    terminal.fail(error);
  } finally {
    stopListening();
  }
  return terminal.exitCode;
}

/** Runs on the process's own streams, and returns once they have been written out. */
export async function runInTerminal(args: readonly string[]): Promise<number> {
  const streams = [process.stdout, process.stderr] as const;
  // A reader such as `head` may close the pipe early, which is no fault.
  for (const stream of streams) stream.on('error', () => undefined);
  const exitCode = await runConsole(args, new Terminal(...streams));
  await Promise.all(streams.map((stream) => new Promise((flushed) => stream.write('', flushed))));
  return exitCode;
}
