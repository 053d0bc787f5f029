import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { expect, test } from 'vitest';
import { selectionOf } from '#shared/editing/selection';
import { markNamesIn } from '#shared/project/mark-names';
import { withEngine } from '#shared/project/survey';
import { sisterGame, sisterXml, standardGame } from '../../e2e/support/games';
import { animationXml, squaresSheet } from '../../e2e/support/samples';
import { scratch } from '../../electron/cli/console.fixture';
import { activeDocument } from '../animation/active';
import { assignSheet } from '../animation/naming-sheets';
import { openTargets } from '../animation/opening';
import { openEditor } from '../app/windowless.fixture';
import { renameEverywhere, searchedAnimations } from '../features/mark-names/renaming';
import { changeFolderSettings } from './companions';
import { library, libraryGame } from './library';
import { libraryRows } from './library-rows';

const HERO = 'Assets/Animation/Hero';
const MONSTER = 'Assets/Animation/Monster';

const openGame = (files = sisterGame(), names = ['']) => openEditor(names, {}, scratch(files));

function select({ editor, path }, ...names) {
  editor.set({ focus: 'library' });
  library.set(editor, { selection: selectionOf(names.map((name) => path(name))) });
}

test('search finds animations in every branch, by their character too', async () => {
  const { editor, path } = await openGame();
  const found = (search) => {
    library.set(editor, { search });
    return libraryRows(editor.state).flatMap(({ kind, id }) => (kind === 'file' ? id : []));
  };
  expect(found('walk')).toEqual(
    [`${HERO}/Walk.xml`, `${MONSTER}/Bat_Walk.xml`, `${MONSTER}/Slime_Walk.xml`].map((name) => path(name)),
  );
  expect(found('hero')).toEqual([path(`${HERO}/Idle.xml`), path(`${HERO}/Walk.xml`)]);
});

test('a file that is asked for while a folder opens is the one that shows', async () => {
  const { editor, path } = await openGame(sisterGame(), [`${MONSTER}/Bat_Walk.xml`]);
  await Promise.all([
    openTargets(editor, [{ kind: 'folder', path: path(HERO) }]),
    openTargets(editor, [{ kind: 'animation', path: path(`${MONSTER}/Bat_Walk.xml`) }]),
  ]);
  expect(activeDocument(editor.state).path).toBe(path(`${MONSTER}/Bat_Walk.xml`));
});

test('loop and rate apply to all selected files, each as one step', async () => {
  const game = await openGame();
  const names = [`${HERO}/Walk.xml`, `${MONSTER}/Bat_Walk.xml`];
  const saved = async () => {
    await game.run('saveAll');
    return names.map(game.saved).map(({ loop, keyframes }) => [loop, keyframes[0].time]);
  };
  select(game, ...names);
  await game.run('toggleLoop');
  select(game, ...names);
  await game.run('setRate');
  await game.answer('20');
  expect(await saved()).toEqual([
    [false, 0.05],
    [false, 0.05],
  ]);
  await game.run('undo');
  expect(await saved()).toEqual([
    [false, 0.15],
    [false, 0.15],
  ]);
});

test('an event is renamed across the game, and one undo takes it all back', async () => {
  const withEvent = (name) =>
    sisterXml(name, 'Assets/Texture/hero.png').replace(
      'Time="150"/>',
      'Time="150"><Event Name="step"/></Keyframe>',
    );
  const files = {
    [`${HERO}/Walk.xml`]: withEvent('Walk'),
    [`${MONSTER}/Bat_Walk.xml`]: withEvent('BatWalk'),
  };
  const game = await openGame({ ...sisterGame(), ...files });
  const saved = async () => {
    await game.run('saveAll');
    return Object.keys(files).map(game.read);
  };
  await renameEverywhere(game.editor, markNamesIn(searchedAnimations(game.editor.state))[0], 'footfall');
  expect(await saved()).toEqual(Object.values(files).map((text) => text.replace('"step"', '"footfall"')));
  await game.run('undo');
  expect(await saved()).toEqual(Object.values(files));
});

test('a sheet that has moved is fixed for all its animations at once', async () => {
  const path = scratch(sisterGame());
  mkdirSync(path('Assets/Art'));
  renameSync(path('Assets/Texture/monsters.png'), path('Assets/Art/beasts.png'));
  const game = await openEditor([`${MONSTER}/Bat_Idle.xml`], {}, path);
  await assignSheet(game.editor, activeDocument(game.editor.state), path('Assets/Art/beasts.png'));
  await game.run('saveAll');
  const names = [`${MONSTER}/Bat_Idle.xml`, `${MONSTER}/Slime_Walk.xml`, `${HERO}/Walk.xml`];
  expect(names.map((name) => game.saved(name).texturePath)).toEqual([
    'Assets/Art/beasts.png',
    'Assets/Art/beasts.png',
    'Assets/Texture/hero.png',
  ]);
});

test('one choice gives a sheet to a whole character whose files name none, and leaves them clean', async () => {
  const todo = animationXml({ texture: 'TODO' });
  const files = {
    'assets/Snake/Idle.xml': todo,
    'assets/Snake/Walk.xml': todo,
    'art/Snake.png': squaresSheet(),
  };
  const game = await openGame({ ...standardGame(), ...files }, ['assets/Snake/Idle.xml']);
  const document = activeDocument(game.editor.state);
  expect(document.sheet.candidates).toEqual([game.path('art/Snake.png')]);
  await assignSheet(game.editor, document, document.sheet.candidates[0]);
  await game.run('saveAll');
  expect(Object.keys(JSON.parse(game.read('assets/Snake/keyreel.json')).sheets)).toEqual([
    'Idle.xml',
    'Walk.xml',
  ]);
  expect(game.read('assets/Snake/Walk.xml')).toBe(todo);
});

test('a new file and a copy of a stray are in the game’s dialect', async () => {
  const stray = animationXml({ name: 'Run', texture: '../../Texture/hero.png' });
  const game = await openGame({ ...sisterGame(), [`${HERO}/Run.xml`]: stray }, [`${HERO}/Run.xml`]);
  select(game, `${HERO}/Run.xml`);
  await game.run('duplicateFile');
  const copy = activeDocument(game.editor.state).path.slice(game.path().length + 1);
  await game.run('newInFolder');
  await game.answer('Jump');
  for (const name of [copy, `${HERO}/Jump.xml`])
    expect(game.read(name)).toMatch(/Type="1" TexturePath="Assets\/Texture\/hero.png" TextureSizeX="128"/);
});

test('the engine is stored only while it differs, and another time unit rewrites no file', async () => {
  const game = await openGame(standardGame(), ['assets/hero/walk.xml']);
  const { editor, path } = game;
  const set = async (change) => {
    await changeFolderSettings(editor, path(), (settings) =>
      withEngine(settings, libraryGame(editor.state), change),
    );
    await game.settle();
  };
  expect(existsSync(path('keyreel.json'))).toBe(false);
  await set({ timeUnit: 'milliseconds' });
  expect(JSON.parse(game.read('keyreel.json')).engine).toEqual({ timeUnit: 'milliseconds' });
  expect(game.keyframes()[0].time).toBeCloseTo(0.0001, 8);
  await game.run('saveAll');
  expect(game.read('assets/hero/walk.xml')).toBe(animationXml());

  await set({ timeUnit: 'seconds' });
  expect(game.keyframes()[0].time).toBe(0.1);
  expect(existsSync(path('keyreel.json')) && JSON.parse(game.read('keyreel.json')).engine).toBeFalsy();
});
