import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { describePlace, usesOf } from '#shared/project/uses';
import { sisterGame, sisterXml } from '../../../e2e/support/games';
import { scratch } from '../../cli/console.fixture';
import { Sources } from './sources';
import { surveyProject } from './survey';

const WALK = 'Assets/Animation/Hero/Walk.xml';

async function usesWith(source, files = {}, animation = WALK) {
  const path = scratch({ ...sisterGame(), 'Scene/Player.cpp': source, ...files });
  const uses = await new Sources().usesIn(await surveyProject(path(), true), ['Walk']);
  return {
    places: usesOf(uses, path(animation), 'Walk').map((use) => `${describePlace(use)} ${use.by}`),
    lost: uses.lost.map(({ text }) => text),
  };
}

const SOURCE = `// 걷기\r\nLoad("${WALK}");\r\nPlay("Walk");`;
const utf16 = Buffer.from(`\ufeff${SOURCE}`, 'utf16le');
/** 걷기 in code page 949. */
const KOREAN = Buffer.from([0xb0, 0xc8, 0xb1, 0xe2]);
const inCodePage = (text) => {
  const [before, after] = text.split('걷기');
  return Buffer.concat([Buffer.from(before), KOREAN, Buffer.from(after)]);
};

test.each([
  ['UTF-8', SOURCE],
  ['UTF-8 with a mark', `\ufeff${SOURCE}`],
  ['UTF-16 LE', utf16],
  ['UTF-16 BE', Buffer.from(utf16).swap16()],
  ['a Korean code page', inCodePage(SOURCE)],
])('source in %s names an animation by path and by Name', async (_, source) => {
  expect(await usesWith(source)).toEqual({ places: ['Player.cpp:2 path', 'Player.cpp:3 name'], lost: [] });
});

test('a file name in a code page is matched to its file', async () => {
  const name = 'Assets/Animation/Hero/걷기.xml';
  const uses = await usesWith(inCodePage(`Load("${name}");`), { [name]: sisterXml('Step', 'TODO') }, name);
  expect(uses).toEqual({ places: ['Player.cpp:1 path'], lost: [] });
});

test.each([
  String.raw`Load(L"Assets\\Animation\\Hero\\Walk.xml");`,
  String.raw`Load(R"(Assets\Animation\Hero\Walk.xml)");`,
  'Load("./assets/animation/hero/walk.XML");',
  'Load(folder + "Hero/Walk.xml");',
  `char quote = '"'; Load("C:/Users/me/Game/${WALK}");`,
])('%s names the file', async (source) => {
  expect(await usesWith(source)).toEqual({ places: ['Player.cpp:1 path'], lost: [] });
});

test('only a path that leads to no file is lost', async () => {
  const source = [
    'Load("Assets/Animation/Hero/Gone.xml");',
    '/* Load("Assets/Animation/Hero/Old.xml"); */',
    'Load("Assets/Maps/level.xml");',
    'Open("progress.xml"); document.SaveFile("Save/progress.xml");',
    '#if 0\nLoad("Assets/Animation/Hero/Older.xml");\n#endif',
    'sprintf(path, "Assets/Animation/%s/Walk.xml", who);',
  ].join('\n');
  expect(await usesWith(source)).toEqual({ places: [], lost: ['Assets/Animation/Hero/Gone.xml'] });
});

test('source that has changed is read again', async () => {
  const path = scratch(sisterGame());
  const [sources, survey] = [new Sources(), await surveyProject(path(), true)];
  expect((await sources.usesIn(survey)).byPath[path(WALK)]).toMatchObject([{ line: 3 }]);
  writeFileSync(path('Scene/Player.cpp'), `Load("${WALK}");`);
  expect((await sources.usesIn(survey)).byPath[path(WALK)]).toMatchObject([{ line: 1 }]);
});
