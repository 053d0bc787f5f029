import type { Command } from 'commander';
import { example } from './options';

/** A right call opens a window and never comes here. This gives `play` its help, and refuses a wrong call. */
export function addPlayMode(program: Command): void {
  const play: Command = program
    .command('play')
    .description('open the play-test alone, to drive a character with the keyboard or a gamepad')
    .argument('<path>', 'a character’s folder, or one of its animations')
    .addHelpText('after', example('play characters/knight'))
    .action(() => play.error('error: give play one file or folder, and nothing else'));
}
