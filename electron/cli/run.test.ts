import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { animationXml, character, squaresSheet } from '../../e2e/support/samples';
import { keyreel, scratch } from './console.fixture';

const read = (path) => readFileSync(path, 'utf8');

test('info --json', async () => {
  const path = scratch({ 'a.xml': animationXml({ texture: 'TODO', times: [0.1] }) });
  expect((await keyreel('info', path('a.xml'), '--hz', '60', '--json')).json()).toEqual({
    name: 'Walk',
    loop: true,
    texturePath: 'TODO',
    texture: null,
    duration: 0.1,
    gameDuration: 0.1,
    keyframes: [{ x: 0, y: 0, width: 32, height: 32, time: 0.1, updates: 6 }],
    problems: [
      {
        code: 'no-texture',
        severity: 'warning',
        line: 1,
        message: 'The file does not say which sheet it uses.',
      },
    ],
  });
});

test('a sheet remembered in keyreel.json counts', async () => {
  const settings = JSON.stringify({ version: 1, sheets: { 'a.xml': 'sheet.png' } });
  const path = scratch({
    'a.xml': animationXml({ texture: 'TODO' }),
    'sheet.png': squaresSheet(),
    'keyreel.json': settings,
  });
  expect((await keyreel('info', path('a.xml'), '--json')).json()).toMatchObject({
    texture: path('sheet.png'),
    problems: [],
  });
});

test('check walks folders, passes over other XML, and fails on errors or, if strict, warnings', async () => {
  const path = scratch({
    ...character(),
    'deep/RUN.XML': animationXml({ times: ['0,1'] }),
    'map.xml': '<map><broken></map>',
  });
  const { code, out } = await keyreel('check', path());
  expect([code, out]).toEqual([
    0,
    `${path('deep/RUN.XML')}:2: warning: The game reads Time="0,1" as 0, not 0.1.\n`,
  ]);
  expect((await keyreel('check', path(), '--strict')).code).toBe(1);
  expect((await keyreel('check', path('map.xml'))).code).toBe(1);
  expect(await keyreel('check', path(), '--strict', '--fix')).toMatchObject({ code: 0, out: '' });
  expect(read(path('deep/RUN.XML'))).toBe(animationXml({ times: [0.1] }));
});

test('--fix never converts a dialect', async () => {
  const fork = animationXml().replace(/Offset|Time/g, (name) => name.toLowerCase());
  const path = scratch({ 'a.xml': fork, 'sheet.png': squaresSheet() });
  const { problems } = (await keyreel('check', path(), '--fix', '--json')).json();
  expect([problems.map(({ severity }) => severity), read(path('a.xml'))]).toEqual([['note'], fork]);
});

test.each([
  ['UTF-16', Buffer.from(`\ufeff${animationXml()}`, 'utf16le'), 'set the encoding to UTF-8'],
  [
    'a Windows code page',
    Buffer.from(animationXml({ name: 'caf\xe9' }), 'latin1'),
    'set the encoding to UTF-8',
  ],
  ['over 32 MB', Buffer.alloc(32 * 2 ** 20 + 1, ' '), 'limit of 32 MB'],
])('%s is refused and left untouched', async (_name, bytes, cause) => {
  const path = scratch({ 'a.xml': bytes });
  const { code, err } = await keyreel('edit', path('a.xml'), '--fps', '5');
  expect([code, readFileSync(path('a.xml')).equals(bytes)]).toEqual([1, true]);
  expect(err).toContain(cause);
  expect((await keyreel('check', path())).code).toBe(1);
});

test('edit', async () => {
  const path = scratch({ 'a.xml': animationXml({ times: [1, 2, 3] }) });
  await keyreel(
    'edit',
    path('a.xml'),
    '--name',
    'A<b>',
    '--loop',
    'false',
    '--scale-time',
    '0.5',
    '--reverse',
    '--ping-pong',
  );
  const { name, loop, keyframes } = (await keyreel('info', path('a.xml'), '--json')).json();
  expect([name, loop, keyframes.map(({ time }) => time)]).toEqual(['A<b>', false, [1.5, 1, 0.5, 1]]);
});

test('one bad file among many changes none', async () => {
  const path = scratch({ 'a.xml': animationXml(), 'b.xml': animationXml({ times: ['100ms'] }) });
  const { code, err } = await keyreel('edit', path('a.xml'), path('b.xml'), '--scale-time', '2');
  expect([code, read(path('a.xml'))]).toEqual([1, animationXml()]);
  expect(err).toContain('b.xml:2: Time="100ms" is ambiguous');
});

