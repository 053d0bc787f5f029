import { win32 } from 'node:path';
import { expect, test } from 'vitest';
import { folderOf } from '#shared/basics/paths';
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
