import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { filesOf } from '#shared/character/bindings';
import { animationXml } from '../../../e2e/support/samples';
import { setUpdateRate } from '../../animation/update-rate';
import { openEditor, strokeOf } from '../../app/windowless.fixture';
import { labelOf } from '../../core/commands';
import { commandAt, contexts } from '../../core/contexts';
import { castOf } from './cast';
import { characterKeys } from './keyboard';
import { Session } from './session';
import { stageCommands } from './stage-commands';
import { changeControls, undoControls } from './stored-controls';

async function openStage(contents?) {
  const opened = await openEditor(['walk.xml'], contents);
  const { editor } = opened;
  await opened.press('F5');
  const session = new Session(editor);
  session.start();
  for (const context of [stageCommands(session), characterKeys(session)]) contexts.add(editor, context);
  editor.set({ inside: ['stage'] });
  return {
    ...opened,
    commandsAt: (...chords) => chords.map((chord) => commandAt(editor, strokeOf(chord))),
    animations: () => session.state.cast.controls.bindings.map(({ animation }) => animation),
    async rebind(index, changes) {
      changeControls(editor, session.state.cast, ({ bindings }) => ({
        bindings: bindings.with(index, { ...bindings[index], ...changes }),
      }));
      await opened.settle();
    },
    async rename(stem) {
      await opened.run('rename');
      await opened.answer(stem);
    },
    stored: () => JSON.parse(opened.read('keyreel.json')),
  };
}

const CROUCH = { 'crouch.xml': animationXml({ name: 'Crouch' }) };

test('the window’s shortcuts work from the stage and the rest of the panel, and no other key edits', async () => {
  const { editor, commandsAt } = await openStage(CROUCH);
  for (const inside of [['stage'], ['control'], []]) {
    editor.set({ inside });
    expect(commandsAt('Mod+S', 'Mod+Z', 'Mod+K', 'Mod+Q', 'F6', '?', 'Escape')).toEqual([
      'save',
      'undo',
      'palette',
      'quit',
      'nextPanel',
      'shortcuts',
      'cancel',
    ]);
    expect(
      commandsAt('Delete', 'N', 'S', 'Space', 'End', 'Mod+ArrowRight', 'Mod+D', 'Mod+W').filter(Boolean),
    ).toEqual([]);
  }
});

test('a binding wins over the stage’s own key, and over a shortcut only if Ctrl is bound too', async () => {
  const { commandsAt, rebind } = await openStage(CROUCH);
  expect(commandsAt('P', 'Shift+P', 'Shift+.')).toEqual(['pauseStage', 'pauseStage', 'stepStage']);
  await rebind(0, { keys: ['KeyP', 'ControlLeft'] });
  expect(commandsAt('P', 'Mod+S', 'Mod+Z')).toEqual([undefined, undefined, 'undo']);
});

test('Undo takes back the last change, of the bindings or of the animation', async () => {
  const { run, press, rebind, stored, keyframes } = await openStage();
  await rebind(0, { keys: ['KeyQ'] });
  await run('duplicate');
  await rebind(0, { keys: ['KeyW'] });
  const seen = [];
  for (const chord of [...Array(3).fill('Mod+Z'), ...Array(3).fill('Mod+Y')]) {
    await press(chord);
    seen.push(`${stored().playtest?.bindings[0].keys} ${keyframes().length}`);
  }
  expect(seen).toEqual(['KeyQ 5', 'KeyQ 4', 'undefined 4', 'KeyQ 4', 'KeyQ 5', 'KeyW 5']);
});

test('the table’s own undo passes over a later change of the rate', async () => {
  const { editor, path, rebind, stored, settle } = await openStage();
  await rebind(0, { keys: ['KeyQ'] });
  await rebind(0, { keys: ['KeyW'] });
  await setUpdateRate(editor, path(), 30);
  undoControls(editor, castOf(editor.state));
  await settle();
  expect([stored().updateRate, stored().playtest.bindings[0].keys]).toEqual([30, ['KeyQ']]);
  expect(labelOf(editor.state, 'undo')).toBe('Undo Change Game Rate');
});

test('undoing a binding change after a rename keeps the new name', async () => {
  const { press, rebind, rename, stored } = await openStage();
  await rebind(0, { keys: ['KeyQ'] });
  await rebind(0, { keys: ['KeyW'] });
  await rename('stroll');
  await press('Mod+Z');
  expect(stored().playtest.bindings[0]).toMatchObject({ keys: ['KeyQ'], animation: 'stroll.xml' });
});

test('guessed bindings follow a rename, also after a restart, and go on being guessed', async () => {
  const { rename, animations, stored, crash, path } = await openStage({
    'walk.xml': animationXml({ name: 'A' }),
  });
  await rename('stroll');
  await rename('amble');
  expect(animations()).toEqual(['amble.xml', 'amble.xml']);
  expect(stored()).toEqual({ version: 1, formerNames: { 'amble.xml': 'walk.xml' } });
  await crash();

  const again = await openEditor(['amble.xml'], {}, path);
  await again.writeOutside('jump.xml', animationXml({ name: 'B' }));
  expect(filesOf(castOf(again.editor.state).controls)).toEqual([
    'idle.xml',
    'amble.xml',
    'amble.xml',
    'jump.xml',
  ]);
});

test.each([
  ['a new name that says a role', 'A', 'jump', [undefined, undefined, 'jump.xml']],
  ['a Name that says the role', 'Walk', 'stroll', ['stroll.xml', 'stroll.xml']],
])('%s is guessed from, and nothing is stored', async (_case, name, stem, expected) => {
  const { rename, animations, path } = await openStage({ 'walk.xml': animationXml({ name }) });
  await rename(stem);
  expect([animations(), existsSync(path('keyreel.json'))]).toEqual([expected, false]);
});
