import { existsSync } from 'node:fs';
import { hasWildcard } from '#shared/basics/paths';
import type { WindowCall } from '../arguments';

/** Electron does not report a missing display: it crashes. */
export const lacksDisplay = (args: readonly string[]): boolean =>
  process.platform === 'linux' &&
  !process.env.DISPLAY &&
  !process.env.WAYLAND_DISPLAY &&
  !args.includes('--ozone-platform=headless');

/** If the window should not be opened, says why and returns the exit code. */
export function refuseWindow(call: WindowCall, args: readonly string[]): number | undefined {
  const missing = call.paths.find((path) => !existsSync(path));
  if (missing !== undefined && hasWildcard(missing)) {
    console.error(`No file or folder matches ${JSON.stringify(missing)}.`);
    return 1;
  }
  if (missing !== undefined) {
    console.error(`${JSON.stringify(missing)} is not a file, a folder or a mode. See keyreel --help.`);
    return /[./\\]/.test(missing) ? 1 : 2;
  }
  if (!lacksDisplay(args)) return undefined;
  console.error('The editor needs a display, and there is none. See keyreel --help for the console modes.');
  return 1;
}
