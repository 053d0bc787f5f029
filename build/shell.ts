import { spawnSync } from 'node:child_process';

/** Runs a program to its end. If it fails, so does this script. */
export function run(program: string, args: readonly string[], env: NodeJS.ProcessEnv = {}): void {
  const { status, error } = spawnSync(program, args, { stdio: 'inherit', env: { ...process.env, ...env } });
  if (error) console.error(error.message);
  if (status !== 0) process.exit(status ?? 1);
}

const TOOLS = {
  'electron-vite': 'electron-vite/bin/electron-vite.js',
  playwright: '@playwright/test/cli.js',
  vitest: 'vitest/vitest.mjs',
};

/** Through Node and not npm's shims, which on Windows would need a shell and its quoting. */
export const runTool = (tool: keyof typeof TOOLS, args: readonly string[], env?: NodeJS.ProcessEnv): void =>
  run(process.execPath, [`node_modules/${TOOLS[tool]}`, ...args], env);

export const buildApp = (): void => runTool('electron-vite', ['build', '--logLevel', 'warn']);
