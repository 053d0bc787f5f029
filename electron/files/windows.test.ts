import { readFileSync } from 'node:fs';
import { win32 } from 'node:path';
import { expect, test } from 'vitest';
import { folderOf, pathTo } from '#shared/basics/paths';
import { CONSOLE_MODES } from '../arguments';
import { realPathOf } from './real-path';
import { outlastLocks } from './writer/windows-locks';

test.each([
  { platform: 'win32', code: 'EPERM', failures: 2, tries: 3, outcome: 'renamed' },
  { platform: 'win32', code: 'EBUSY', failures: Infinity, tries: 7, outcome: 'EBUSY' },
  { platform: 'win32', code: 'ENOSPC', failures: 1, tries: 1, outcome: 'ENOSPC' },
  { platform: 'linux', code: 'EPERM', failures: 1, tries: 1, outcome: 'EPERM' },
])('on $platform, $failures × $code ends as $outcome', async ({ platform, code, failures, ...expected }) => {
  let tries = 0;
  const rename = async () => {
    if (++tries <= failures) throw Object.assign(new Error(), { code });
  };
  const outcome = await outlastLocks(rename, platform).then(
    () => 'renamed',
    (error) => error.code,
  );
  expect({ tries, outcome }).toEqual(expected);
});

test.each(['C:\\a.xml', 'C:\\art\\a.xml', '\\\\studio\\art\\a.xml', '\\\\studio\\art\\hero\\a.xml'])(
  'the window and the main process agree on the folder of %s',
  (path) => expect(folderOf(path)).toBe(win32.dirname(path)),
);

test('the way to another drive is the whole path', () => {
  expect(pathTo('C:\\game\\hero', 'D:\\art\\a.xml')).toBe('D:/art/a.xml');
  expect(pathTo('C:\\game\\hero', 'C:\\art\\a.xml')).toBe('../../art/a.xml');
});

/** What Windows answers: Z: is a mapped drive, S: comes from subst, and the rest are links. */
const REAL_PLACES = [
  ['z:\\', '\\\\studio\\art\\team\\'],
  ['s:\\', 'C:\\game\\'],
  ['c:\\game\\linked', '\\\\studio\\art\\team'],
  ['\\\\studio\\art\\team\\latest', '\\\\studio\\art\\team\\v2'],
  ['\\\\studio\\art\\team\\away', '\\\\studio\\other'],
];
const follow = async (given) =>
  REAL_PLACES.reduce(
    (path, [from, to]) => (path.toLowerCase().startsWith(from) ? to + path.slice(from.length) : path),
    given,
  );

test.each([
  ['z:\\hero\\a.png', 'Z:\\hero\\a.png'],
  ['Z:\\', 'Z:\\'],
  ['Z:\\latest\\a.png', 'Z:\\v2\\a.png'],
  ['Z:\\..a.png', 'Z:\\..a.png'],
  ['S:\\a.png', 'C:\\game\\a.png'],
  ['S:\\linked\\a.png', 'C:\\game\\linked\\a.png'],
  ['Z:\\away\\a.png', '\\\\studio\\other\\a.png'],
  ['\\\\studio\\art\\a.png', '\\\\studio\\art\\a.png'],
])('the real path of %s is %s', async (given, real) => {
  expect(await realPathOf(given, follow)).toBe(real);
});

test('keyreel.cmd knows every console mode', () => {
  expect(readFileSync('build/installers/windows/keyreel.cmd', 'utf8')).toContain(
    `(${CONSOLE_MODES.join(' ')})`,
  );
});
