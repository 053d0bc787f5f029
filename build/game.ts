// `npm run game [-- [FOLDER] [--build]]` builds the example game, and starts it unless it is only to build.
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { isWithin } from '../shared/basics/paths';
import { buildExampleGame, copyOfPipIn, PIP } from './example-game';
import { buildApp, run } from './shell';
import { ensurePackages, TO_BUILD_GAME } from './system-packages';

const OUT = resolve('.cache/game');

try {
  if (process.platform === 'win32')
    throw new Error('The example game needs Linux. docs/five-minutes.md says what you can do on Windows.');
  const { values, positionals } = parseArgs({
    options: { build: { type: 'boolean' } },
    allowPositionals: true,
  });
  // npm has moved to the project's folder, but a path is meant from where the command was typed.
  const folder = resolve(process.env.INIT_CWD ?? '', positionals[0] ?? copyOfPipIn(OUT));
  // The export stores the character's moves, and those of the example must stay a guess.
  if (isWithin(PIP, folder)) throw new Error('Name a copy of examples/pip, or no folder to get a copy.');

  ensurePackages(TO_BUILD_GAME);
  buildApp();
  const { program, cwd } = buildExampleGame(folder, OUT);
  console.log(`Built ${program}, to be run in ${cwd}`);
  console.log(`To change the character while it runs:\n\n  npm start -- "${folder}"\n`);
  process.chdir(cwd);
  if (!values.build) run(program, []);
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}
