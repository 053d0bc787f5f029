// `npm run screenshot [-- NAME…]` makes the manual's pictures from the real app: all, or those that are named.
import { prepareMachine } from '../build/machine';
import { buildApp, runTool } from '../build/shell';
import { TO_TEST } from '../build/system-packages';
import { writeMessySheet } from './pictures/messy-sheet';

const names = process.argv.slice(2);
// A picture's name is the title of its test, which ends the line that Playwright searches.
const filter = names.length > 0 ? ['--grep', ` (${names.join('|')})$`] : [];

prepareMachine(TO_TEST);
buildApp();
await writeMessySheet();
runTool('playwright', ['test', '--config', 'e2e/pictures/playwright.config.ts', ...filter]);
