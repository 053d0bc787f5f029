import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { test } from '@playwright/test';

export const SCREEN = { width: 3000, height: 1800 };

/** On Linux, a display and a window manager of one's own, so that no other window takes the focus. */
export async function startDisplay(...switches) {
  if (process.platform !== 'linux') return { env: {}, stop() {} };
  const server = spawn(
    'Xvfb',
    [
      '-displayfd',
      '3',
      '-screen',
      '0',
      `${SCREEN.width}x${SCREEN.height}x24`,
      '-nolisten',
      'tcp',
      '-noreset',
      ...switches,
    ],
    {
      stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
    },
  );
  const [number] = await once(server.stdio[3], 'data');
  const env = { DISPLAY: `:${String(number).trim()}`, WAYLAND_DISPLAY: '', XDG_SESSION_TYPE: 'x11' };
  const manager = spawn('openbox', { env: { ...process.env, ...env }, stdio: 'ignore' });
  while ((await xdotool({ env }, 'get_num_desktops').catch(() => '')) === '') await sleep(50);
  return {
    env,
    stop() {
      manager.kill();
      server.kill();
    },
  };
}

export async function xdotool(display, ...args) {
  if (process.platform !== 'linux') test.skip(true, 'Native windows are worked through X11.');
  const options = { env: { ...process.env, ...display.env }, timeout: 30_000 };
  return (await promisify(execFile)('xdotool', args, options)).stdout.trim();
}

/** Types a path into the real GTK file dialog of this title, as a person would, and accepts it. */
export async function answerFileDialog(
  display,
  title,
  path,
  accept = /^(Save|Export)/.test(title) ? 'alt+s' : 'alt+o',
) {
  const find = (...flags) => xdotool(display, 'search', ...flags, '--onlyvisible', '--name', `^${title}$`);
  const dialog = await find('--sync');
  const isOpen = () =>
    find().then(
      (ids) => ids.includes(dialog),
      () => false,
    );
  // GTK takes a moment to listen and gives no sign of it, so the path is typed until it has been taken.
  for (let attempt = 1; await isOpen(); attempt++) {
    if (attempt > 5) throw new Error(`The dialog "${title}" did not take ${path}`);
    await xdotool(display, 'windowactivate', '--sync', dialog);
    await sleep(300 * attempt);
    await xdotool(display, 'key', 'ctrl+l', 'ctrl+a');
    await xdotool(display, 'type', '--delay', '4', path);
    await sleep(300 * attempt);
    await xdotool(display, 'key', accept);
    for (let waited = 0; waited < 40 && (await isOpen()); waited++) await sleep(100);
  }
}
