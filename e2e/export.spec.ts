import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { expectAccessible } from './support/access';
import { animationXml, character, squaresSheet } from './support/samples';
import { savedAnimation } from './support/saved';
import { expect, test } from './support/test';

const dialogOf = (editor) => editor.page.getByRole('dialog');
const choose = (editor, name, label) =>
  dialogOf(editor).getByRole('combobox', { name }).selectOption({ label });
const listed = (editor, name) => dialogOf(editor).getByRole('list', { name }).getByRole('listitem');

const MARKED = animationXml({ times: [0.1] }).replace(
  '/>',
  ' PivotX="16" PivotY="30"><Box Name="hit" X="1" Y="2" Width="3" Height="4"/><Event Name="step"/></Keyframe>',
);

test('a GIF has the unsaved edits, and one key exports it again', async ({ files, start }) => {
  files.write(character());
  const editor = await start(['idle.xml']);
  const asGifsicleSees = () =>
    String(execFileSync('gifsicle', ['-I', files.path('out.gif')])).match(/screen \S+|delay \S+/g);
  await editor.enter('Duration', '0.5');
  await editor.press('ControlOrMeta+e');
  await choose(editor, 'Scale', '2×');
  await expect(dialogOf(editor)).toContainText('64 × 64 px');
  await expectAccessible(editor);
  await editor.button('Export…').click();
  await editor.answerFileDialog('Export', files.path('out.gif'));
  await expect(editor.page.getByText('out.gif was exported')).toBeVisible();
  expect(asGifsicleSees()).toEqual(['screen 64x64', 'delay 0.50s', 'delay 0.20s']);

  await editor.enter('Duration', '0.01');
  await editor.press('ControlOrMeta+Shift+e');
  await expect(dialogOf(editor)).toContainText('cannot keep the speed of “Idle”');
  expect(asGifsicleSees()).toEqual(['screen 64x64', 'delay 0.02s', 'delay 0.20s']);
  await editor.press('Escape');
  files.write({ 'out.gif': 'retouched' });
  await editor.press('ControlOrMeta+Shift+e');
  await expect(dialogOf(editor)).toContainText('It was changed after it was exported');
  expect(files.read('out.gif')).toBe('retouched');
  await editor.button('Replace').click();
  await expect.poll(() => files.read('out.gif')).toMatch(/^GIF/);
  await expect(editor.page).toHaveTitle(/^●/);
  expect(files.read('idle.xml')).toBe(character()['idle.xml']);
});

test('frames that are exported again lose their old end, and someone’s own picture stays', async ({
  files,
  start,
}) => {
  files.write({ ...character(), 'walk.xml': animationXml({ times: [0.1, 0.1, 0.1] }) });
  mkdirSync(files.path('out'));
  const editor = await start(['walk.xml']);
  await editor.press('ControlOrMeta+e');
  await dialogOf(editor).getByRole('radio', { name: /^PNG/ }).check();
  await editor.button('Export…').click();
  await editor.answerFileDialog('Choose a Folder', files.path('out'));
  await expect(editor.page.getByText('3 files were exported')).toBeVisible();

  files.write({ 'out/walk_0004.png': 'mine' });
  await editor.press('Delete', 'ControlOrMeta+Shift+e');
  await expect(dialogOf(editor)).toContainText('One extra frame from an earlier export was removed');
  await expect(dialogOf(editor)).toContainText('walk_0004.png is named like a frame');
  expect(readdirSync(files.path('out'))).toEqual(['walk_0001.png', 'walk_0002.png', 'walk_0004.png']);
});

