import { once } from 'node:events';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './support/access';
import { xdotool } from './support/display';
import { APP_FOLDER } from './support/launch';
import { animationXml, character, COLORS, GREY, rgbOfMark } from './support/samples';
import { expect, test } from './support/test';

const withEvents = (xml) => {
  let number = 0;
  return xml.replaceAll('"/>', () => `"><Event Name="beat" Value="${++number}"/></Keyframe>`);
};
const hero = () => ({
  ...character(),
  'attack.xml': withEvents(animationXml({ name: 'Attack', loop: false })),
});

async function openStage(editor) {
  await editor.press('F5');
  await expect(editor.panel('playtest')).toBeFocused();
}
const playing = (editor) => editor.page.locator('.playtest-animation');
const reading = (editor, name) => editor.page.locator(`dt:text-is("${name}") + dd`);
const keysOf = (editor, name) =>
  editor.page.getByRole('list', { name: 'Keys' }).getByRole('listitem').filter({ hasText: name });
const step = (editor, updates) => editor.press(...Array(updates).fill('Period'));
const fight = (editor) => editor.page.getByRole('region', { name: 'Hits and frame data' });
const copyExample = (files, name) =>
  cpSync(join(APP_FOLDER, 'examples', name), files.path(), { recursive: true });

/** The dummy gets its size and place from the player's idle and its pixels. */
async function waitForArt(editor) {
  await expect(playing(editor)).toHaveText(/^Idle/);
  await expect(fight(editor)).toBeVisible();
  // Pip's scarf and Nib's leaf are all that is green.
  await editor.whereIs('playtest', ([red, green]) => green > 150 && green > red + 50);
}

/** The events in the log, oldest first, as `value@update`. */
async function logged(editor) {
  const lines = await editor.page
    .getByRole('log', { name: 'Events' })
    .locator('p')
    .evaluateAll((rows) =>
      rows.map((row) => `${row.querySelector('strong').textContent}@${row.firstChild.textContent}`),
    );
  return lines.reverse();
}

/** Returns a function that gives the numbers which the stage has since drawn past its edges. */
async function watchForCutNumbers({ page }) {
  const cut = await page.evaluateHandle(() => {
    const texts = new Set();
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      const { actualBoundingBoxLeft: left, actualBoundingBoxRight: right } = this.measureText(text);
      const isCut = x - left < 0 || x + right > this.canvas.width;
      if (isCut && this.canvas.closest('[data-panel=playtest]')) texts.add(text);
      fillText.call(this, text, x, y);
    };
    return texts;
  });
  return () => cut.evaluate((texts) => [...texts]);
}

test('F5 drives the character by guessed keys, one update at a time; Escape leaves', async ({
  files,
  start,
}) => {
  files.write(hero());
  const editor = await start(['walk.xml']);
  const cutNumbers = await watchForCutNumbers(editor);
  await openStage(editor);
  await expect(reading(editor, 'FPS')).toHaveText(/^\d+$/);
  await editor.press('p', 'Home');
  await expect(playing(editor)).toHaveText('Idle');
  const atStart = await editor.whereIs('playtest', COLORS[0]);
  await expect(fight(editor)).toHaveCount(0);

  const cap = keysOf(editor, 'Walk').locator('[data-button=ArrowRight]');
  await editor.page.keyboard.down('ArrowRight');
  await step(editor, 1);
  await expect(cap).toHaveAttribute('data-pressed');
  await step(editor, 9);
  await expect(cap).not.toHaveAttribute('data-pressed');
  await expect(cap).toHaveAttribute('data-held');
  await expect(reading(editor, 'Frame')).toHaveText('2 / 4');
  await expect(reading(editor, 'Position')).toHaveText('8, 0');
  expect((await editor.whereIs('playtest', COLORS[1])).x - atStart.x).toBeCloseTo(
    (8 * atStart.width) / 20,
    0,
  );
  await editor.page.keyboard.up('ArrowRight');
  await step(editor, 1);
  await expect(cap).not.toHaveAttribute('data-held');
  await expect(playing(editor)).toHaveText('Idle');

  // The game has no colour key.
  const greyPixels = async () => (await editor.look('playtest')).find(GREY)?.count ?? 0;
  expect(await greyPixels()).toBeGreaterThan(atStart.count);
  await editor.press('g');
  expect(await greyPixels()).toBeLessThan(50);
  await expect(editor.page.getByRole('note')).toContainText('The game has no colour key');
  await editor.button('Got It').click();
  await expect(editor.page.getByRole('note')).toBeHidden();
  await expect(editor.panel('playtest')).toBeFocused();
  expect(await cutNumbers()).toEqual([]);

  await editor.press('Escape');
  await expect(editor.panel('sheet')).toBeVisible();
  await expect(editor.panel('timeline')).toBeFocused();
  expect(['keyreel.json', 'hero.character.xml'].filter((name) => existsSync(files.path(name)))).toEqual([]);
});

