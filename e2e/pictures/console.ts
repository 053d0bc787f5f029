import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { APP_FOLDER } from '../support/launch';

/** Runs a console mode, and gives what it prints. */
export const keyreel = (...args) =>
  execFileSync(process.execPath, [join(APP_FOLDER, 'out/main/main.js'), ...args], {
    encoding: 'utf8',
    stdio: 'pipe',
  });
