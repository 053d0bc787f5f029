// Every console mode, in a folder whose path has a space, Korean and brackets.
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { keyreel as keyreelOnHost } from '../../electron/cli/console.fixture';
import { A, B, strip } from '../../electron/cli/sheet.fixture';
import { treeOf } from '../../electron/files/writer/tree.fixture';
import { version } from '../../package.json';
import { EXPORT_FORMATS } from '../../shared/formats/export-list';
import { animationXml, character, squaresSheet } from '../support/samples';
import { folderWith, keyreelIn, onHost, read, write } from './wine';

const OK = { code: 0 };

test('--version, help, and a wrong call', async () => {
  const keyreel = keyreelIn(folderWith());
  expect(await keyreel('--version')).toMatchObject({ code: 0, out: `${version}\n` });
  expect(await keyreel('help', 'edit')).toMatchObject({ code: 0, out: expect.stringContaining('--fps') });
  expect((await keyreel('info')).code).toBe(2);
});

test('info and check take a path in any spelling', async () => {
  const folder = folderWith({
    'Art/시트 1.png': squaresSheet(),
    '기사/Walk.xml': animationXml({ name: '걷기', texture: '..\\ART\\시트 1.PNG' }),
    'broken.xml': '<Animation Name="Broken">\n<Keyframe',
  });
  const keyreel = keyreelIn(folder);
  const whole = `${folder}\\기사\\Walk.xml`;
  for (const path of ['.\\기사\\WALK.XML', 'C:기사/walk.xml', whole.toLowerCase(), `\\\\?\\${whole}`]) {
    const { name, texture } = (await keyreel('info', path, '--json')).json();
    expect([name, texture?.toLowerCase()], path).toEqual([
      '걷기',
      `${folder}\\Art\\시트 1.png`.toLowerCase(),
    ]);
  }
  expect(await keyreel('check', '.\\')).toMatchObject({
    code: 1,
    out: expect.stringMatching(/^broken\.xml:\d+: error/m),
  });
});

test('wildcards are expanded', async () => {
  const folder = folderWith({ ...character(), 'Run.XML': animationXml({ name: 'Run' }) }, 'D:');
  expect(await keyreelIn(folder)('edit', '*.xml', '--loop', 'false')).toMatchObject(OK);
  for (const name of ['idle.xml', 'walk.xml', 'Run.XML'])
    expect(read(`${folder}\\${name}`)).toContain('Loop="false"');

  const elsewhere = keyreelIn('C:\\');
  const count = async (keyreel, pattern) => (await keyreel('check', pattern, '--json')).json();
  expect(await count(elsewhere, `${folder}\\????.XML`)).toMatchObject({ files: 2, errors: 0 });
  expect(await count(elsewhere, `${folder.slice(0, -3)}*\\*.xml`)).toMatchObject({ files: 3, errors: 0 });
  expect(await count(keyreelIn(folder), 'D:*.xml')).toMatchObject({ files: 3, errors: 0 });
  for (const args of [['edit', 'jump*.xml'], ['jump*.xml']])
    expect(await keyreelIn(folder)(...args)).toMatchObject({
      code: 1,
      err: expect.stringContaining('No file or folder matches'),
    });
});

test('slice and steady write paths with forward slashes', async () => {
  const folder = folderWith({ 'Art/시트.bmp': squaresSheet('bmp') });
  const keyreel = keyreelIn(folder);
  expect(
    await keyreel('slice', 'Art\\시트.bmp', '--grid', '32x32', '--rows', '--out', '새 폴더\\'),
  ).toMatchObject(OK);
  const name = readdirSync(onHost(`${folder}\\새 폴더`)).find((each) => each.endsWith('.xml'));
  expect(read(`${folder}\\새 폴더\\${name}`)).toContain('TexturePath="../Art/시트.bmp"');
  expect(await keyreel('steady', '새 폴더\\*.xml', '--out', 'a\\b')).toMatchObject(OK);
  expect(read(`${folder}\\a\\b\\${name}`)).not.toContain('\\');
  expect((await keyreel('check', 'a', '--json')).json()).toMatchObject({ files: 1, errors: 0 });
});

test('relink follows the art, from the copy that Keyreel has kept', async () => {
  const folder = folderWith({ '시트.png': await strip(A, B) });
  const keyreel = keyreelIn(folder);
  expect(await keyreel('slice', '시트.png', '--grid', '32x32', '--out', 'a.xml')).toMatchObject(OK);
  write(folder, { '시트.png': await strip(0, 0, B, A) });
  expect((await keyreel('check', '.', '--json')).out).toContain('changed-sheet');
  expect(await keyreel('relink', folder)).toMatchObject({ code: 0, out: expect.stringContaining('2 moved') });
  expect(read(`${folder}\\a.xml`).match(/(?<=OffsetX=")\d+/g)).toEqual(['96', '64']);
});

test.each(Object.keys(EXPORT_FORMATS))(
  'export --format %s writes what it writes on Linux',
  async (format) => {
    const { layout, extension } = EXPORT_FORMATS[format];
    const folder = folderWith({ '기사/sheet.png': squaresSheet(), '기사/걷기.xml': animationXml() });
    const name = ['frames', 'atlas'].includes(layout) ? '' : `\\a.${extension}`;
    write(folder, { 'windows/.keep': '', 'linux/.keep': '' });
    const flags = ['--format', format, '--out'];
    expect(await keyreelIn(folder)('export', '기사\\걷기.xml', ...flags, `windows${name}`)).toMatchObject(OK);
    await keyreelOnHost(
      'export',
      onHost(`${folder}\\기사\\걷기.xml`),
      ...flags,
      onHost(`${folder}\\linux${name}`),
    );

    const [windows, linux] = ['windows', 'linux'].map((each) => treeOf(onHost(`${folder}\\${each}`)));
    expect(Object.keys(windows).length).toBeGreaterThan(1);
    expect(windows).toEqual(linux);
  },
);

test('import reads from another drive, and finds its source again', async () => {
  const [source, folder] = [folderWith(character(), 'D:'), folderWith()];
  expect(
    await keyreelIn(source)('export', 'walk.xml', '--format', 'aseprite', '--out', '원본'),
  ).toMatchObject(OK);
  const keyreel = keyreelIn(folder);
  expect(await keyreel('import', `${source}\\원본\\*.json`, '--out', '기사')).toMatchObject(OK);
  expect(await keyreel('import', `${source}\\원본\\*.json`, '--out', '기사', '--again')).toMatchObject(OK);
  expect((await keyreel('check', '기사', '--json')).json()).toMatchObject({ files: 1, errors: 0 });
});

test('play reads keys with Windows’ line ends, and gives the trace that Linux gives', async () => {
  const folder = folderWith({ ...character(), '키.txt': '0 down ArrowRight\r\n20 up ArrowRight\r\n' });
  const flags = ['--updates', '40', '--json', '--input'];
  const { updates } = (await keyreelIn(folder)('play', '.', ...flags, '키.txt')).json();
  expect(updates).toHaveLength(40);
  expect(updates).toEqual(
    (await keyreelOnHost('play', onHost(folder), ...flags, onHost(`${folder}\\키.txt`))).json().updates,
  );
});
