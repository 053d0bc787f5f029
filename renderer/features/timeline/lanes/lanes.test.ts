import { expect, test } from 'vitest';
import { animationXml } from '../../../../e2e/support/samples';
import { drag, openEditor } from '../../../app/windowless.fixture';
import { isEnabled } from '../../../core/commands';
import { timelineOf } from '../timeline-painter';
import { frameBandOf } from './frame-band';
import { LanesPainter } from './lanes-painter';
import { rowsOf } from './rows';

const ROW = 20;
const hit = (name = 'hit') => `<Box Name="${name}" X="2" Y="2" Width="3" Height="3"/>`;
const event = (name, value) => `<Event Name="${name}" Value="${value}"/>`;

/** Six keyframes of 0.1 s. What is given for one, by its number, is its children or else its attributes. */
function xmlWith(marks, name = 'attack1') {
  let number = 0;
  return animationXml({ name, loop: false, times: Array(6).fill(0.1) }).replaceAll('"/>', (end) => {
    const own = marks[++number];
    return own ? (own.startsWith('<') ? `">${own}</Keyframe>` : `" ${own}/>`) : end;
  });
}

async function open(marks, others = {}) {
  const app = await openEditor(['attack1.xml'], { 'attack1.xml': xmlWith(marks), ...others });
  const { editor } = app;
  const [timeline, painter] = [timelineOf(editor), new LanesPainter(timelineOf(editor))];
  /** A point of a row, counted from 0. Keyframe 1 is from 1 to 2. */
  const at = (row, number) => {
    const bands = Number(frameBandOf(editor.state) !== undefined);
    timeline.layOut({ width: 676, height: 100 });
    painter.layOut({ width: 676, height: (rowsOf(editor).length + bands) * ROW });
    return { x: timeline.scale.xOf((number - 1) / 10), y: (bands + row + 0.5) * ROW };
  };
  return {
    ...app,
    pull: (row, from, to, options?) => drag(painter, at(row, from), at(row, to), options),
    tap: (row, number) => painter.press(at(row, number)).end(at(row, number), false),
    rows: () =>
      rowsOf(editor).map(({ lane, bars }) =>
        [lane, ...bars.map(({ text, from, to }) => `${text} ${from + 1}-${to + 1}`)].join(', '),
      ),
  };
}

test('a plain animation has no lanes and no frame data, and other boxes and events make none', async () => {
  const { editor, rows } = await open({ 2: hit('body') + event('shake', '3') });
  expect([rows(), frameBandOf(editor.state)]).toEqual([[], undefined]);
});

test('two names share a row only where they do not meet', async () => {
  const { rows } = await open({ 1: hit(), 2: hit() + hit('hit2'), 4: hit('hit3') });
  expect(rows()).toEqual(['hit, hit 1-2, hit3 4-4', 'hit, hit2 2-2']);
});

test('a span is stretched by its ends and moved by its middle, each as one step', async () => {
  const { pull, rows, selected, press } = await open({ 2: hit() });
  pull(0, 2.98, 5.2);
  expect([rows(), selected()]).toEqual([['hit, hit 2-4'], [2, 3, 4]]);
  pull(0, 2.02, 2.9);
  pull(0, 3.5, 5.5);
  expect([rows(), selected()]).toEqual([['hit, hit 5-6'], [5, 6]]);
  await press('Mod+Z');
  expect(rows()).toEqual(['hit, hit 3-4']);
});

test('frame data follows a drag, and a dropped drag is no step', async () => {
  const { editor, pull } = await open({ 2: hit() });
  const before = { startup: 7, active: 6, recovery: 24, advantage: 0 };
  expect(frameBandOf(editor.state)).toMatchObject(before);
  const gesture = pull(0, 2.5, 4.5, { release: false });
  expect(frameBandOf(editor.state)).toMatchObject({ startup: 19, active: 6, recovery: 12, advantage: 12 });
  gesture.cancel();
  pull(0, 2.4, 2.6);
  expect(frameBandOf(editor.state)).toMatchObject(before);
  expect(isEnabled(editor.state, 'undo')).toBe(false);
});

