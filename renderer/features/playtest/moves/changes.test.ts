import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { setMove } from '#shared/character/edits';
import { filesOf } from '#shared/character/model';
import { findUnused } from '#shared/character/unused';
import { animationXml } from '../../../../e2e/support/samples';
import { beginCharacterDraft } from '../../../animation/cast';
import { setUpdateRate } from '../../../animation/update-rate';
import { labelOf } from '../../../core/commands';
import { canUndoMoves, guessAgain, rename, undoMoves } from './changes';
import { openMoves } from './moves.fixture';

const GUESSED_LEFT = ['ArrowLeft', 'KeyA', 'Pad14'];

const COMBO = {
  'attack.xml': animationXml({ name: 'Attack' }).replace('/>', '><Cancel Into="Attack2"/></Keyframe>'),
  'attack2.xml': animationXml({ name: 'Attack2' }),
  'attack3.xml': animationXml({ name: 'Attack3' }),
};

const renameFile = async ({ run, answer }, stem) => {
  await run('rename');
  await answer(stem);
};

test('the first change stores all that was guessed, and its undo goes back to guessing', async () => {
  const { cast, change, rebind, stored, status, press, characterFiles, writeOutside } =
    await openMoves(COMBO);
  const guessed = cast().character;
  await change((character) => setMove(character, 'attack', { trigger: 'pressed' }));
  expect([status(), characterFiles()]).toEqual(['Guessed from the names', []]);
  await rebind('KeyQ');
  expect(stored()).toMatchObject({ ...guessed, controls: { left: { keys: ['KeyQ'] } } });
  expect(status()).toBe('Saved in FILE');
  await press('Mod+Z');
  expect([status(), stored()]).toEqual(['Guessed from the names', undefined]);
  await writeOutside('run.xml', animationXml({ name: 'Run' }));
  expect(cast().character.roles.run).toEqual({ any: 'run.xml' });
});

test('Undo takes back the last change, of the moves or of the animation', async () => {
  const { run, press, rebind, stored, keyframes } = await openMoves();
  await rebind('KeyQ');
  await run('duplicate');
  await rebind('KeyW');
  const seen = [];
  for (const chord of [...Array(3).fill('Mod+Z'), ...Array(3).fill('Mod+Y')]) {
    await press(chord);
    seen.push(`${stored()?.controls.left.keys} ${keyframes().length}`);
  }
  expect(seen).toEqual(['KeyQ 5', 'KeyQ 4', 'undefined 4', 'KeyQ 4', 'KeyQ 5', 'KeyW 5']);
});

test('the table’s own undo passes over later changes of the rate and the animation', async () => {
  const { editor, cast, path, read, run, rebind, stored, settle, keyframes } = await openMoves();
  expect(canUndoMoves(editor.state, cast())).toBe(false);
  await rebind('KeyQ');
  await rebind('KeyW');
  await run('duplicate');
  await setUpdateRate(editor, path(), 30);
  undoMoves(editor, cast());
  await settle();
  expect([JSON.parse(read('keyreel.json')).updateRate, keyframes().length]).toEqual([30, 5]);
  expect(stored().controls.left.keys).toEqual(['KeyQ']);
  expect(labelOf(editor.state, 'undo')).toBe('Undo Change Game Rate');
});

test('a dragged number plays at once, and is saved as one step or dropped', async () => {
  const { editor, cast, stored, settle, press, characterFiles } = await openMoves();
  const drag = () => {
    const draft = beginCharacterDraft(editor, cast());
    for (const walkSpeed of [90, 100]) draft.update((character) => ({ ...character, walkSpeed }));
    expect(cast().character.walkSpeed).toBe(100);
    return draft;
  };
  drag().drop();
  await settle();
  expect([cast().character.walkSpeed, characterFiles()]).toEqual([48, []]);
  drag().commit();
  await settle();
  expect(stored().walkSpeed).toBe(100);
  await press('Mod+Z');
  expect(cast().character.walkSpeed).toBe(48);
});

test('a renamed move takes its followers and cancels along, in one step', async () => {
  const { editor, cast, press, settle, stored } = await openMoves(COMBO);
  const names = () => [
    cast().character.moves[1].name,
    cast().character.moves[2].follows,
    cast().clips.get('attack.xml').keyframes[0].cancels[0].into,
  ];
  await rename(editor, cast(), 'attack2', 'slash');
  expect([names(), stored().moves[1].name]).toEqual([['slash', 'slash', 'slash'], 'slash']);
  await press('Mod+Z');
  expect(names()).toEqual(['attack2', 'attack2', 'Attack2']);
  await press('Mod+Y');
  await guessAgain(editor, cast());
  expect(names()).toEqual(['attack2', 'attack2', 'attack2']);
  undoMoves(editor, cast());
  await settle();
  expect(names()).toEqual(['slash', 'slash', 'slash']);
});

test('guessing again keeps the hurt box', async () => {
  const { editor, cast, change, rebind, stored } = await openMoves();
  const hurt = { x: 1, y: 2, width: 3, height: 4 };
  await change((character) => ({ ...character, hurt }));
  await rebind('KeyQ');
  await guessAgain(editor, cast());
  expect(stored()).toMatchObject({ hurt, controls: { left: { keys: GUESSED_LEFT } } });
});

test('an animation that comes after the character was stored is offered', async () => {
  const { cast, change, rebind, stored, writeOutside } = await openMoves(COMBO);
  await rebind('KeyQ');
  await writeOutside('attack4.xml', animationXml({ name: 'Attack4' }));
  const [offer, ...others] = findUnused(cast().character, cast().clips);
  await change(offer.addTo);
  expect([stored().moves.at(-1), others]).toMatchObject([{ name: 'attack4', follows: 'attack3' }, []]);
});

test('undoing a change after an animation’s rename keeps the new name', async () => {
  const opened = await openMoves();
  await opened.rebind('KeyQ');
  await opened.rebind('KeyW');
  await renameFile(opened, 'stroll');
  await opened.press('Mod+Z');
  expect(opened.stored()).toMatchObject({
    controls: { left: { keys: ['KeyQ'] } },
    roles: { walk: { any: 'stroll.xml' } },
  });
});

test('a guessed role follows a rename, also after a restart, and goes on being guessed', async () => {
  const first = await openMoves({ 'walk.xml': animationXml({ name: 'A' }) });
  await renameFile(first, 'stroll');
  await renameFile(first, 'amble');
  expect([first.cast().character.roles.walk, first.characterFiles()]).toEqual([{ any: 'amble.xml' }, []]);
  await first.crash();

  const again = await openMoves({}, ['amble.xml'], first.path);
  await again.writeOutside('jump.xml', animationXml({ name: 'B' }));
  expect(filesOf(again.cast().character)).toEqual(['idle.xml', 'amble.xml', 'jump.xml']);
});

test.each([
  ['a new name that says a role', 'A', 'jump', 'jump'],
  ['a Name that says the role', 'Walk', 'stroll', 'walk'],
])('%s is guessed from, and nothing is stored', async (_case, name, stem, role) => {
  const opened = await openMoves({ 'walk.xml': animationXml({ name }) });
  await renameFile(opened, stem);
  expect(opened.cast().character.roles).toEqual({
    idle: { any: 'idle.xml' },
    [role]: { any: `${stem}.xml` },
  });
  expect([existsSync(opened.path('keyreel.json')), opened.characterFiles()]).toEqual([false, []]);
});
