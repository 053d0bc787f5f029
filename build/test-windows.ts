// `npm run test:windows [-- VITEST_ARGUMENTS]` runs the console modes on Windows' own Node, under Wine.
import { buildApp, runTool } from './shell';
import { ensurePackages, TO_TEST_WINDOWS } from './system-packages';

if (process.platform !== 'linux' || process.arch !== 'x64') {
  console.error('These tests need Linux x64. On Windows itself, run npm test.');
  process.exit(1);
}
ensurePackages(TO_TEST_WINDOWS);
buildApp();
runTool('vitest', ['run', '--config', 'e2e/windows/vitest.config.ts', ...process.argv.slice(2)]);
