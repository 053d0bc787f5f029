import { readdirSync } from 'node:fs';
import { png, shown } from '../electron/jobs/pictures.fixture';
import { expectAccessible } from './support/access';
import { animationXml, character, COLORS, squaresSheet } from './support/samples';
import { savedTimes } from './support/saved';
import { expect, test } from './support/test';

const dialogOf = (editor) => editor.page.getByRole('dialog');
const libraryRows = (editor) => editor.panel('library').getByRole('option');

const asepriteJson = (image) =>
  JSON.stringify({
    frames: [0, 1, 2, 3].map((cell) => ({ frame: { x: cell * 32, y: 0, w: 32, h: 32 }, duration: 250 })),
    meta: {
      image,
      frameTags: [
        { name: 'walk', from: 0, to: 1, repeat: '2' },
        { name: 'fall', from: 2, to: 2 },
        { name: 'hit', from: 3, to: 3, repeat: '1' },
      ],
    },
  });

/** The colours in the middle of the dialog's thumbnails. */
const thumbnailColors = (editor) =>
  dialogOf(editor)
    .locator('canvas')
    .evaluateAll((all) =>
      all.map((canvas) =>
        [...canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data].slice(0, 3),
      ),
    );

test('an atlas from the file dialog plays before it is written, and replaces nothing', async ({
  files,
  start,
}) => {
  files.write({
    ...character(),
    'art/knight.json': asepriteJson('knight.png'),
    'art/knight.png': squaresSheet(),
  });
  const editor = await start(['walk.xml']);
  await editor.press('ControlOrMeta+i');
  await editor.answerFileDialog('Import', files.path('art/knight.json'));
  await expect(dialogOf(editor).getByRole('list', { name: 'Warnings' }).getByRole('listitem')).toHaveText([
    /“walk” plays 2 times.*It will loop/,
    /becomes “walk-2”/,
  ]);
  for (const first of [COLORS[1], COLORS[0]]) {
    await expect
      .poll(() => thumbnailColors(editor), { intervals: [70] })
      .toEqual([first, COLORS[2], COLORS[3]]);
  }
  await expectAccessible(editor);
  expect(readdirSync(files.path())).toEqual(['art', 'idle.xml', 'sheet.png', 'walk.xml']);

  await dialogOf(editor).getByRole('checkbox', { name: 'fall' }).uncheck();
  await editor.button('Import').click();
  await expect(editor.page).toHaveTitle('walk-2.xml — Keyreel');
  await expect(libraryRows(editor)).toHaveText([/^hit/, /^idle/, /^walk4/, /^walk-2/]);
  expect(files.read('walk-2.xml')).toContain('ImportPath="art/knight.json" ImportName="walk"');
  expect(files.read('walk-2.xml').replace(/ (Import\w+|Pose)=".*?"/g, '')).toBe(
    animationXml({ name: 'walk-2', texture: 'art/knight.png', times: [0.25, 0.25] }),
  );
  expect(files.read('walk.xml')).toBe(animationXml());
});

test('numbered images from the command line are baked onto a sheet', async ({ files, start }) => {
  const frames = {
    'run10.png': png(2, 2, () => [...COLORS[0], 255]),
    'run2.png': png(2, 2, () => [...COLORS[1], 255]),
  };
  files.write(frames);
  const editor = await start(Object.keys(frames));
  await expect(dialogOf(editor)).toContainText('new sheet, run-sheet.png');
  await expect.poll(() => thumbnailColors(editor), { intervals: [70] }).toEqual([COLORS[0]]);
  await expect(editor.button('Import')).toBeFocused();
  await editor.press('Enter');
  await expect(editor.page).toHaveTitle('run.xml — Keyreel');
  expect((await shown(files.path('run.xml'))).pictures).toEqual(['28b43cff'.repeat(4), 'dc2828ff'.repeat(4)]);
});

