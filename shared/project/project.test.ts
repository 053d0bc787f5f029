import { expect, test } from 'vitest';
import { createAnimation } from '../animation/model';
import { folderOf, pathIn } from '../basics/paths';
import { ANIMATION } from '../editing/animation-document';
import { createDocument } from '../editing/document';
import { FOLDER_SETTINGS } from './folder-settings';
import { animationsIn, settingsOf } from './project';
import { referencesTo } from './references';
import { afterRename } from './renaming';

const sheet = (path, via = 'path') => ({ status: 'found', path, via });
const file = (path, name, on) => [path, { path, animation: createAnimation({ name }), sheet: on }];

function projectIn(folder, slash) {
  const at = (name) => folder + slash + name;
  const entries = new Map([
    file(at('idle.xml'), 'Idle', sheet(at('a.png'), 'remembered')),
    file(at('walk.xml'), 'On disk', sheet(at('a.png'))),
    [at('broken.xml'), { path: at('broken.xml'), fault: {} }],
  ]);
  const documents = [
    createDocument(ANIMATION, 'walk', createAnimation({ name: 'Edited' }), {
      path: at('walk.xml'),
      sheet: sheet(at('b.png')),
    }),
    createDocument(ANIMATION, 'new', createAnimation({ name: 'Untitled' }), { sheet: sheet(at('a.png')) }),
    createDocument(
      FOLDER_SETTINGS,
      'settings',
      { version: 1, updateRate: 30, playtest: { rest: 'idle.xml', bindings: [] } },
      { path: at('keyreel.json') },
    ),
  ];
  const listed = { path: folder, files: [...entries.keys()], entries, settings: { version: 1 } };
  return { at, listed, project: { documents, folders: { [folder]: listed } } };
}
const namesOf = (animations) => animations.map(({ animation }) => animation.name);

test.each([
  ['/game/hero', '/'],
  ['C:\\game\\hero', '\\'],
])('what is open counts in place of its file, in %s', (folder, slash) => {
  const { at, listed, project } = projectIn(folder, slash);
  expect(namesOf(animationsIn(project, listed))).toEqual(['Idle', 'Edited']);
  expect(settingsOf(project, listed).updateRate).toBe(30);
  const { animations, folders } = referencesTo(project, at('a.png'));
  expect(['idle.xml', 'walk.xml'].map((name) => referencesTo(project, at(name)).folders)).toEqual([
    [folder],
    [],
  ]);
  expect([namesOf(animations), folders]).toEqual([['Untitled', 'Idle'], [folder]]);
});

test.each([
  ['/', '/a'],
  ['C:\\', 'C:\\a'],
  ['\\\\server\\share\\', '\\\\server\\share\\a'],
])('a file in the root %s', (folder, path) => {
  expect([pathIn(folder, 'a'), folderOf(path)]).toEqual([path, folder]);
});

test('a rename carries the remembered sheet and the bindings, and leaves one that cannot be read', () => {
  const binding = (animation) => ({ keys: [], trigger: 'held', animation, interruptible: true });
  const settingsFor = (name) => ({
    version: 1,
    sheets: { [name]: 'a.png' },
    playtest: { rest: name, bindings: [binding(name), binding('c.xml'), 'broken'] },
  });
  expect(afterRename(settingsFor('a.xml'), 'a.xml', 'b.xml')).toEqual(settingsFor('b.xml'));
  const unrelated = settingsFor('a.xml');
  expect(afterRename(unrelated, 'x.xml', 'y.xml')).toBe(unrelated);
});

test('two programs can each remember a sheet for another file', () => {
  const withSheets = (sheets) => ({ version: 1, sheets });
  expect(
    FOLDER_SETTINGS.rebase(withSheets({ a: '1', b: '2' }), withSheets({ a: '1' }), withSheets({ c: '3' })),
  ).toEqual({ content: withSheets({ b: '2', c: '3' }), clashes: false });
});
