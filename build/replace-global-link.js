// `npm install --global GIT_URL` builds a temporary clone, links the installed package to it by mistake, and then
// deletes the clone. This last step of that build puts a real copy in the link's place.
import { execSync } from 'node:child_process';
import { existsSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';

// npm sets this only while it builds a clone. A link made by `npm link` is meant, and stays.
if (process.env._PACOTE_NO_PREPARE_) {
  const installed = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), 'keyreel');
  if (existsSync(installed) && realpathSync(installed) === realpathSync('.')) {
    unlinkSync(installed);
    execSync('npm install --global --install-links --ignore-scripts .', { stdio: 'inherit' });
  }
}