test('a dropped file that cannot be imported says why, and is tried again', async ({ files, start }) => {
  files.write({ 'knight.json': asepriteJson('art.png') });
  const editor = await start();
  await editor.drop(files.path('knight.json'));
  await expect(dialogOf(editor).getByRole('alert')).toContainText('The image “art.png” was not found');
  await expect(editor.button('Import')).toBeDisabled();
  files.write({ 'art.png': squaresSheet() });
  await editor.button('Try Again').click();
  await expect(dialogOf(editor)).toContainText(files.path('knight'));

  // A file that has appeared since the preview is not replaced, and nothing else is written.
  files.write({ 'knight/hit.xml': 'mine' });
  await editor.button('Import').click();
  await expect(dialogOf(editor).getByRole('alert')).toContainText(
    'hit.xml: A file with this name already exists',
  );
  expect([readdirSync(files.path('knight')), files.read('knight/hit.xml')]).toEqual([['hit.xml'], 'mine']);
});

test('a table shows its changes, and loses no unsaved work', async ({ files, start }) => {
  const rows = (file, ...times) =>
    times.map((time, cell) => `${file};${cell * 32};0;32;32;${time}\n`).join('');
  const header = 'File;OffsetX;OffsetY;SizeX;SizeY;Time\n';
  files.write({
    ...character(),
    'stale.csv': header + rows('walk.xml', 0.1, 0.1, 0.1, 0.1) + rows('idle.xml', 0.2, 0.2),
    'new.csv': header + rows('walk.xml', 0.1, '0,5', 0.1, 0.1) + rows('idle.xml', 0.2),
  });
  const editor = await start(['walk.xml'], { colorScheme: 'light' });
  await editor.enter('Duration', '0.3');
  await editor.enter('Name', 'Stroll');

  await editor.drop(files.path('stale.csv'));
  await expect(dialogOf(editor)).toContainText('would undo your unsaved edits');
  await expect(dialogOf(editor)).toContainText('1 animation stays as it is');
  await expect(editor.button('Import')).toBeDisabled();
  await editor.press('Escape');

  await editor.drop(files.path('new.csv'));
  await expect(dialogOf(editor).getByRole('listitem')).toHaveText([
    /^walk.*Keyframe 1, Time: 0.3 → 0.1Keyframe 2, Time: 0.1 → 0.5.*Use Undo to get them back/,
    /^idle.*1 keyframe is removed$/,
  ]);
  await expectAccessible(editor);
  await editor.button('Import').click();
  const idleMark = editor.tab('idle.xml').getByRole('img', { name: 'Unsaved' });
  await expect(idleMark).toBeVisible();
  expect(files.read('idle.xml')).toBe(character()['idle.xml']);
  await editor.save();
  expect(files.read('walk.xml')).toBe(animationXml({ name: 'Stroll', times: [0.1, 0.5, 0.1, 0.1] }));

  await editor.press('ControlOrMeta+z');
  await expect(idleMark).toBeHidden();
  expect(await savedTimes(editor, files)).toEqual([0.3, 0.1, 0.1, 0.1]);
});

test('a table goes to the character that it lies with, and warns of old rectangles', async ({
  files,
  start,
}) => {
  const table = (x) => `File,OffsetX,OffsetY,SizeX,SizeY,Time\nwalk.xml,${x},0,32,32,0.7\n`;
  const walk = animationXml({ times: [0.1] });
  files.write({
    ...character(),
    '../slime/walk.xml': walk,
    '../slime/sheet.png': squaresSheet(),
    '../slime/old.csv': table(64),
    '../slime/export/times.csv': table(0),
  });
  const editor = await start(['walk.xml']);
  await editor.drop(files.path('../slime/old.csv'));
  await expect(dialogOf(editor)).toContainText('If the table is from before a relink');
  await expect(editor.button('Import')).toBeDisabled();
  await editor.press('Escape');

  await editor.drop(files.path('../slime/export/times.csv'));
  await expect(dialogOf(editor)).toContainText(files.path('../slime'));
  await editor.button('Import').click();
  await expect(editor.page).toHaveTitle(/^●/);
  expect(await savedTimes(editor, files, '../slime/walk.xml')).toEqual([0.7]);
  expect(files.read('walk.xml')).toBe(animationXml());
});
