import { expect, test } from 'vitest';
import { openEditor } from '../app/windowless.fixture';
import { sheetsOf } from './sheet-cache';

test('a sheet counts as a leak, with where it was taken, until it is let go', async () => {
  const { editor } = await openEditor([]);
  const leaks = () => editor.ledger.describeLeaks().join('\n');
  const forgetToLetGo = () => sheetsOf(editor).hold('|forgotten.png');
  const letGo = forgetToLetGo();
  expect(leaks()).toMatch(/leak: sheet \|forgotten\.png\n[^]*at forgetToLetGo/);
  letGo();
  expect(leaks()).not.toContain('forgotten');
});
