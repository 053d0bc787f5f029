import { resolve } from 'node:path';
import { electronArguments } from '../electron/arguments';
import { sandboxSwitches } from '../electron/launcher/runtime';
import { prepareMachine } from './machine';
import { buildApp, run } from './shell';
import { TO_RUN } from './system-packages';

const { executable } = prepareMachine(TO_RUN);
buildApp();

// npm has moved to the project's folder, but paths are meant from where the command was typed.
const appFolder = resolve();
process.chdir(process.env.INIT_CWD ?? appFolder);
run(executable, [...sandboxSwitches(), appFolder, ...electronArguments(process.argv.slice(2))], {
  ELECTRON_RUN_AS_NODE: undefined,
});