test('the library’s selection lists its losses, and asks before it replaces', async ({ files, start }) => {
  files.write({
    ...character(),
    'broken.xml': '<Animation>',
    'jump.xml': MARKED.replace('Walk', 'Jump'),
    'lost.xml': animationXml({ name: 'Lost', texture: 'TODO' }),
    'out/hero.tres': 'mine',
  });
  const editor = await start(['idle.xml'], { colorScheme: 'light' });
  const rows = editor.panel('library').getByRole('option');
  for (const index of [0, 2, 3]) await rows.nth(index).click({ modifiers: ['ControlOrMeta'] });
  await editor.press('ControlOrMeta+e');
  const leftOut = [/broken.xml cannot be read/, /“lost” has no sheet/];
  await expect(listed(editor, 'What is left out')).toHaveText([...leftOut, /pivots/, /boxes/, /events/]);
  await dialogOf(editor).getByRole('radio', { name: 'Godot 4' }).check();
  await expect(listed(editor, 'What is left out')).toHaveText(leftOut);
  await expectAccessible(editor);
  await editor.button('Export…').click();
  await editor.answerFileDialog('Choose a Folder', files.path('out'));
  await expect(dialogOf(editor)).toContainText('Replace hero.tres?');
  expect(readdirSync(files.path('out'))).toEqual(['hero.tres']);
  await editor.button('Replace').click();
  await expect(editor.page.getByText('2 files were exported')).toBeVisible();
  expect(files.read('out/hero.tres').match(/(?<="name": &")\w+/g)).toEqual(['Idle', 'Jump']);
});

test('a sheet is named so that it goes beside the character, and Export Again keeps the name', async ({
  files,
  start,
}) => {
  files.write({
    'hero.png': squaresSheet(),
    'idle.xml': animationXml({ name: 'Idle', texture: 'hero.png' }),
    'walk.xml': animationXml({ texture: 'hero.png' }),
  });
  const editor = await start(['idle.xml'], { size: [900, 560] });
  const name = editor.field('Sheet name');
  await editor.press('ControlOrMeta+e');
  await expect(editor.button('Export…')).toBeVisible();
  await expect(name).toBeHidden();
  await dialogOf(editor).getByRole('radio', { name: 'Starling XML' }).check();
  await expect(listed(editor, 'Files to write')).toHaveText(['idle-packed.png', 'idle-packed.xml']);
  await dialogOf(editor).getByRole('radio', { name: 'Godot 4' }).check();
  await expect(name).toHaveValue('idle');
  await choose(editor, 'Animations', 'All in hero');
  await expect(name).toHaveValue('hero-packed');
  await expect(editor.button('Export…')).toBeInViewport({ ratio: 1 });
  await expectAccessible(editor);

  await name.fill('a/b');
  await expect(name).toHaveAccessibleDescription(/A file cannot have this name/);
  await expect(editor.button('Export…')).toBeDisabled();
  await name.fill('hero');
  await expect(name).toHaveAccessibleDescription(/hero.png is the sheet of “idle”/);
  await editor.press('Enter');
  await editor.answerFileDialog('Choose a Folder', files.path());
  await expect(name).toHaveAccessibleDescription(/hero.png is in use in that folder/);
  await expect(name).toBeFocused();
  await editor.page.keyboard.type('for godot.png');
  await expect(listed(editor, 'Files to write')).toHaveText(['for godot.png', 'for godot.tres']);
  await editor.press('Enter');
  await editor.answerFileDialog('Choose a Folder', files.path());
  await expect(editor.page.getByText('2 files were exported')).toBeVisible();

  await editor.enter('Duration', '0.5');
  await editor.press('ControlOrMeta+Shift+e');
  await expect.poll(() => files.read('for godot.tres')).toContain('"duration": 5.0');
  expect(readFileSync(files.path('hero.png'))).toEqual(squaresSheet());
  await editor.press('ControlOrMeta+e');
  await choose(editor, 'Animations', 'All in hero');
  await expect(name).toHaveValue('for godot.png');
});

test('a folder’s table comes back unchanged, and a cancelled export leaves nothing', async ({
  files,
  start,
}) => {
  files.write({ ...character(), 'walk.xml': animationXml({ times: Array(1000).fill(0.1) }) });
  mkdirSync(files.path('out'));
  const editor = await start(['walk.xml']);
  await editor.command('Export Folder to CSV…');
  await editor.button('Export…').click();
  await editor.answerFileDialog('Export', files.path('out/times'));
  await expect(editor.page.getByText('times.csv was exported')).toBeVisible();
  await editor.drop(files.path('out/times.csv'));
  await expect(dialogOf(editor)).toContainText('2 animations stay as they are');
  await editor.press('Escape', 'ControlOrMeta+e');

  await choose(editor, 'Scale', '16×');
  await editor.button('Export…').click();
  await editor.answerFileDialog('Export', files.path('out/walk.gif'));
  const jobProcesses = () =>
    editor.inMain(({ app }) => app.getAppMetrics().filter(({ name }) => name === 'Keyreel job').length);
  await expect.poll(jobProcesses).toBe(1);
  await editor.page.getByRole('status').getByRole('button', { name: 'Cancel' }).click();
  await expect(editor.page.getByRole('progressbar')).toBeHidden();
  await expect.poll(jobProcesses).toBe(0);
  expect(readdirSync(files.path('out'))).toEqual(['times.csv']);
});

test('keyframes go to and from a spreadsheet by the clipboard', async ({ files, start }) => {
  files.write({ ...character(), 'walk.xml': MARKED });
  const editor = await start(['walk.xml']);
  const paste = async (text) => {
    await editor.inMain(({ clipboard }, rows) => clipboard.writeText(rows), text);
    await editor.press('ControlOrMeta+v');
  };
  const rows = 'OffsetX\tOffsetY\tSizeX\tSizeY\tTime\tPivotX\tPivotY\n0\t0\t32\t32\t0.1\t16\t30\n';
  await editor.press('ControlOrMeta+c');
  await expect.poll(() => editor.inMain(({ clipboard }) => clipboard.readText())).toBe(rows);

  await paste(rows.replaceAll('\n', '\r\n'));
  await expect(editor.page.getByRole('heading', { name: 'Keyframe 2' })).toBeVisible();
  await paste('64\t0\t32\t32\t100ms\r\n');
  await expect(editor.page.getByRole('alert')).toContainText('Row 1, column Time');
  await paste('X\tY\tW\tH\tTime (ms)\tNotes\r\n64\t0\t32\t32\t250\tslow\r\n');
  await expect(editor.page.getByText('The column Notes was not pasted.')).toBeVisible();
  await expect(editor.page.getByRole('heading', { name: 'Keyframe 3' })).toBeVisible();
  const marks = { pivot: { x: 16, y: 30 }, boxes: [{ name: 'hit', height: 4 }], events: [{ name: 'step' }] };
  expect((await savedAnimation(editor, files)).keyframes).toMatchObject([
    marks,
    marks,
    { x: 64, time: 0.25 },
  ]);
});
