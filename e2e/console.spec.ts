import { reachableBytes } from './support/heap';
import { animationXml, anyOf, character, COLORS, squaresSheet } from './support/samples';
import { expect, test } from './support/test';

const drawer = (editor) => editor.page.getByRole('region', { name: 'Debug Console' });
const reading = (editor, name) => drawer(editor).locator(`dt:text-is("${name}") + dd`);

async function expectNothingHeld(editor, listeners) {
  await expect(reading(editor, 'Sheets')).toHaveText('0');
  await expect(reading(editor, 'Watchers')).toHaveText('0');
  await expect(reading(editor, 'Listeners')).toHaveText(listeners);
}

test('it is off by default; a command shows the log, the keys and what is held', async ({ files, start }) => {
  files.write(character());
  const editor = await start(['walk.xml']);
  await editor.whereIs('sheet', COLORS[0]);
  await expect(drawer(editor)).toBeHidden();
  expect(editor.terminal).not.toContain('walk.xml');

  await editor.press('F12', 'ControlOrMeta+d');
  await expect(drawer(editor).getByRole('log')).toContainText(/loadDocuments .*walk\.xml.*command duplicate/);
  await expect.poll(() => editor.terminal).toMatch(/loadDocuments .*walk\.xml[^]*command duplicate/);
  await expect(reading(editor, 'Sheets')).toHaveText('1');
  await expect(reading(editor, 'Watchers')).toHaveText('1');
  await editor.page.keyboard.down('j');
  await expect(reading(editor, 'Keys')).toHaveText('KeyJ: Press');
});

test('--debug reports no leaks at the exit, and the tabs still come back', async ({ files, start }) => {
  files.write(character());
  const editor = await start(['walk.xml', '--debug']);
  await expect(drawer(editor)).toBeVisible();
  await editor.whereIs('preview', anyOf(COLORS));
  await editor.quit();
  await expect.poll(() => editor.terminal).toContain('No leaks.');
  await expect((await start()).page.getByRole('tab')).toHaveText(['walk.xml']);
});

test('a sheet that is never let go is reported at the exit, with where it was taken', async ({ start }) => {
  const editor = await start(['--debug']);
  await editor.page.evaluate(function forgetToLetGo() {
    const root = document.getElementById('root');
    let fiber = root[Object.keys(root).find((key) => key.startsWith('__reactContainer'))].stateNode.current;
    while (!fiber.memoizedProps?.value?.ledger) fiber = fiber.child;
    fiber.memoizedProps.value.ledger.track('sheet', '|forgotten.png', () => undefined);
  });
  await editor.quit();
  await expect.poll(() => editor.terminal).toMatch(/leak: sheet \|forgotten\.png\n[^]*at forgetToLetGo/);
});

test('300 documents opened, played and closed leave nothing held, and memory flat', async ({
  files,
  start,
}) => {
  test.setTimeout(300_000);
  const [rounds, aRound] = [12, 25];
  const editor = await start(['--debug']);
  await expect(reading(editor, 'Listeners')).toHaveText(/\d/);
  await editor.settle();
  const listeners = await reading(editor, 'Listeners').textContent();
  const session = await editor.page.context().newCDPSession(editor.page);
  const measure = async () => {
    // Without the drawer, whose log is still filling.
    await editor.press('F12');
    await expect(drawer(editor)).toBeHidden();
    await editor.settle();
    await session.send('HeapProfiler.collectGarbage');
    const heap = await reachableBytes(session);
    const counters = await session.send('Memory.getDOMCounters');
    await editor.press('F12');
    return { heap, ...counters };
  };

  let warm;
  for (let round = 1; round <= rounds; round++) {
    const names = Array.from({ length: aRound }, (_, index) => `${round}/${index}.xml`);
    files.write({ [`${round}/sheet.png`]: squaresSheet() });
    for (const name of names) files.write({ [name]: animationXml({ name, times: Array(200).fill(0.02) }) });
    await editor.drop(...names.map(files.path));
    await expect(reading(editor, 'Sheets')).toHaveText('1');
    for (let left = aRound; left > 0; left--) {
      await editor.page.waitForFunction(
        (count) => document.querySelectorAll('[role=tab]').length === count,
        left,
      );
      await editor.press('ControlOrMeta+w');
    }
    await editor.command('Close Folder');
    await expectNothingHeld(editor, listeners);
    // By now whatever is made once, on first use, has been made.
    if (round === 3) warm = await measure();
  }

  const last = await measure();
  // The log, on its way to its limit, takes some 30 kB. Keeping the closed documents would take megabytes.
  expect(last.heap - warm.heap).toBeLessThan(100_000);
  expect(last.jsEventListeners).toBeLessThanOrEqual(warm.jsEventListeners + 5);
  expect(last.nodes).toBeLessThan(warm.nodes * 1.1);
});
