import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'electron-builder';
import { builderConfig } from './installers/config';
import { findVcRuntime } from './installers/windows/vc-runtime';
import { wrapForLinux } from './installers/wrap-for-linux';
import { prepareMachine } from './machine';
import { buildApp } from './shell';

const { values: options } = parseArgs({
  options: {
    out: { type: 'string', default: 'dist' },
    // On request, because electron-builder has to download the tools for it.
    appimage: { type: 'boolean', default: false },
    // For the tests, which run `out/` while this packs it.
    'skip-build': { type: 'boolean', default: false },
  },
});

try {
  // Before the long build, which needs it last.
  if (process.platform === 'win32') findVcRuntime();
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}

const runtime = prepareMachine([]);
if (!options['skip-build']) buildApp();

const output = resolve(options.out);
const config = builderConfig(runtime, output, options.appimage);
const installers = await build({ config, publish: 'never' });
if (process.platform === 'linux') installers.push(...wrapForLinux(output));

console.log(installers.join('\n'));
if (!runtime.isOfficial)
  console.error('These hold the fallback runtime: test them, but do not release them.');
