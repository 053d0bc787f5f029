// Finding a game and its sheets, across drives.
import { expect, test } from 'vitest';
import { sisterGame } from '../support/games';
import { animationXml, character } from '../support/samples';
import { folderWith, keyreelIn, read, SHARE, write } from './wine';

/** To Wine, all drives are alike. This makes `realpath` answer as Windows does for a mapped M: and for S: from subst. */
const AS_ON_WINDOWS = `
  import files from 'node:fs/promises';
  import { syncBuiltinESMExports } from 'node:module';
  const { realpath } = files;
  files.realpath = async (path) => (await realpath(path)).replace(/^m:/i, ${JSON.stringify(SHARE)}).replace(/^s:/i, ${JSON.stringify('C:\\substituted')});
  syncBuiltinESMExports();`;

test.each(['C:', 'D:', 'M:', SHARE])('a game on %s is found from any of its folders', async (drive) => {
  const root = folderWith(sisterGame(), drive);
  const keyreel = keyreelIn('C:\\', AS_ON_WINDOWS);
  expect((await keyreel('info', `${root}\\Assets\\Texture\\`, '--json')).json()).toMatchObject({
    root,
    engine: { dialect: 'sister' },
    uses: [{ animation: 'Assets/Animation/Hero/Walk.xml', file: 'Scene/Player.cpp' }, { by: 'name' }],
    unusedSheets: ['Assets/Texture/hero_slash.png'],
  });
  expect((await keyreel('check', root, '--json')).json()).toMatchObject({ files: 6, problems: [] });
});

test('from a folder in another letter case, a new file still names its sheet as the game does', async () => {
  const root = folderWith(sisterGame());
  const keyreel = keyreelIn(`${root}\\ASSETS\\animation`.replace('C:', 'c:'));
  const slice = await keyreel(
    'slice',
    `${root}\\Assets\\Texture\\hero_slash.png`,
    '--out',
    'hero\\Slash.xml',
  );
  expect(slice).toMatchObject({ code: 0, err: expect.not.stringContaining('warning') });
  expect(read(`${root}\\Assets\\Animation\\Hero\\Slash.xml`)).toMatch(
    /TexturePath="Assets\/Texture\/hero_slash\.png"/i,
  );
});

test('a game may be a whole drive', async () => {
  write('E:\\', sisterGame());
  const keyreel = keyreelIn('E:\\Assets');
  expect((await keyreel('info', '.', '--json')).json()).toMatchObject({
    root: 'E:\\',
    unusedSheets: ['Assets/Texture/hero_slash.png'],
  });
  expect((await keyreel('check', 'E:\\', '--json')).json()).toMatchObject({ files: 6, problems: [] });
});

test.each(['D:', 'M:'])('a sheet on %s is saved with a path that opens again', async (drive) => {
  const [art, folder] = [folderWith(character(), drive), folderWith()];
  const keyreel = keyreelIn(folder, AS_ON_WINDOWS);
  expect(await keyreel('slice', `${art}\\sheet.png`, '--out', 'cut.xml')).toMatchObject({ code: 0 });
  expect(await keyreel('edit', `${art}\\walk.xml`, '--fps', '4', '--out', 'copy.xml')).toMatchObject({
    code: 0,
  });
  for (const name of ['cut.xml', 'copy.xml']) {
    expect((await keyreel('info', name, '--json')).json()).toMatchObject({
      texturePath: `${art.replaceAll('\\', '/')}/sheet.png`,
      texture: `${art}\\sheet.png`,
    });
  }
});

test('on a drive from subst, a sheet is named from its animation', async () => {
  const folder = folderWith(character(), 'S:');
  const keyreel = keyreelIn(folder, AS_ON_WINDOWS);
  expect(await keyreel('slice', 'sheet.png', '--out', 'new\\cut.xml')).toMatchObject({ code: 0 });
  expect((await keyreel('info', 'new\\cut.xml', '--json')).json()).toMatchObject({
    texturePath: '../sheet.png',
    texture: `${folder.replace('S:', 'C:\\substituted')}\\sheet.png`,
  });
});

test('a file that names a network path is still not followed there', async () => {
  const art = folderWith(character(), SHARE);
  const folder = folderWith({ 'walk.xml': animationXml({ texture: `${art}\\sheet.png` }) });
  const info = (await keyreelIn(folder)('info', 'walk.xml', '--json')).json();
  expect(info).toMatchObject({
    texture: null,
    problems: expect.arrayContaining([expect.objectContaining({ code: 'network-texture' })]),
  });
});
