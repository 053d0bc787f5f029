import { chmodSync, linkSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { animationXml, character } from '../support/samples';
import { folderWith, keyreelIn, MAIN, NODE, onHost, read, run, TOOLS } from './wine';

const SLOWER = animationXml({ times: [0.25, 0.25, 0.25, 0.25] });

const namesIn = (folder) => readdirSync(onHost(folder)).sort();

function expectUntouched(folder) {
  for (const name of ['idle.xml', 'walk.xml']) expect(read(`${folder}\\${name}`)).toBe(character()[name]);
  expect(namesIn(folder)).toEqual(Object.keys(character()).sort());
}

test('one change covers two drives, and leaves nothing behind', async () => {
  const folders = [folderWith(character()), folderWith(character(), 'D:')];
  const edit = await keyreelIn(folders[0])('edit', 'walk.xml', `${folders[1]}\\walk.xml`, '--fps', '4');
  expect(edit).toMatchObject({ code: 0 });
  for (const folder of folders) {
    expect(read(`${folder}\\walk.xml`)).toBe(SLOWER);
    expect(namesIn(folder)).toEqual(['idle.xml', 'sheet.png', 'walk.xml']);
  }
});

test('a file named in two letter cases is one file, and keeps its name', async () => {
  const folder = folderWith(character());
  const keyreel = keyreelIn(folder);
  expect(await keyreel('edit', 'WALK.XML', `${folder.toLowerCase()}\\walk.xml`, '--fps', '4')).toMatchObject({
    code: 0,
  });
  expect(read(`${folder}\\walk.xml`)).toBe(SLOWER);
  expect(await keyreel('edit', 'idle.xml', '--out', 'Walk.xml')).toMatchObject({
    code: 1,
    err: expect.stringContaining('--force'),
  });
  const overSheet = await keyreel('export', 'walk.xml', '--format', 'apng', '--out', 'SHEET.PNG', '--force');
  expect(overSheet).toMatchObject({ code: 1, err: expect.stringContaining('would replace it') });
  expect(namesIn(folder)).toEqual(['idle.xml', 'sheet.png', 'walk.xml']);
});

test('a hard link stays one', async () => {
  const folder = folderWith(character());
  linkSync(onHost(`${folder}\\walk.xml`), onHost(`${folder}\\twin.xml`));
  expect(await keyreelIn(folder)('edit', 'walk.xml', '--fps', '4')).toMatchObject({ code: 0 });
  expect(read(`${folder}\\twin.xml`)).toBe(SLOWER);
});

test('a read-only file stops the whole change', async () => {
  const folder = folderWith(character());
  chmodSync(onHost(`${folder}\\walk.xml`), 0o444);
  expect(await keyreelIn(folder)('edit', '*.xml', '--fps', '4')).toMatchObject({
    code: 1,
    err: expect.stringContaining('read-only'),
  });
  expectUntouched(folder);
});

test('so does a file that another program holds open', async () => {
  const folder = folderWith(character());
  const edit = await run(`${TOOLS}\\hold.exe`, ['walk.xml', `${NODE} "${MAIN}" edit *.xml --fps 4`], {
    cwd: folder,
  });
  expect(edit).toMatchObject({ code: 1, err: expect.stringMatching(/^walk\.xml: .*program/) });
  expectUntouched(folder);
});

const DIE_BEFORE_WALK = `
  import files from 'node:fs/promises';
  import { syncBuiltinESMExports } from 'node:module';
  const { rename } = files;
  files.rename = (from, to) => (to.endsWith('walk.xml') ? process.exit(9) : rename(from, to));
  syncBuiltinESMExports();`;

test('a change that was cut off between two drives is taken back by the next run', async () => {
  const [first, second] = [folderWith(character()), folderWith(character(), 'D:')];
  expect(
    (await keyreelIn(first, DIE_BEFORE_WALK)('edit', 'idle.xml', `${second}\\walk.xml`, '--fps', '4')).code,
  ).toBe(9);
  expect(read(`${first}\\idle.xml`)).toContain('0.25');
  expect((await keyreelIn(second)('check', '.')).err).toContain('warning');
  [first, second].forEach(expectUntouched);
});

test('runs at the same time take turns', async () => {
  const names = ['a.xml', 'b.xml', 'c.xml'];
  const folder = folderWith(Object.fromEntries(names.map((name) => [name, animationXml()])));
  const edits = await Promise.all(names.map((name) => keyreelIn(folder)('edit', name, '--fps', '4')));
  expect(edits).toMatchObject(names.map(() => ({ code: 0 })));
  expect(namesIn(folder).map((name) => read(`${folder}\\${name}`))).toEqual(names.map(() => SLOWER));
});
