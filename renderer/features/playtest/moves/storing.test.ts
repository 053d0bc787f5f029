import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { createAnimation } from '#shared/animation/model';
import { animationXml } from '../../../../e2e/support/samples';
import { characterDocumentOf } from '../../../animation/cast';
import { openFiles, openUntitled } from '../../../animation/opening';
import { listedProblems } from '../../../animation/problems';
import { goToProblem, movesRequest, remedyFor } from '../../../animation/remedies';
import { closeFolder } from '../../../workspace/closing';
import { tabsOf } from '../../../workspace/documents';
import { keepMine, onFolderChanged, reloadFromDisk } from '../../../workspace/outside-changes';
import { openMoves } from './moves.fixture';

const PATIENTLY = { timeout: 20_000 };
const FILE = 'hero.character.xml';
const characterXml = (key) =>
  `<Character><Control Name="left" Keys="${key}"/><Role Name="idle" Animation="idle.xml"/></Character>`;

const listed = (editor, code) =>
  vi.waitUntil(
    () =>
      listedProblems
        .of(editor.state)
        .files.flatMap((file) => file.problems.map((problem) => ({ file, problem })))
        .find(({ problem }) => problem.code === code),
    PATIENTLY,
  );

test('what was stored plays after a restart', async () => {
  const first = await openMoves();
  await first.rebind('KeyQ');
  await first.crash();
  const again = await openMoves({}, ['walk.xml'], first.path);
  expect([again.leftKeys(), again.status()]).toEqual([['KeyQ'], 'Saved in FILE']);
});

test('a change that could not be saved says so, survives a crash, and is saved at the next start', async () => {
  const first = await openMoves({ [FILE]: characterXml('KeyA') });
  chmodSync(first.path(FILE), 0o444);
  await first.rebind('KeyQ');
  expect([first.leftKeys(), first.status()]).toEqual([['KeyQ'], 'Not saved: FILE cannot be written']);
  await vi.waitUntil(() => readdirSync(first.path()).includes('.backups'), PATIENTLY);
  await first.crash();
  chmodSync(first.path(FILE), 0o644);
  const again = await openMoves({}, ['walk.xml'], first.path);
  expect([again.leftKeys(), again.stored().controls.left.keys]).toEqual([['KeyQ'], ['KeyQ']]);
});

test('closing asks about a change that could not be saved, and saves it once the file takes it', async () => {
  const { editor, path, rebind, stored, question, answer, settle } = await openMoves({
    [FILE]: characterXml('KeyA'),
  });
  chmodSync(path(FILE), 0o444);
  await rebind('KeyQ');
  const closed = closeFolder(editor);
  await vi.waitUntil(question, PATIENTLY);
  expect(question()).toContain(`${FILE} could not be saved`);
  await answer('Cancel');
  await closed;
  expect(tabsOf(editor.state)).toHaveLength(1);

  chmodSync(path(FILE), 0o644);
  await closeFolder(editor);
  await settle();
  expect([tabsOf(editor.state), stored().controls.left.keys]).toEqual([[], ['KeyQ']]);
});

test('another program’s change plays at once, before and after one made here, and can be undone', async () => {
  const { leftKeys, rebind, writeOutside, press } = await openMoves({ [FILE]: characterXml('KeyA') });
  await writeOutside(FILE, characterXml('KeyB'));
  expect(leftKeys()).toEqual(['KeyB']);
  await rebind('KeyQ');
  await writeOutside(FILE, characterXml('KeyC'));
  expect(leftKeys()).toEqual(['KeyC']);
  await press('Mod+Z');
  expect(leftKeys()).toEqual(['KeyQ']);
});

test.each(['keep', 'reload'])('a change here and outside at once loses neither: %s', async (way) => {
  const opened = await openMoves({ [FILE]: characterXml('KeyA') });
  const { editor, cast, path, read, leftKeys, stored, status, settle } = opened;
  await opened.writeOutside(FILE, characterXml('KeyB'), { isSeen: false });
  await opened.rebind('KeyQ');
  expect([leftKeys(), read(FILE)]).toEqual([['KeyQ'], characterXml('KeyB')]);
  expect(status()).toBe('Not saved: another program changed FILE');
  const { id } = characterDocumentOf(editor.state, cast());
  if (way === 'keep') keepMine(editor, id, await editor.call('revisionOf', { path: path(FILE) }));
  else {
    await reloadFromDisk(editor, id);
    expect(leftKeys()).toEqual(['KeyB']);
    await opened.press('Mod+Z');
  }
  await settle();
  expect([stored().controls.left.keys, status()]).toEqual([['KeyQ'], 'Saved in FILE']);
});

