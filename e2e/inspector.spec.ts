import { animationXml, character, COLORS } from './support/samples';
import { savedAnimation, savedTimes } from './support/saved';
import { expect, test } from './support/test';

async function open({ files, start }) {
  files.write(character());
  return start(['idle.xml', 'walk.xml']);
}

test('it edits the whole selection, and shows mixed values as mixed', async ({ files, start }) => {
  const editor = await open({ files, start });
  await editor.press('ControlOrMeta+a');
  await expect(editor.field('X')).toHaveValue('');
  await expect(editor.field('X')).toHaveAttribute('placeholder', 'Mixed');
  for (const [typed, time] of [
    ['1/8', 0.125],
    ['80ms', 0.08],
    ['0,2', 0.2],
  ]) {
    await editor.enter('Duration', typed);
    expect(await savedTimes(editor, files)).toEqual(Array(4).fill(time));
  }
});

test('a wrong entry says why and changes nothing', async ({ files, start }) => {
  const editor = await open({ files, start });
  await editor.enter('Duration', '-3');
  await expect(editor.page.getByRole('alert')).toHaveText('It must be more than 0.');
  await editor.press('Tab');
  await expect(editor.field('Duration')).toHaveValue('0.1');
  await expect(editor.page).toHaveTitle('walk.xml — Keyreel');
});

test('dragging a field’s label scrubs it, as one step', async ({ files, start }) => {
  const editor = await open({ files, start });
  const { x, y } = await editor.page.locator('.scrubber', { hasText: 'W' }).boundingBox();
  await editor.drag({ x: x + 4, y: y + 10 }, { x: x + 45, y: y + 10 });
  await expect(editor.field('Width')).toHaveValue('42');
  await editor.press('ControlOrMeta+z');
  await expect(editor.field('Width')).toHaveValue('32');
});

const INTERRUPTIONS = {
  'clicking another frame': async (editor) => {
    const { middle } = await editor.whereIs('timeline', COLORS[2]);
    await editor.page.mouse.click(middle.x, middle.y);
    await expect(editor.page.getByRole('heading', { name: 'Keyframe 3' })).toBeVisible();
  },
  'switching tab': async (editor) => {
    await editor.tab('idle.xml').click();
    await expect(editor.field('Duration')).toHaveValue('0.2');
    await editor.press('Control+Tab');
  },
  saving: (editor) => editor.press('ControlOrMeta+s'),
};

for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`a value typed before ${name} belongs to the frame it was typed for`, async ({ files, start }) => {
    const editor = await open({ files, start });
    await editor.press('Home');
    await editor.field('Duration').click();
    await editor.page.keyboard.type('0.25');
    await interrupt(editor);
    expect(await savedTimes(editor, files)).toEqual([0.25, 0.1, 0.1, 0.1]);
    await expect(editor.page.getByRole('img', { name: 'Unsaved' })).toHaveCount(0);
  });
}

test('in a text field, Space, Delete and Ctrl+Z edit the text', async ({ files, start }) => {
  const editor = await open({ files, start });
  await editor.press('ControlOrMeta+d');
  await editor.field('Name').click();
  await editor.press('Home', 'Delete');
  await expect(editor.field('Name')).toHaveValue('alk');
  await editor.press('ControlOrMeta+z');
  await expect(editor.field('Name')).toHaveValue('Walk');
  await editor.press('End');
  await editor.page.keyboard.type(' <b>on</b>');
  await editor.page.getByRole('switch', { name: 'Loop' }).click();
  const { name, loop, keyframes } = await savedAnimation(editor, files);
  expect([name, loop, keyframes.length]).toEqual(['Walk <b>on</b>', false, 5]);
});

test('one edit changes one attribute of the file', async ({ files, start }) => {
  const original = `\ufeff<!-- by Kim -->\n${animationXml({ times: ['0.10', '.2f'] })}`.replaceAll(
    '\n',
    '\r\n',
  );
  files.write({ ...character(), 'walk.xml': original });
  const editor = await start(['walk.xml']);
  await editor.enter('Y', '7');
  await editor.save();
  expect(files.read('walk.xml')).toBe(original.replace('OffsetY="0"', 'OffsetY="7"'));
});

test('a value typed over a doubtful one ends the doubt, and a new animation keeps the colour key', async ({
  files,
  start,
}) => {
  const keyed = (times) => animationXml({ times }).replace('Loop', 'ColorKey="#808080" Loop');
  files.write({ ...character(), 'walk.xml': keyed(['100ms']) });
  const editor = await start(['walk.xml']);
  await expect(editor.button('Error 1 problem')).toBeVisible();
  await editor.enter('Duration', '0.1');
  await expect(editor.button('No problems')).toBeVisible();
  await editor.save();
  expect(files.read('walk.xml')).toBe(keyed([0.1]));

  await editor.press('ControlOrMeta+n', 'ControlOrMeta+s');
  await editor.answerFileDialog('Save As', files.path('new.xml'));
  await expect(editor.page).toHaveTitle('new.xml — Keyreel');
  expect(files.read('new.xml')).toContain('ColorKey="#808080"');
});