test('keys go by position, edit nothing, and do not stick', async ({ files, start, display }) => {
  files.write(hero());
  const editor = await start(['walk.xml']);
  await openStage(editor);
  const session = await editor.page.context().newCDPSession(editor.page);
  for (const key of ['Process', 'ㅇ']) {
    await session.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      key,
      code: 'KeyD',
      windowsVirtualKeyCode: 229,
    });
    await expect(playing(editor)).toHaveText('Walk');
    await session.send('Input.dispatchKeyEvent', { type: 'keyUp', key, code: 'KeyD' });
    await expect(playing(editor)).toHaveText('Idle');
  }

  await editor.pressOnKeyboard('Delete', 'n', 'alt', 'ctrl+d', 'ctrl+w', 'F2', 'x');
  await expect.poll(() => logged(editor)).toHaveLength(4);
  await expect(editor.page).toHaveTitle('walk.xml — Keyreel');
  await expect(editor.page.getByRole('dialog')).toHaveCount(0);

  // The key goes up while another window has the keyboard. Playwright would hide that from the page.
  await session.send('Emulation.setFocusEmulationEnabled', { enabled: false });
  await xdotool(display, 'keydown', 'Left');
  try {
    await expect(playing(editor)).toHaveText('Walk');
    await editor.inMain(({ BaseWindow }) => new BaseWindow({ width: 200, height: 200 }).focus());
    await expect(playing(editor)).toHaveText('Idle');
  } finally {
    await xdotool(display, 'keyup', 'Left');
  }
});

test('a replay loops through a hitch, and follows an unsaved edit', async ({ files, start }) => {
  files.write(hero());
  const editor = await start(['attack.xml']);
  await openStage(editor);
  await editor.press('r', 'p', 'Home', 'x');
  await step(editor, 26);
  await editor.press('r');
  await editor.page.evaluate(async () => {
    for (let hitch = 0; hitch < 3; hitch++) {
      await new Promise(requestAnimationFrame);
      for (const until = performance.now() + 200; performance.now() < until;);
    }
  });
  const pass = ['1@1', '2@7', '3@13', '4@19'];
  await expect.poll(async () => (await logged(editor)).slice(0, 8)).toEqual([...pass, ...pass]);

  await editor.enter('Duration', '0.2');
  await expect.poll(async () => (await logged(editor)).join()).toContain('1@1,2@13,3@19,4@25');
  await expect(editor.page).toHaveTitle(/●/);
});

test('Pip’s combo lands three hits on the dummy, which can be found again', async ({ files, start }) => {
  copyExample(files, 'pip');
  const editor = await start(['attack.xml']);
  await openStage(editor);
  await waitForArt(editor);
  await expect(keysOf(editor, 'attack')).toHaveText(/attack×3$/);
  await editor.press('p', 'Home');
  const TARGET = [0xe2, 0x50, 0x4c];
  const atRest = await editor.whereIs('playtest', TARGET);
  for (const [updates, combo] of [
    [22, '1 Combo 10'],
    [24, '2 Combo 20'],
    [20, '3 Combo 45'],
  ]) {
    await editor.press('x');
    await step(editor, updates);
    await expect(fight(editor)).toContainText(`${combo} damage`);
  }
  await expect(reading(editor, 'Startup')).toHaveText('16');
  expect((await editor.whereIs('playtest', TARGET)).x).toBeGreaterThan(atRest.x);
  await editor.press('p');
  await expect(fight(editor).locator('[data-source=measured]')).toHaveText('+15 on hit');
  await expectAccessible(editor);

  await editor.page.keyboard.down('ArrowLeft');
  const pointer = editor.page.getByRole('button', { name: /dummy is out of view/ });
  await expect(pointer).toBeVisible();
  await editor.page.keyboard.up('ArrowLeft');
  await editor.press('p');
  await pointer.click();
  await expect(pointer).toBeHidden();
  expect(await editor.whereIs('playtest', TARGET)).toEqual(atRest);
});

test('Nib walks a floor in eight directions, keeps facing that way, and hits a copy as the dummy', async ({
  files,
  start,
}) => {
  copyExample(files, 'nib');
  const editor = await start(['idle_down.xml']);
  await openStage(editor);
  await editor.page.getByRole('combobox', { name: 'Dummy' }).selectOption({ label: 'Dummy: hero' });
  await waitForArt(editor);
  await editor.press('F5', 'p', 'Home', 'x');
  await step(editor, 8);
  await expect(fight(editor)).toContainText('1 Combo 10 damage');

  await editor.press('Home');
  const hold = async (keys, updates) => {
    for (const key of keys) await editor.page.keyboard.down(key);
    await step(editor, updates);
    for (const key of keys) await editor.page.keyboard.up(key);
  };
  await hold(['ArrowLeft', 'ArrowDown'], 5);
  await expect(reading(editor, 'Position')).toHaveText(/^-([1-9]), \1$/);
  await hold(['ArrowUp'], 15);
  await step(editor, 1);
  await expect(reading(editor, 'Position')).toHaveText(/, -\d+$/);
  await expect(playing(editor)).toHaveText('IdleUp');
});