test('an effect that can hit gives frame data too', async () => {
  const { editor } = await open(
    { 2: event('effect', 'shot.xml') },
    { 'shot.xml': xmlWith({ 2: hit() }, 'shot') },
  );
  expect(frameBandOf(editor.state)).toMatchObject({ startup: 13, active: 6 });
});

test('a drag on an empty part makes a span, which is a new blow unless it joins one', async () => {
  const { pull, rows } = await open({ 1: hit() });
  pull(0, 6.5, 5.5);
  pull(0, 2.4, 2.6);
  expect(rows()).toEqual(['hit, hit 1-2, hit2 5-6']);
});

test('motion shows its distance, and keeps it when stretched', async () => {
  const { pull, rows, keyframes } = await open({ 1: 'MoveX="12"' });
  pull(0, 1.98, 4);
  expect(rows()).toEqual(['motion, → 12 px 1-3']);
  expect(keyframes().flatMap(({ moveX }) => moveX ?? [])).toEqual([4, 4, 4]);
});

test.each([hit(), '<Cancel/>', 'MoveY="-2"'])(
  'a click and Delete take the span of %s, and no keyframe',
  async (mark) => {
    const { tap, press, selected, rows, keyframes } = await open({ 2: mark, 3: mark, 5: mark });
    tap(0, 3.5);
    expect(selected()).toEqual([2, 3]);
    await press('Delete');
    expect([rows(), keyframes().length]).toEqual([[expect.stringMatching(/^\w+, [^,]+ 5-5$/)], 6]);
  },
);

test('an effect is as long as its animation and is dragged by any part, and what is lost says so', async () => {
  const { editor, pull, rows } = await open({
    1: event('effect', 'walk.xml'),
    2: event('effect', 'gone.xml') + event('sound', 'gone.wav'),
    5: event('sound', 'known only to the game'),
  });
  await expect
    .poll(rows)
    .toEqual([
      'sound, gone.wav (missing) 2-2, known only to the game 5-5',
      'effect, walk 1-1',
      'effect, gone.xml (missing) 2-2',
    ]);
  expect(rowsOf(editor)[1].bars[0].end).toBeCloseTo(0.4);
  pull(1, 4.5, 6.5);
  expect(rows()[1]).toBe('effect, gone.xml (missing) 2-2, walk 3-3');
});

test('an effect that follows its point is drawn only until its owner ends, and that far if it loops', async () => {
  const following = (file) => `<Event Name="effect" Value="${file}" Follow="true"/>`;
  const { editor } = await open(
    { 1: following('walk.xml'), 5: following('glow.xml') },
    { 'glow.xml': xmlWith({}, 'glow') },
  );
  const ends = rowsOf(editor).flatMap(({ bars }) => bars.map(({ end }) => end.toFixed(2)));
  expect(ends).toEqual(['0.60', '0.60']);
});

test('by keyboard, spans are added, chosen, stretched, moved, copied and deleted', async () => {
  const { click, press, run, rows, keyframes } = await open({}, { 'attack2.xml': xmlWith({}, 'attack2') });
  click(2);
  await press('H', 'Alt+ArrowRight', 'Mod+ArrowRight', 'Alt+Shift+ArrowLeft');
  expect(keyframes()[1].boxes).toEqual([{ name: 'hit', x: 24, y: 8, width: 16, height: 16 }]);
  click(5);
  await run('allowCancel');
  await press('Mod+C');
  click(6);
  await press('Mod+V');
  await run('allowCancel');
  expect(rows()).toEqual(['hit, hit 2-4', 'cancel, attack2 5-6', 'cancel, Anything 6-6']);
  await press('Shift+L', 'Delete');
  expect(rows()).toEqual(['cancel, attack2 5-6', 'cancel, Anything 6-6']);
});

test('a hit box is put where a direction faces', async () => {
  const names = ['walk_up', 'walk_down', 'attack_up', 'attack_down'];
  const files = Object.fromEntries(names.map((name) => [`${name}.xml`, xmlWith({}, name)]));
  const { press, keyframes } = await openEditor(['attack_up.xml'], files);
  await press('H');
  expect(keyframes()[0].boxes).toMatchObject([{ x: 8, y: -8 }]);
});