test.each([
  ['edit', '--scale-time', '2'],
  ['check', '--fix'],
])('one read-only file among many changes none: %s', async (mode, ...flags) => {
  const text = animationXml({ times: ['0,1'] });
  const path = scratch({ 'a.xml': text, 'b.xml': text });
  chmodSync(path('b.xml'), 0o444);
  const { code, err } = await keyreel(mode, path('a.xml'), path('b.xml'), ...flags);
  expect([code, read(path('a.xml')), err]).toEqual([
    1,
    text,
    expect.stringContaining('b.xml: The file is read-only'),
  ]);
});

test('a file that is named twice is edited once', async () => {
  const path = scratch({ 'a.xml': animationXml({ times: [1] }) });
  const { code } = await keyreel('edit', path('a.xml'), path('a.xml'), '--scale-time', '2');
  expect([code, read(path('a.xml'))]).toEqual([0, animationXml({ times: [2] })]);
});

test('a wrong call is quoted as plain text', async () => {
  for (const call of [['--\x1b[2J\nfake'], ['edit', 'a', '--fps', '\x1b[2J\nfake']]) {
    expect((await keyreel(...call)).err).toContain('\\u001b[2J\\u000afake');
  }
  expect((await keyreel('check', 'a', '--strikt')).err).toContain("'--strikt'\n(Did you mean --strict?)\n");
});

test('--out replaces a file only with --force', async () => {
  const path = scratch({ 'a.xml': animationXml(), 'b.xml': 'precious' });
  const copy = (...flags) => keyreel('edit', path('a.xml'), '--out', path('b.xml'), ...flags);
  expect([(await copy()).code, read(path('b.xml'))]).toEqual([1, 'precious']);
  expect([(await copy('--force')).code, read(path('b.xml'))]).toEqual([0, animationXml()]);
});

test('--out makes no folder', async () => {
  const path = scratch({ 'a.xml': animationXml() });
  const { code, err } = await keyreel('edit', path('a.xml'), '--out', path('missing/a.xml'));
  expect([code, existsSync(path('missing'))]).toEqual([1, false]);
  expect(err).toContain(path('missing/a.xml'));
});

test.each([
  ['info'],
  ['--bogus'],
  ['edit', 'a.xml', '--fps', '0'],
  ['edit', 'a.xml', '--loop', 'maybe'],
  ['edit', 'a', 'b', '--out', 'c'],
])('a wrong call exits with 2: %s %s', async (...args) =>
  expect(await keyreel(...args)).toMatchObject({ code: 2, out: '' }),
);

test('a name cannot drive the terminal', async () => {
  const path = scratch({ 'a.xml': animationXml({ name: '&#27;[2J&#10;fake' }) });
  expect((await keyreel('info', path('a.xml'))).out).toContain('name:      \\u001b[2J\\u000afake\n');
});

test('a stack trace is shown only with --debug', async () => {
  expect((await keyreel('info', 'nowhere.xml')).err).toBe(
    'nowhere.xml: The file or its folder does not exist.\n',
  );
  expect((await keyreel('info', 'nowhere.xml', '--debug')).err).toMatch(/\n\s+at /);
});

test('every mode has help with an example', async () => {
  const modes = [
    ...(await keyreel('--help')).out.split('Commands:')[1].matchAll(/^ {2}(?!help|keyreel)(\w+) /gm),
  ].map((match) => match[1]);
  expect(modes).toContain('check');
  for (const mode of modes) expect((await keyreel(mode, '--help')).out).toContain(`  keyreel ${mode} `);
});

test('the example character has no problems', async () => {
  expect(await keyreel('check', 'examples', '--strict')).toMatchObject({ code: 0, out: '' });
});

test.skipIf(!process.env.KEYREEL_CORPUS)('real games’ files are saved byte for byte', async () => {
  const folder = join(process.env.KEYREEL_CORPUS, 'animations');
  const path = scratch();
  for (const name of readdirSync(folder).filter((file) => file.endsWith('.xml'))) {
    await keyreel('edit', join(folder, name), '--out', path(name));
    expect(read(path(name))).toBe(read(join(folder, name)));
  }
});
