import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { productName } from '../../package.json';

/** Where Electron puts a program's data. The console modes run without it. */
function systemFolder(): string {
  if (process.platform === 'win32') return process.env.APPDATA || join(homedir(), 'AppData', 'Roaming');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return process.env.XDG_CONFIG_HOME || join(homedir(), '.config');
}

/** Keyreel's own folder, outside every project. The window sets the variable for itself and its jobs. */
export const dataFolder = (): string =>
  resolve(process.env.KEYREEL_DATA || join(systemFolder(), productName));
