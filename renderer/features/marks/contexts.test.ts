import { expect, test } from 'vitest';
import { animationXml } from '../../../e2e/support/samples';
import { activeCast, changeCharacter } from '../../animation/cast';
import { openEditor } from '../../app/windowless.fixture';
import { isChecked } from '../../core/commands';
import { isIn } from '../../core/contexts';
import { likeliestEffect } from './effect-choices';
import { isNoticeDue } from './GameNotice';

const withEvents = (...numbers) => {
  let number = 0;
  return animationXml().replaceAll('"/>', (end) =>
    numbers.includes(++number) ? `"><Event Name="sound" Value="${number}"/></Keyframe>` : end,
  );
};

test('Delete takes the box that is drawn as chosen, whichever panel has the keyboard', async () => {
  const { press, click, keyframes } = await openEditor();
  await press('Shift+X', 'Shift+C');
  click(3);
  await press('Delete');
  expect(keyframes().map(({ boxes }) => boxes.length)).toEqual([1, 1, 0, 1]);
});

test('on a keyframe that lacks the chosen box, the timeline’s Delete takes the keyframe', async () => {
  const { press, click, keyframes } = await openEditor();
  await press('Shift+X');
  click(3);
  await press('Delete');
  expect(keyframes().map(({ x }) => x)).toEqual([0, 32, 96]);
});

test('in the frame view itself, Delete never takes a keyframe', async () => {
  const { press, keyframes } = await openEditor();
  await press('Shift+X', 'Delete', 'Delete');
  expect(keyframes().map(({ boxes }) => boxes)).toEqual([[], undefined, undefined, undefined]);
});

test('the keyboard chooses, moves and deletes an event', async () => {
  const { press, keyframes, selected } = await openEditor(['walk.xml'], { 'walk.xml': withEvents(2, 4) });
  const values = () => keyframes().map(({ events = [] }) => events.map(({ value }) => value).join());
  await press('Shift+E');
  expect(selected()).toEqual([2]);
  await press(...Array(3).fill('Mod+ArrowRight'));
  expect([values(), selected()]).toEqual([['', '', '', '4,2'], [4]]);
  await press('Shift+E', 'Mod+ArrowLeft');
  expect(values()).toEqual(['', '', '4', '2']);
  await press('Shift+E', 'Delete');
  expect(values()).toEqual(['', '', '4', '']);
  expect(keyframes().map(({ x }) => x)).toEqual([0, 32, 64, 96]);
});

test.each(['motionTool', 'boxTool', 'frameView'])('%s comes out from under the stage', async (id) => {
  const { editor, run } = await openEditor();
  await run('pointTool');
  await run('playtest');
  expect(isChecked(editor.state, 'frameView')).toBe(false);
  await run(id);
  expect([isIn(editor.state, 'playing'), isChecked(editor.state, 'frameView')]).toEqual([false, true]);
});

test('a change of the moves tells that the game must learn them', async () => {
  const { editor } = await openEditor();
  expect(isNoticeDue(editor.state)).toBe(false);
  await changeCharacter(editor, activeCast(editor.state), (character) => ({ ...character, gravity: 5 }));
  expect(isNoticeDue(editor.state)).toBe(true);
});

test('the effect that is offered first is one whose name says so', async () => {
  const files = { 'action.xml': animationXml(), 'weapon_fire.xml': animationXml() };
  const { editor } = await openEditor(['walk.xml'], files);
  expect(likeliestEffect(editor.state)).toBe('weapon_fire.xml');
});
