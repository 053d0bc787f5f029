// The header as a guest in other people's builds.
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { CORPUS_XML, HAS_GAMES_TINYXML2 } from '../../e2e/game/game';
import { scratch } from '../../electron/cli/console.fixture';
import { outputOf } from '../../electron/cli/export-cpp.fixture';
import { fighterFiles } from './characters.fixture';
import { HEADER } from './driver.fixture';

const MINGW = 'x86_64-w64-mingw32-g++-posix';
const STRICT = ['-std=c++14', '-Wall', '-Wextra', '-Werror', '-Wpedantic', '-Wshadow', '-Wconversion'];
const SLOW = 300_000;

const run = (program, ...args) => outputOf(undefined, program, ...args.flat());

/** The text of the system's tinyxml2.h, wherever the compiler finds it. */
async function systemHeader() {
  const included = await run('g++', '-M', '-xc++', '-include', 'tinyxml2.h', '/dev/null');
  return readFileSync(/\S*tinyxml2\.h/.exec(included)[0], 'utf8');
}

/** Both units of guest.cpp, as objects. The warnings of tinyxml2 itself are not ours. */
async function compileGuest(compiler, path, space, flags = []) {
  const units = [['-DFIRST_UNIT'], []].map((own, place) => ({ own, object: path(`${place}.o`) }));
  const common = ['-isystem', path(), '-DXML_HEADER=<Xml.h>', `-DKEYREEL_XML=${space}`, ...flags];
  for (const { own, object } of units)
    await run(compiler, STRICT, common, own, '-c', join(import.meta.dirname, 'guest.cpp'), '-o', object);
  return units.map(({ object }) => object);
}

const heroFiles = () =>
  Object.fromEntries(Object.entries(fighterFiles()).map(([name, text]) => [`용사 1/${name}`, text]));

test.each([
  ['g++', ['-O2']],
  ['clang++', ['-fno-exceptions', '-fno-rtti', '-DKEYREEL_NO_RELOAD']],
])(
  '%s builds it in two units with no warning, and it plays',
  async (compiler, flags) => {
    const path = scratch({ 'Xml.h': await systemHeader(), ...heroFiles() });
    const objects = await compileGuest(compiler, path, 'tinyxml2', flags);
    await run(compiler, objects, '-ltinyxml2', '-o', path('guest'));
    expect(await run(path('guest'), path('용사 1'))).toBe('player 18, actor 18\n');

    const symbols = await run('nm', '--demangle', objects);
    expect(symbols.includes('steady_clock::now'), 'it watches files').toBe(
      !flags.includes('-DKEYREEL_NO_RELOAD'),
    );
    expect(symbols.match(/^\w+ [bBdDuV] keyreel::.*/gm), 'globals').toBeNull();
  },
  SLOW,
);

test(
  'MinGW builds it after <windows.h>, with tinyxml2 in another namespace',
  async () => {
    const [source, header] = [resolve(CORPUS_XML), resolve(CORPUS_XML).replace(/cpp$/, 'h')];
    const path = scratch({
      'Xml.h': HAS_GAMES_TINYXML2
        ? readFileSync(header)
        : (await systemHeader()).replace(/^namespace tinyxml2/m, 'namespace Xml'),
    });
    const objects = await compileGuest(MINGW, path, 'Xml', ['-DUNICODE']);
    // The system has tinyxml2 for Windows only as a header, so without a game's copy the two units are only joined.
    const linking = HAS_GAMES_TINYXML2 ? ['-w', '-municode', '-static', source] : ['-r'];
    await run(MINGW, objects, linking, '-o', path('guest.exe'));
    expect(await run('x86_64-w64-mingw32-nm', path('guest.exe'))).toContain('_wfsopen');
  },
  SLOW,
);

test(
  'marks.h can stay in a game that takes the header',
  async () => {
    const marks = join(import.meta.dirname, '../../examples/cpp');
    const flags = ['-std=c++17', '-Wall', '-Werror', '-fsyntax-only', '-include', HEADER];
    await expect(run('g++', flags, join(marks, 'print_marks.cpp'))).resolves.toBe('');
  },
  SLOW,
);

test('it is plain ASCII, which every code page of Windows reads alike', () => {
  expect(readFileSync(HEADER, 'latin1')).not.toMatch(/[^\n -~]/);
});

// MinGW's own library turns these two off, so its build cannot show it.
test('it has no word that the <windows.h> of Visual Studio makes a macro of', () => {
  expect(readFileSync(HEADER, 'latin1')).not.toMatch(/\b(min|max)\s*\(/);
});
