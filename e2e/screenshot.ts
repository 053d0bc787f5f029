// `npm run screenshot` makes the README's picture from the real app.
import { cpSync, mkdtempSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { prepareMachine } from '../build/machine';
import { buildApp } from '../build/shell';
import { TO_TEST } from '../build/system-packages';
import { startDisplay } from './support/display';
import { EditorWindow } from './support/editor-window';
import { launchApp } from './support/launch';

prepareMachine(TO_TEST);
buildApp();
const home = realpathSync(mkdtempSync(join(tmpdir(), 'keyreel-')));
cpSync('examples/pip', join(home, 'pip'), { recursive: true });
const tabs = ['idle', 'walk', 'attack'].map((name) => join(home, 'pip', `${name}.xml`));

const display = await startDisplay();
try {
  const options = { size: [1320, 860] };
  const editor = new EditorWindow(await launchApp(display, home, tabs, options), display);
  await editor.page.getByRole('option', { name: /jump.*frames/i }).waitFor();
  await editor.page.getByText('No problems').waitFor();
  await editor.press('Home', '.', '.');
  await editor.settle();
  await editor.page.screenshot({ path: 'docs/screenshot.png' });
  await editor.kill();
} finally {
  display.stop();
  await rm(home, { recursive: true, force: true, maxRetries: 10 });
}
