import { expect, test } from 'vitest';
import { squaresSheet } from '../../e2e/support/samples';
import { scratch } from '../cli/console.fixture';
import { Games } from './game/games';
import { lookUpSheet, texturePathFor } from './sheets';

const project = (more = {}) =>
  scratch({
    'Assets/Texture/용사 sheet.png': squaresSheet(),
    'Assets/Animation/a.xml': '',
    'secret.png': 'password',
    ...more,
  });

test.each([
  ['../Texture/용사 sheet.png', 'path'],
  ['Assets/Texture/용사 sheet.png', 'path'],
  ['assets\\TEXTURE\\용사 Sheet.PNG'.normalize('NFD'), 'path'],
  ['/Assets/Texture/용사 sheet.png', 'path'],
  ['C:\\Users\\kim\\game\\Assets\\Texture\\용사 sheet.png', 'name'],
  ['/home/kim/Desktop/용사 sheet.png', 'name'],
])('%s is found', async (texturePath, via) => {
  const path = project();
  expect(await lookUpSheet(path('Assets/Animation/a.xml'), texturePath)).toEqual({
    status: 'found',
    path: path('Assets/Texture/용사 sheet.png'),
    width: 128,
    height: 64,
    via,
  });
});

test.each([
  ['TODO', 'unnamed'],
  ['/TODO', 'unnamed'],
  ['gone.png', 'missing'],
  ['secret.png', 'unreadable'],
  ['\\\\server.invalid\\share\\a.png', 'network'],
  ['//server.invalid/share/a.png', 'network'],
  ['https://server.invalid/a.png', 'network'],
])('%s is %s', async (texturePath, status) => {
  expect(await lookUpSheet(project()('Assets/Animation/a.xml'), texturePath)).toMatchObject({ status });
});

test('an image past the limit is refused from its header', async () => {
  const huge = Buffer.from(squaresSheet());
  huge.writeUInt32BE(16_385, 16);
  const sheet = await lookUpSheet(project({ 'huge.png': huge })('a.xml'), 'huge.png');
  expect(sheet.cause).toEqual({
    key: 'fault.imageTooLarge',
    params: { width: 16_385, height: 64, limit: 16_384 },
  });
});

test('a new sheet is named from where the old path started', async () => {
  const path = project({ 'Assets/Texture/b.png': squaresSheet() });
  const name = (present) =>
    texturePathFor(path('Assets/Animation/a.xml'), path('Assets/Texture/b.png'), present);
  expect([await name('Assets/Texture/용사 sheet.png'), await name('TODO')]).toEqual([
    'Assets/Texture/b.png',
    '../Texture/b.png',
  ]);
});

test('a path is rewritten for another folder only when it would break', async () => {
  const path = project();
  const carry = (texturePath) =>
    new Games().carryTexturePath(texturePath, path('Assets/Animation/a.xml'), path('b.xml'));
  expect(await carry('Assets\\Texture\\용사 sheet.png')).toBe('Assets\\Texture\\용사 sheet.png');
  expect(await carry('../Texture/용사 sheet.png')).toBe('Assets/Texture/용사 sheet.png');
});
