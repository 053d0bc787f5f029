import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, expect } from '@playwright/test';
import spawn from 'cross-spawn';
import { EditorWindow } from '../support/editor-window';
import { environmentFor } from '../support/launch';

/** Runs any program to its end. */
export async function run(program, args, options = {}) {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  const ended = once(child, 'close');
  // A late reader lets the pipe fill, which is when a program that exits too soon loses output.
  const out = sleep(options.readAfterMs ?? 0).then(() => text(child.stdout));
  child.stdout.on('readable', () => undefined);
  const [[code], ...texts] = await Promise.all([ended, out, text(child.stderr)]);
  return { code, out: texts[0], err: texts[1] };
}

/** Runs a program that must succeed, and gives its output. */
export async function outputOf(program, args, options = {}) {
  const { code, out, err } = await run(program, args, options);
  if (code !== 0) throw new Error(`${program} ${args.join(' ')} ended with ${code}:\n${out}${err}`);
  return out;
}

/** An installed Keyreel, reached from outside as its user would: by a command, in the scratch folder. */
export class InstalledProgram {
  windows = [];

  /** `user` is `{ uid, gid }`. `windowCommand` is for a system whose `command` is a script, which a kill would end alone. */
  constructor({ files, display }, { command, windowCommand = command, user = undefined }) {
    Object.assign(this, { files, display, command, windowCommand, user });
  }

  optionsFor(display, env = {}) {
    const { files, user } = this;
    if (user) execFileSync('chown', ['-R', `${user.uid}:${user.gid}`, files.home]);
    const home = user && { HOME: files.home };
    return { ...user, cwd: files.path(), env: { ...environmentFor(display, files.home), ...home, ...env } };
  }

  /** With no display. */
  console(args, { env = {}, ...options } = {}) {
    const noDisplay = { env: { DISPLAY: undefined, WAYLAND_DISPLAY: undefined } };
    return run(this.command, args, { ...this.optionsFor(noDisplay, env), ...options });
  }

  /** Playwright's own launcher needs Node's inspector, which a fuse turns off. */
  async open(...args) {
    // Only on Linux does the environment move the settings.
    if (process.platform !== 'linux') args.unshift(`--user-data-dir=${join(this.files.home, 'user')}`);
    const child = spawn(this.windowCommand, ['--remote-debugging-port=0', ...args], {
      ...this.optionsFor(this.display),
      stdio: ['ignore', 'ignore', 'pipe'],
      detached: process.platform !== 'win32',
    });
    const editor = new EditorWindow({ app: { process: () => child } }, this.display);
    this.windows.push(editor);

    const address = await new Promise((resolve, reject) => {
      let said = '';
      child.stderr.on('data', (chunk) => {
        const found = /DevTools listening on (\S+)\s/.exec((said += chunk));
        if (found) resolve(found[1]);
      });
      child.on('error', reject).on('exit', () => reject(new Error(`The editor did not start:\n${said}`)));
    });
    const [context] = (await chromium.connectOverCDP(address)).contexts();
    await expect.poll(() => context.pages().length, { timeout: 60_000 }).toBe(1);
    editor.page = context.pages()[0];
    await editor.page.locator('main').waitFor();
    return editor;
  }

  async stop() {
    for (const window of this.windows) await window.kill();
  }
}
