import { expect, test } from 'vitest';
import { areaOf } from '#shared/animation/root-motion';
import { clip, rigOf } from '#shared/character/stage.fixture';
import { Actor } from '#shared/character/rules/actor';
import { InputManager } from '#shared/engine/input-manager';
import { animationXml } from '../../../e2e/support/samples';
import { playbackOf, transport } from '../../animation/playback';
import { drag, openEditor } from '../../app/windowless.fixture';
import { MotionPainter } from './motion-painter';
import { showsMotion } from './MotionRows';

const VIEW = { width: 800, height: 500 };

const travelling = (moves, loop = true) => {
  let index = 0;
  return animationXml({ loop, times: moves.map(() => 0.1) }).replaceAll('"/>', (end) =>
    moves[index++] ? `" MoveX="${moves[index - 1]}"/>` : end,
  );
};

async function open(xml = animationXml()) {
  const window = await openEditor(['walk.xml'], { 'walk.xml': xml });
  const painter = new MotionPainter(window.editor);
  await window.press('G');
  const layOut = () => painter.layOut(VIEW, 1);
  return {
    ...window,
    painter,
    layOut,
    /** In pixels of the art. */
    dragBy(x, y, options?) {
      layOut();
      const { scale } = painter.camera;
      return drag(painter, { x: 100, y: 100 }, { x: 100 + x * scale, y: 100 + y * scale }, options);
    },
    moves: (field = 'moveX') => window.keyframes().map((keyframe) => keyframe[field]),
    /** The pose and its ghost on the canvas. */
    seen() {
      layOut();
      const { scene } = painter;
      return [scene, scene.ghosts[0]].map((stand) => painter.viewOf(scene)(areaOf(stand)));
    },
  };
}

test('a drag sets the shown keyframe’s travel in whole pixels, as one step', async () => {
  const { click, dragBy, moves, press } = await open();
  click(2);
  dragBy(5.3, -1.8);
  expect([moves()[1], moves('moveY')[1]]).toEqual([5, -2]);
  expect(moves().filter(Boolean)).toHaveLength(1);
  await press('Mod+Z');
  expect([...moves(), ...moves('moveY')].filter(Boolean)).toEqual([]);
});

test('Shift keeps to one axis, a cancelled drag is dropped, and no travel is not written', async () => {
  const { click, dragBy, moves, press, read } = await open();
  click(1);
  dragBy(6, 2, { shift: true });
  dragBy(9, 9, { release: false }).cancel();
  expect([moves()[0], moves('moveY')[0]]).toEqual([6, undefined]);
  await press('Mod+S');
  expect(read('walk.xml')).toContain('MoveX="6"');
  dragBy(-6, 0);
  await press('Mod+S');
  expect(read('walk.xml')).toBe(animationXml());
});

test('the arrows nudge every selected keyframe, and a run of them is one step', async () => {
  const { press, moves, keyframes } = await open(travelling([0, 2, 0, -11]));
  await press('Mod+A', 'ArrowRight', 'Shift+ArrowRight');
  expect(moves()).toEqual([11, 13, 11, undefined]);
  expect(keyframes().some(({ cutout }) => cutout)).toBe(false);
  await press('Mod+Z');
  expect(moves()).toEqual([undefined, 2, undefined, -11]);
});

test('the pose follows the pointer while its ghost and the camera stay, however many are selected', async () => {
  const { editor, press, dragBy, seen, painter, moves } = await open();
  await press('Mod+A');
  playbackOf(editor).show(2);
  const [[pose, ghost], { pose: camera, scale }] = [seen(), painter.camera];
  const gesture = dragBy(90, 0, { release: false });
  expect(seen()).toEqual([{ ...pose, x: pose.x + 90 * scale }, ghost]);
  expect([painter.camera.pose, moves()]).toEqual([camera, [90, 90, 90, 90]]);

  gesture.end();
  seen();
  const { x, width } = painter.camera.visible;
  expect([x <= -16, x + width >= 360 + 16]).toEqual([true, true]);
});

test('each pose stands where the rules have the character on its keyframe’s last update', async () => {
  const moves = [3, 7, 0, -2];
  const { click, painter } = await open(travelling(moves));
  const rig = rigOf({ clips: { idle: clip([0.1]), walk: clip(moves.map((moveX) => ({ moveX }))) } });
  const actor = new Actor(rig);
  const input = new InputManager();
  input.push({ type: 'press', button: 'ArrowRight' });
  const lastSeen = [];
  for (let update = 0; update < 24; update++) {
    input.update();
    actor.act(input, rig);
    lastSeen[actor.pose.keyframe.index] = actor.body.at.x / 256;
  }
  const shown = moves.map((_, index) => (click(index + 1), painter.scene.at.x));
  expect([shown, lastSeen]).toEqual([[3, 10, 10, 8], shown]);
});

test.each([
  [
    true,
    [
      [3, 0],
      [2, -4],
      [1, -7],
      [0, -9],
    ],
  ],
  [false, [[0, 0]]],
])('the first keyframe’s ghosts when looping is %s', async (loop, ghosts) => {
  const { click, painter } = await open(travelling([1, 2, 3, 4], loop));
  click(1);
  expect(painter.scene.ghosts.map(({ frame, at }) => [frame.id, at.x])).toEqual(ghosts);
});

test('while the preview plays the pose travels, and a drag stops it on the selected keyframe', async () => {
  const { editor, click, painter, dragBy, moves } = await open(travelling([10, 10, 10, 10]));
  click(1);
  playbackOf(editor).toggle();
  playbackOf(editor).update(0.25);
  expect([painter.scene.index, painter.scene.at.x]).toEqual([2, expect.closeTo(25)]);
  dragBy(1, 0);
  expect([transport.of(editor.state).isPlaying, painter.scene.index]).toEqual([false, 0]);
  expect(moves()).toEqual([11, 10, 10, 10]);
});

test('a very long path keeps few ghosts, and a pose that is large enough to judge', async () => {
  const { click, painter, seen } = await open(travelling(Array(10_000).fill(4)));
  click(7000);
  const [pose] = seen();
  expect(painter.scene.ghosts).toHaveLength(4);
  expect([pose.width >= 64, pose.x > 0, pose.x + pose.width < VIEW.width]).toEqual([true, true, true]);
});

test('the inspector shows travel only with the tool, or once there is some', async () => {
  const { editor, press, click } = await openEditor();
  const shown = [];
  click(1);
  for (const keys of [[], ['G'], ['Escape'], ['G', 'ArrowRight', 'Escape']]) {
    await press(...keys);
    shown.push(showsMotion(editor.state));
  }
  expect(shown).toEqual([false, true, false, true]);
});