test('broken settings and a missing animation are listed; the rest plays and the file stays', async ({
  files,
  start,
}) => {
  files.write({ ...hero(), 'keyreel.json': '{ "version": 1,' });
  const editor = await start(['walk.xml']);
  await openStage(editor);
  await expect(editor.page.getByRole('status').getByText(/keyreel.json: .*not valid JSON/)).toBeVisible();
  await editor.press('x');
  await expect.poll(() => logged(editor)).toHaveLength(4);
  expect(files.read('keyreel.json')).toBe('{ "version": 1,');

  const bindings = [
    { keys: ['KeyE'], trigger: 'held', animation: 'gone.xml' },
    { keys: ['KeyW'], trigger: 'toggled', animation: 'walk.xml' },
  ];
  files.write({ 'keyreel.json': JSON.stringify({ version: 1, playtest: { rest: 'idle.xml', bindings } }) });
  await editor.page.getByRole('button', { name: '1 problem' }).click();
  await expect(editor.page.getByRole('region', { name: 'Problems' })).toContainText(
    'Binding 1 plays “gone.xml”',
  );
  await editor.press('e', 'w');
  await expect(playing(editor)).toHaveText('Walk');

  const move = '<Move Name="kick" Animation="attack.xml"/>';
  files.write({ 'hero.character.xml': `<Character>${move}</Character>` });
  const banner = editor.page.getByRole('status').filter({ hasText: '“kick” can never start' });
  await banner.getByRole('button', { name: 'Edit Moves' }).click();
  await expect(editor.button('Moves').first()).toHaveAttribute('aria-pressed', 'true');
});

test('keyreel play opens the stage alone and offers a sheet; Escape closes it', async ({ files, start }) => {
  files.write({ ...hero(), 'idle.xml': animationXml({ name: 'Idle', texture: 'TODO', times: [1] }) });
  const editor = await start(['play', '']);
  await expect(editor.panel('playtest')).toBeFocused();
  await expect(editor.panel('timeline')).toHaveCount(0);
  await editor.button('Use sheet.png').click();
  await editor.whereIs('playtest', COLORS[0]);
  await editor.press('x');
  await expect.poll(() => logged(editor)).toHaveLength(4);
  const exited = once(editor.process, 'exit');
  await editor.press('Escape').catch(() => undefined);
  expect(await exited).toEqual([0, null]);
});

test('Save, Undo, the palette, F6 and Quit work from the stage and its toolbar', async ({ files, start }) => {
  // S and K are the character's keys too.
  files.write({
    ...hero(),
    'crouch.xml': animationXml({ name: 'Crouch' }),
    'dash.xml': animationXml({ name: 'Dash' }),
  });
  const editor = await start(['walk.xml']);
  await openStage(editor);
  for (const place of [editor.panel('playtest'), editor.button('Moves')]) {
    await editor.enter('Duration', '0.25');
    await place.focus();
    await editor.pressOnKeyboard('ctrl+s');
    await expect.poll(() => files.read('walk.xml')).toContain('Time="0.25"');
    await editor.press('ControlOrMeta+z');
    await expect(editor.field('Duration')).toHaveValue('0.1');
    await editor.save();
    await editor.command('Dark Theme');
    await expect(place).toBeFocused();
    await editor.press('F6');
    await expect(editor.panel('preview')).toBeFocused();
  }
  await editor.quit();
});

test('the stage draws each box in the colour of its name', async ({ files, start }) => {
  const boxes = ['hit', 'hurt'].map(
    (name, at) => `<Box Name="${name}" X="${16 * at}" Y="8" Width="12" Height="12"/>`,
  );
  files.write({
    ...hero(),
    'idle.xml': animationXml({ name: 'Idle', times: [1] }).replace('/>', `>${boxes.join('')}</Keyframe>`),
  });
  const editor = await start(['idle.xml']);
  await openStage(editor);
  await editor.page.getByRole('combobox', { name: 'Dummy' }).selectOption({ label: 'No dummy' });
  await editor.press('F5', 'b');
  const leftOf = async (name) => (await editor.whereIs('playtest', rgbOfMark(name))).x;
  expect(await leftOf('hit')).toBeLessThan(await leftOf('hurt'));
});
