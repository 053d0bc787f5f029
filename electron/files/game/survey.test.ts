import { symlinkSync } from 'node:fs';
import { relative } from 'node:path';
import { expect, test } from 'vitest';
import { ENGINES } from '#shared/animation/game-engine';
import { LIMITS } from '#shared/basics/limits';
import { sisterGame, sisterXml, standardGame } from '../../../e2e/support/games';
import { animationXml, character } from '../../../e2e/support/samples';
import { scratch } from '../../cli/console.fixture';
import { surveyProject } from './survey';

const foldersOf = ({ root, animations }) =>
  Object.keys(animations).map((folder) => relative(root, folder).replaceAll('\\', '/'));
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]));

test.each(['', 'Scene', 'Assets', 'Assets/Texture', 'Assets/Animation/Hero', 'Assets/Animation/New'])(
  'the whole game is found from its folder "%s", without its build output and other XML',
  async (folder) => {
    const path = scratch(sisterGame());
    const survey = await surveyProject(path(folder), true);
    expect(survey).toMatchObject({ root: path(), kind: 'game', engine: ENGINES.sister, gaps: [] });
    expect(foldersOf(survey)).toEqual(['Assets/Animation/Hero', 'Assets/Animation/Monster']);
    expect(survey.images).toHaveLength(3);
  },
);

test('with no source and no build file, the root is where the texture paths start', async () => {
  const assets = Object.entries(sisterGame()).filter(([name]) => name.startsWith('Assets/'));
  const path = scratch(under('game', Object.fromEntries(assets)));
  expect(await surveyProject(path('game/Assets/Animation/Hero'), false)).toMatchObject({
    root: path('game'),
    engine: ENGINES.sister,
  });
});

test('a lone file brings only its folder, and an opened folder all that is under it', async () => {
  const path = scratch({ ...character(), ...under('boss', character()) });
  expect(foldersOf(await surveyProject(path(), false))).toEqual(['']);
  expect(foldersOf(await surveyProject(path(), true))).toEqual(['', 'boss']);
});

test('two games in one repository keep their own roots and engines', async () => {
  const path = scratch({ '.git/HEAD': '', ...under('one', sisterGame()), ...under('two', standardGame()) });
  expect((await surveyProject(path(), true)).innerRoots).toEqual([path('one'), path('two')]);
  expect(await surveyProject(path('two/assets/hero'), true)).toMatchObject({
    root: path('two'),
    engine: ENGINES.standard,
  });
});

test('a repository is a game only if it has assets or source at its top', async () => {
  const assets = Object.fromEntries(
    Object.entries(sisterGame()).filter(([name]) => name.startsWith('Assets/')),
  );
  const path = scratch({
    '.git/HEAD': '',
    ...under('school/hw', assets),
    ...under('Desktop/pip', character()),
  });
  expect(await surveyProject(path('Desktop/pip'), true)).toMatchObject({
    kind: 'tree',
    engine: ENGINES.standard,
  });
  expect((await surveyProject(path('school/hw/Assets'), true)).root).toBe(path('school/hw'));

  const game = scratch({ '.git/HEAD': '', ...under('assets/hero', character()) });
  expect(await surveyProject(game('assets/hero'), true)).toMatchObject({ kind: 'game', root: game() });
});

test('a folder named like build output is passed over only where things are built', async () => {
  const path = scratch({
    ...standardGame(),
    'build/assets/hero/walk.xml': animationXml(),
    'assets/worker/build/hammer.xml': animationXml(),
  });
  expect(foldersOf(await surveyProject(path(), true))).toEqual(['assets/hero', 'assets/worker/build']);
});

test.skipIf(process.platform === 'win32')('a link that leads in a circle is not followed', async () => {
  const path = scratch(standardGame());
  symlinkSync(path(), path('assets/hero/again'));
  expect(foldersOf(await surveyProject(path(), true))).toEqual(['assets/hero']);
});

test.each([
  ['projectFolders', 3],
  ['projectEntries', 8],
  ['projectXmlFiles', 4],
])('past the limit %s the list is partial, and says so', async (name, limit) => {
  const path = scratch(Object.assign({}, ...['a', 'b', 'c'].map((folder) => under(folder, character()))));
  const survey = await surveyProject(path(), true, { ...LIMITS, [name]: limit });
  expect(survey.gaps).toEqual([{ key: `survey.${name}`, params: { limit } }]);
  expect(foldersOf(survey)).toContain('a');
  expect(foldersOf(survey)).not.toContain('c');
});

test('a look that takes too long ends with what it has', async () => {
  const deep = Array.from({ length: 200 }, () => 'a').join('/');
  const path = scratch({ [`${deep}/walk.xml`]: animationXml() });
  const { gaps } = await surveyProject(path(), true, { ...LIMITS, projectSeconds: 0 });
  expect(gaps.map(({ key }) => key)).toEqual(['survey.projectSeconds']);
});

const fork = (xml) =>
  xml.replace(/ (OffsetX|OffsetY|Time)=/g, (_, name) => ` ${name[0].toLowerCase()}${name.slice(1)}=`);

test.each([
  ['standard files', {}, ENGINES.standard],
  [
    'fork files',
    { 'assets/hero/idle.xml': fork(animationXml()), 'assets/hero/walk.xml': fork(animationXml()) },
    ENGINES.fork,
  ],
  ['one stray', { 'assets/hero/run.xml': sisterXml('Run', 'sheet.png') }, ENGINES.standard],
  [
    'standard files in milliseconds',
    {
      'assets/hero/idle.xml': animationXml({ times: [200, 200] }),
      'assets/hero/walk.xml': animationXml({ times: [100, 100] }),
    },
    { ...ENGINES.standard, timeUnit: 'milliseconds' },
  ],
  [
    'a loader that disagrees with its files',
    {
      'src/Animation.cpp':
        'e->IntAttribute("Type"); e->Attribute("TexturePath"); k->FloatAttribute("SizeX");',
    },
    ENGINES.sister,
  ],
])('the engine of a game with %s', async (_, files, engine) => {
  const path = scratch({ ...standardGame(), ...files });
  expect(await surveyProject(path(), true)).toMatchObject({ engine, isUnsure: false });
});

test('a plain folder of mixed files holds none of them to an engine', async () => {
  const path = scratch({ 'a.xml': animationXml(), 'b.xml': sisterXml('B', 'sheet.png') });
  expect((await surveyProject(path(), true)).isUnsure).toBe(true);
});
