import { sandboxSwitches } from '../electron/launcher/runtime';
import { prepareMachine } from './machine';
import { runTool } from './shell';
import { TO_RUN } from './system-packages';

const { executable } = prepareMachine(TO_RUN);
runTool('electron-vite', ['dev', '--watch', '--', ...sandboxSwitches(), ...process.argv.slice(2)], {
  ELECTRON_EXEC_PATH: executable,
});
