// Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import process from 'node:process';

/** @param {string} path */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  // When npm installs Keyreel globally from git, it builds a clone with `global` still set.
  const command = 'npm ci --global=false --include=dev --ignore-scripts --no-audit --loglevel=error';
  const { status } = spawnSync(command, { stdio: 'inherit', shell: true });
  process.exit(status ?? 1);
}
