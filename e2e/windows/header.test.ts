import { join } from 'node:path';
import { expect, test } from 'vitest';
import { copyExample, outputOf } from '../../electron/cli/export-cpp.fixture';
import { tinyxml2Source } from './tinyxml2';
import { folderWith, keyreelIn, MINGW, onHost, run } from './wine';

const KEYS = [
  '0 down ArrowRight',
  '30 down Space',
  '34 up Space',
  '90 up ArrowRight',
  '100 down KeyX',
  '104 up KeyX',
];

test('the exported header, built with MinGW, plays Pip as the editor does', async () => {
  const cwd = folderWith({ 'keys.txt': KEYS.join('\r\n') }, 'D:');
  copyExample('pip', onHost(`${cwd}\\Assets\\pip`));
  const keyreel = keyreelIn(cwd);
  expect(await keyreel('export', 'Assets\\pip', '--format', 'cpp', '--out', 'src')).toMatchObject({
    code: 0,
  });

  const xml = tinyxml2Source();
  const flags = ['-std=c++14', '-Wall', '-Wextra', '-Werror', '-static', '-isystem', xml];
  await outputOf(onHost(cwd), MINGW, ...flags, 'src/trace.cpp', join(xml, 'tinyxml2.cpp'), '-o', 'trace.exe');

  const { updates } = (
    await keyreel('play', 'Assets\\pip', '--input', 'keys.txt', '--updates', '200', '--json')
  ).json();
  expect(updates).toHaveLength(200);
  for (const folder of ['Assets\\pip', 'ASSETS/Pip\\', `${cwd}\\Assets\\pip`]) {
    const trace = await run(`${cwd}\\trace.exe`, [folder, 'keys.txt', '200'], { cwd });
    expect(trace, folder).toMatchObject({ code: 0, err: '' });
    expect(trace.json().updates, folder).toEqual(updates);
  }
});
