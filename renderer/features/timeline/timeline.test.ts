import { expect, test } from 'vitest';
import { animationXml } from '../../../e2e/support/samples';
import { playbackOf, transport } from '../../animation/playback';
import { drag, openEditor } from '../../app/windowless.fixture';
import { isEnabled } from '../../core/commands';
import { TimelinePainter } from './timeline-painter';

test.each([
  ['ArrowRight', [4]],
  ['.', [4]],
  ['ArrowLeft', [2]],
  [',', [2]],
  ['Shift+ArrowRight', [3, 4]],
])('while it plays, %s counts from the keyframe that was clicked', async (chord, expected) => {
  const { editor, display, click, press, selected } = await openEditor();
  const playheads = new Set();
  for (let frames = 1; frames < 24; frames += 5) {
    transport.set(editor, { isPlaying: true });
    click(3);
    display.refresh(frames);
    playheads.add(playbackOf(editor).index);
    await press(chord);
    expect(selected()).toEqual(expected);
  }
  expect(playheads.size).toBeGreaterThan(2);
});

test('nor does it count from where an animation has played out', async () => {
  const { editor, display, click, press, selected } = await openEditor(['walk.xml'], {
    'walk.xml': animationXml({ loop: false }),
  });
  click(2);
  display.refresh(60);
  expect(transport.of(editor.state).isPlaying).toBe(false);
  await press('ArrowRight');
  expect(selected()).toEqual([3]);
});

test('after a pause it goes on from the keyframe that is showing', async () => {
  const { display, press, selected } = await openEditor();
  display.refresh(15);
  await press('Space', 'ArrowRight');
  expect(selected()).toEqual([4]);
});

test('Shift grows and shrinks a range at its moving end', async () => {
  const { click, press, selected } = await openEditor();
  click(2);
  await press('Shift+ArrowRight', 'Shift+ArrowRight', 'Shift+ArrowRight');
  expect(selected()).toEqual([2, 3, 4]);
  await press(...Array(3).fill('Shift+ArrowLeft'));
  expect(selected()).toEqual([1, 2]);
});

test('a selected keyframe’s edge retimes the selection and stays under the pointer; a cancelled drag is no step', async () => {
  const { editor, press, keyframes } = await openEditor();
  const painter = new TimelinePainter(editor);
  painter.layOut({ width: 424, height: 100 });
  const at = (time) => ({ x: painter.scale.xOf(time), y: 50 });
  const times = () => keyframes().map(({ time }) => time);
  await press('Shift+ArrowRight');
  const gesture = drag(painter, at(0.2), at(0.3), { release: false });
  expect(times()).toEqual([0.15, 0.15, 0.1, 0.1]);
  gesture.cancel();
  expect([times(), isEnabled(editor.state, 'undo')]).toEqual([[0.1, 0.1, 0.1, 0.1], false]);
});

test('fit, scale and rate', async () => {
  const { run, answer, saved } = await openEditor(['walk.xml'], {
    'walk.xml': animationXml({ times: [0.1, 0.15, 0.25] }),
  });
  for (const [id, text, times] of [
    ['fitLength', '400ms', [0.08, 0.12, 0.2]],
    ['scaleTiming', '1/2', [0.04, 0.06, 0.1]],
    ['setRate', '8', [0.125, 0.125, 0.125]],
  ]) {
    await run(id);
    await answer(text);
    await run('save');
    expect(saved().keyframes.map(({ time }) => time)).toEqual(times);
  }
});
