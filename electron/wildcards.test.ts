import { readdirSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { expect, test } from 'vitest';
import { animationXml, character } from '../e2e/support/samples';
import { keyreel, scratch } from './cli/console.fixture';
import { expandWildcards } from './wildcards';

const NAMES = [
  'run10.xml',
  'Run2.XML',
  'run.png',
  '.hidden.xml',
  '[v2] (a){b,c}!/기사.xml',
  '[v2] (a){b,c}!/deep/기사.xml',
  'v/idle.xml',
];

test.each([
  ['*.xml', ['Run2.XML', 'run10.xml']],
  ['RUN?.xml', ['Run2.XML']],
  ['[v2] (a){b,c}!/*.xml', [NAMES[4]]],
  ['[v2] (a){b,c}*/기?.xml', [NAMES[4]]],
  ['*/idle.xml', ['v/idle.xml']],
  ['**/기사.xml', [NAMES[5], NAMES[4]]],
  ['*/', ['[v2] (a){b,c}!/', 'v/']],
  ['v/../r*.png', ['run.png']],
  ['[rR]*.xml', ['[rR]*.xml']],
  ['nowhere/*.xml', ['nowhere/*.xml']],
])('%s gives %j', async (pattern, names) => {
  const path = scratch(Object.fromEntries(NAMES.map((name) => [name, ''])));
  expect(await expandWildcards([path() + sep + pattern])).toEqual(names.map((name) => path(name)));
});

test.skipIf(process.platform === 'win32')('a file that really has such a name wins', async () => {
  const path = scratch({ 'a?.xml': '', 'ab.xml': '' });
  expect(await expandWildcards([path('a?.xml')])).toEqual([path('a?.xml')]);
});

test('the modes expand their paths, and change nothing if one pattern has no match', async () => {
  const path = scratch(character());
  const refused = await keyreel('edit', path('*.xml'), path('jump*.xml'), '--fps', '4');
  expect([refused.code, refused.err]).toEqual([
    1,
    `${path('jump*.xml')}: No file or folder matches this pattern.\n`,
  ]);
  expect(readFileSync(path('walk.xml'), 'utf8')).toBe(animationXml());

  expect((await keyreel('check', path('*.xml'), '--json')).json().files).toBe(2);
  expect((await keyreel('steady', path('*.xml'), '--out', path('out'))).code).toBe(0);
  expect(readdirSync(path('out'))).toEqual(expect.arrayContaining(['idle.xml', 'walk.xml']));
});

test.each(['check', 'relink', 'steady --out o', 'import --out o', 'export --format csv --out o.csv'])(
  '%s says that a pattern has no match',
  async (call) => {
    const path = scratch();
    const args = call.split(' ').map((word) => (word.startsWith('o') ? path(word) : word));
    const { code, out, err } = await keyreel(...args, path('*.xml'));
    expect([code, out + err]).toEqual([1, expect.stringContaining('No file or folder matches')]);
  },
);
