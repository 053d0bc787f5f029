import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { animationXml } from '../../../e2e/support/samples';
import { activeCast } from '../../animation/cast';
import { drag, openEditor } from '../../app/windowless.fixture';
import { characterBoxOn, overrideCharacterBox } from './character-box';
import { FramePainter } from './frame-painter';
import { shownKeyframe } from './state';

const FIGHTER = { 'hurt.xml': animationXml({ name: 'Hurt' }) };
/** With no pixels decoded, the box is all of the resting keyframe. */
const WHOLE = { x: 0, y: 0, width: 32, height: 32 };

async function open(files = FIGHTER, name = 'walk.xml') {
  const window = await openEditor([name], files);
  const { editor } = window;
  window.click(1);
  await window.press('M');
  const painter = new FramePainter(editor);
  painter.layOut({ width: 800, height: 500 }, 1);
  const at = ([x, y]) => painter.camera.toView({ x, y, width: 0, height: 0 });
  return {
    ...window,
    box: () => characterBoxOn(editor, shownKeyframe(editor)),
    stored: () => activeCast(editor.state).character.hurt,
    dragOn: (from, to, options?) => drag(painter, at(from), at(to), options),
    clickOn: (point) => painter.press(at(point)).end(at(point), false),
  };
}

test('a character that neither hits nor is hit shows no box', async () => {
  const { box, press } = await open({});
  expect(box()).toBeUndefined();
  await press('Shift+X');
  expect(box()).toEqual(WHOLE);
});

test('an effect does not show the box of the character that starts it', async () => {
  const attack = animationXml().replace('"/>', '"><Event Name="effect" Value="spark.xml"/></Keyframe>');
  const { box } = await open({ ...FIGHTER, 'attack.xml': attack, 'spark.xml': animationXml() }, 'spark.xml');
  expect(box()).toBeUndefined();
});

test('a drag from its edge draws a new box until a click there has chosen it', async () => {
  const { editor, dragOn, clickOn, keyframes, stored, press, settle } = await open();
  dragOn([32, 10], [40, 14]);
  expect([keyframes()[0].boxes.length, stored()]).toEqual([1, undefined]);
  clickOn([0, 20]);
  dragOn([0, 20], [6, 20]);
  dragOn([16, 16], [16, 13]);
  dragOn([16, 16], [0, 0], { release: false }).cancel();
  await settle();
  expect(stored()).toEqual({ x: 6, y: -3, width: 26, height: 32 });
  expect(readFileSync(activeCast(editor.state).path, 'utf8')).toContain('<Hurt X="6" Y="-3"');
  await press('Mod+Z');
  expect(stored()).toEqual({ x: 6, y: 0, width: 26, height: 32 });
});

test('the keyboard moves it the way that it is seen, also on art that faces left', async () => {
  const { press, box, stored, keyframes } = await open(
    { ...FIGHTER, 'run_left.xml': animationXml({ name: 'run_left' }) },
    'run_left.xml',
  );
  const before = keyframes();
  await press('/', 'ArrowRight', 'ArrowRight', 'Delete');
  expect([box().x, stored().x]).toEqual([2, -2]);
  expect(keyframes()).toBe(before);
});

test('overriding gives each selected keyframe a copy, which takes its place', async () => {
  const { editor, press, box, keyframes } = await open();
  await press('/', 'ArrowDown');
  overrideCharacterBox(editor);
  await press('ArrowDown', 'Mod+A');
  overrideCharacterBox(editor);
  expect(keyframes().map(({ boxes }) => boxes)).toEqual(
    [2, 1, 1, 1].map((y) => [{ name: 'hurt', ...WHOLE, y }]),
  );
  expect(box()).toBeUndefined();
});
