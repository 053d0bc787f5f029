// `npm run bench [-- GROUP…]`. docs/performance.md describes the rows.
import { copyFileSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { cpus, tmpdir, totalmem } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { prepareMachine } from '../../build/machine';
import { buildApp, run } from '../../build/shell';
import { TO_TEST } from '../../build/system-packages';
import { startDisplay } from '../support/display';
import { editing } from './editing';
import { openingFolders } from './folders';
import { playingInCpp, savingToGame } from './in-game';
import { launching } from './launching';
import { printHeader, sized } from './measure';
import { windowsOn } from './windows';

const runtime = prepareMachine([...TO_TEST, 'python3-opencv']);
const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'keyreel-bench-')));
const quietly = { configFile: false, logLevel: 'error' };

async function buildBareWindow() {
  const outDir = join(scratch, 'bare');
  await build({ ...quietly, root: 'e2e/bench/bare', base: './', build: { outDir } });
  copyFileSync('e2e/bench/bare/main.js', join(outDir, 'main.js'));
  writeFileSync(join(outDir, 'package.json'), '{ "name": "bare", "type": "module", "main": "main.js" }');
}

const withoutWindow = (name) => async () => {
  // Inside the project, where the image library can be found.
  const outDir = resolve('.cache/bench');
  const ssr = { noExternal: true, external: ['@napi-rs/image'] };
  await build({ ...quietly, ssr, build: { outDir, ssr: `e2e/bench/${name}.ts` } });
  const args = ['--expose-gc', join(outDir, `${name}.js`), scratch, ...sized([], ['--quick'])];
  run(runtime.executable, args, { ELECTRON_RUN_AS_NODE: '1' });
};

const GROUPS = {
  launching,
  editing,
  folders: openingFolders,
  algorithms: withoutWindow('algorithms'),
  growth: withoutWindow('growth'),
  header: playingInCpp,
  reload: savingToGame,
};

buildApp();
await buildBareWindow();
const display = await startDisplay('-fbdir', scratch);
try {
  console.log(`${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB\n`);
  printHeader();
  const chosen = process.argv.slice(2).filter((arg) => !arg.startsWith('-'));
  for (const name of chosen.length > 0 ? chosen : Object.keys(GROUPS)) {
    await GROUPS[name]({ scratch, display, ...windowsOn(display, scratch) });
  }
} finally {
  display.stop();
  await rm(scratch, { recursive: true, force: true, maxRetries: 10 });
}
