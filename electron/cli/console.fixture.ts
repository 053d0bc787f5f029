import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { runConsole } from './run';
import { Terminal } from './terminal';

/** Runs a console mode in this process. */
export async function keyreel(...args) {
  const text = { out: '', err: '' };
  const stream = (name) => ({ write: (chunk) => Boolean((text[name] += chunk)) });
  const code = await runConsole(args, new Terminal(stream('out'), stream('err')));
  return { code, ...text, json: () => JSON.parse(text.out) };
}

/** The codes of what `check` finds. */
export const problemsIn = async (folder) =>
  (await keyreel('check', folder, '--json')).json().problems.map(({ code }) => code);

/** A folder with these files that is removed after the test. Returns a function from name to path. */
export function scratch(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'keyreel-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name = '') => join(folder, name);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  }
  return path;
}
