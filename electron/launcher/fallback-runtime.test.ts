import { execFile, execFileSync, spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { scratch } from '../cli/console.fixture';
import { FALLBACK_VERSION, HAS_FALLBACK } from './fallback-runtime';

const canFetch = HAS_FALLBACK && !spawnSync('micromamba', ['--version']).error;

const FETCH = `
  const { fetchFallback } = await import(${JSON.stringify(new URL('fallback-runtime.ts', import.meta.url))});
  fetchFallback(process.argv[1]);`;

test.runIf(canFetch)(
  'two processes that fetch the runtime at once both get it, whole, in place of a broken one',
  { timeout: 240_000 },
  async () => {
    const path = scratch({ 'runtime/version': 'left without its executable' });
    const args = ['--import=tsx', '--input-type=module', '--eval', FETCH, path('runtime')];
    await Promise.all([1, 2].map(() => promisify(execFile)(process.execPath, args)));

    expect(readdirSync(path())).toEqual(['runtime']);
    const env = { ELECTRON_RUN_AS_NODE: '1' };
    const version = execFileSync(path('runtime/electron'), ['-p', 'process.versions.electron'], { env });
    expect(String(version).trim()).toBe(FALLBACK_VERSION);
  },
);
