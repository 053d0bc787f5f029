// The code of docs/your-game.md, as it stands on the page.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { copyOfPipIn, exportAsPip } from '../../build/example-game';

const PAGE = readFileSync(join(import.meta.dirname, '../../docs/your-game.md'), 'utf8');
const FLAGS = [
  '-std=c++14',
  '-Wall',
  '-Wextra',
  '-Werror',
  '-I.',
  join(import.meta.dirname, 'your-game.cpp'),
];

let cwd;
const run = (program, ...args) => execFileSync(program, args, { cwd, encoding: 'utf8' });
const play = (scene) => run(join(cwd, 'game.exe'), scene).trim().split(/\r?\n/);

beforeAll(() => {
  cwd = mkdtempSync(join(tmpdir(), 'keyreel-'));
  exportAsPip(copyOfPipIn(cwd), cwd);
  const blocks = [...PAGE.matchAll(/^```cpp\n([^]*?)^```/gm)].map(([, code]) => code);
  writeFileSync(join(cwd, 'page.h'), blocks.join('\n'));
  mkdirSync(join(cwd, 'Utility'));
  writeFileSync(join(cwd, 'Utility/Xml.h'), '#include <tinyxml2.h>\nnamespace Xml = tinyxml2;\n');
  run('g++', ...FLAGS, '-ltinyxml2', '-o', 'game.exe');
  return () => rmSync(cwd, { recursive: true });
}, 60_000);

test('step 1 stands the pivot on the origin with y up, and mirrors the walk', () => {
  // Pip's keyframes are 48 by 48 with the pivot at 24, 45, and the zoom is 3.
  expect(play('walker')).toEqual([
    'texture pip/pip.png',
    'quad -72,135=0,0 72,-9=48,48',
    'quad -99,135=96,48 45,-9=48,96',
  ]);
});

test('step 2 attacks, with its sounds and its hit', () => {
  expect(play('attack')).toEqual(['sound pip/sounds/swing.wav', 'sound pip/sounds/hurt.wav', 'score 10']);
});

test('step 2 stops at the wall, and jumps onto the platform', () => {
  const [, left, top] = /^quad (\S+),(\S+)=/.exec(play('climb').at(-1)).map(Number);
  const [, width] = /<Hurt .*Width="(\d+)"/.exec(readFileSync(join(cwd, 'pip/pip.character.xml'), 'utf8'));
  expect(left / 3 + 24).toBeCloseTo(-100 + width / 2, 0);
  expect(45 - top / 3).toBe(-40);
});

test.runIf(process.platform === 'linux')('it compiles for Windows, as a game to ship', () => {
  copyFileSync('/usr/include/tinyxml2.h', join(cwd, 'tinyxml2.h'));
  expect(run('x86_64-w64-mingw32-g++-posix', ...FLAGS, '-DKEYREEL_NO_RELOAD', '-fsyntax-only')).toBe('');
});