test.each([
  ['from the start', true],
  ['while it is open', false],
])('a file that is damaged %s is never written over, and can be set aside', async (_case, isAtOnce) => {
  const damaged = '<Character Gravity="much"/>';
  const opened = await openMoves({ [FILE]: isAtOnce ? damaged : characterXml('KeyA') });
  const { editor, cast, path, read, rebind, leftKeys, stored, status, settle } = opened;
  if (isAtOnce) expect([cast().origin, cast().character.roles.walk]).toEqual(['guess', { any: 'walk.xml' }]);
  else {
    await rebind('KeyB');
    await opened.writeOutside(FILE, damaged);
  }
  await rebind('KeyQ');
  expect([leftKeys(), read(FILE), status()]).toEqual([['KeyQ'], damaged, 'Not saved: FILE cannot be read']);

  const { file, problem } = await listed(editor, 'broken-character');
  await remedyFor(editor, file, problem).run();
  // The watcher tells of the file that has gone, and then of the one that is saved.
  for (const name of [`${FILE}.damaged`, FILE]) {
    await onFolderChanged(editor, { folder: path(), paths: [path(name), path(FILE)] });
    await settle();
  }
  expect([leftKeys(), status(), read(`${FILE}.damaged`)]).toEqual([['KeyQ'], 'Saved in FILE', damaged]);
  expect(stored().controls.left.keys).toEqual(['KeyQ']);
});

const TWO = Object.fromEntries(
  ['bat_idle', 'bat_walk', 'rat_idle', 'rat_walk'].map((name) => [`${name}.xml`, animationXml({ name })]),
);

test('each character of a folder has a file of its own', async () => {
  const { editor, path, rebind, leftKeys, stored, characterFiles } = await openMoves(TWO, ['bat_walk.xml']);
  await rebind('KeyQ');
  await openFiles(editor, [path('rat_walk.xml')]);
  expect(leftKeys()).toContain('KeyA');
  await rebind('KeyW');
  expect(characterFiles()).toEqual(['bat.character.xml', 'rat.character.xml']);
  expect(characterFiles().map((name) => stored(name))).toMatchObject([
    { controls: { left: { keys: ['KeyQ'] } }, roles: { walk: { any: 'bat_walk.xml' } } },
    { controls: { left: { keys: ['KeyW'] } }, roles: { walk: { any: 'rat_walk.xml' } } },
  ]);
});

test('a problem of a character leads to its moves, and its file gets no tab', async () => {
  const rat = '<Character><Move Name="bite" Keys="KeyX" Animation="gone.xml"/></Character>';
  const { editor, cast } = await openMoves({ ...TWO, 'rat.character.xml': rat }, ['bat_walk.xml']);
  const { file, problem } = await listed(editor, 'missing-move-animation');
  await goToProblem(editor, file, problem);
  expect([cast().owner.name, movesRequest.of(editor.state).isWaiting]).toEqual(['rat', true]);
  expect(tabsOf(editor.state).map(({ path }) => basename(path))).toEqual(['bat_walk.xml', 'rat_idle.xml']);
  expect(editor.state.notices).toEqual([]);
});

test('the moves of an untitled animation hold in the window, and touch no folder', async () => {
  const { editor, rebind, leftKeys, status, press, characterFiles } = await openMoves();
  openUntitled(editor, createAnimation({ name: 'Walk' }, [{ x: 0, y: 0, width: 8, height: 8, time: 0.1 }]));
  await rebind('KeyQ');
  expect([leftKeys(), status(), characterFiles()]).toEqual([
    ['KeyQ'],
    'Not saved: the animation has no file yet',
    [],
  ]);
  await press('Mod+Z');
  expect([leftKeys()[0], status()]).toEqual(['ArrowLeft', 'Guessed from the names']);
});

test('released bindings open with their keys, speeds and triggers, and stay in keyreel.json', async () => {
  const hero = join(import.meta.dirname, '../../../../e2e/released/c6d2a3f/hero');
  const files = Object.fromEntries(readdirSync(hero).map((name) => [name, readFileSync(join(hero, name))]));
  const { cast, change, read, stored, status, press } = await openMoves(files);
  const released = {
    walkSpeed: 48,
    jumpHeight: 32,
    controls: {
      left: { keys: ['ArrowLeft', 'KeyA', 'Pad14'], trigger: 'held' },
      right: { keys: ['ArrowRight', 'KeyD', 'Pad15'], trigger: 'held' },
      jump: { keys: ['KeyQ', 'ArrowUp', 'Pad0'], trigger: 'pressed' },
    },
    moves: [{ keys: ['Digit1'], trigger: 'pressed', look: { any: 'sheet.xml' }, interruptible: true }],
  };
  expect([cast().character, status()]).toMatchObject([released, 'From the older bindings in keyreel.json']);
  await change((character) => ({ ...character, health: 5 }));
  expect([stored(), status()]).toMatchObject([{ ...released, health: 5 }, 'Saved in FILE']);
  expect(JSON.parse(read('keyreel.json'))).toMatchObject(JSON.parse(String(files['keyreel.json'])));
  await press('Mod+Z');
  expect(status()).toBe('From the older bindings in keyreel.json');
});
