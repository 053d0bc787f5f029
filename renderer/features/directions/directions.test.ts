import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { updateMark } from '#shared/animation/marks';
import { setTime } from '#shared/animation/timing';
import { fileNameOf, stemOf } from '#shared/basics/paths';
import { keyframeInStep } from '#shared/directions/compass';
import { isUnsaved } from '#shared/editing/document';
import { animationAt } from '#shared/project/project';
import { activeDocument } from '../../animation/active';
import { beginDraft, edit, editInRun } from '../../animation/editing';
import { playbackOf, transport } from '../../animation/playback';
import { openEditor } from '../../app/windowless.fixture';
import { isEnabled } from '../../core/commands';
import { activeMove } from './move';
import { sightsIn } from './sights';

const NIB = join(import.meta.dirname, '../../../examples/nib');
const nib = Object.fromEntries(
  readdirSync(NIB)
    .filter((name) => name.includes('.'))
    .map((name) => [`nib/${name}`, readFileSync(join(NIB, name))]),
);
const HIT = { kind: 'boxes', name: 'hit', nth: 0 };

async function open(name, contents = nib) {
  const app = await openEditor([`nib/${name}.xml`], contents);
  const { editor, path } = app;
  transport.set(editor, { isPlaying: false });
  return {
    ...app,
    of: (stem) => animationAt(editor.state, path(`nib/${stem}.xml`)).animation.keyframes,
    unsaved: () =>
      editor.state.documents
        .filter(isUnsaved)
        .map((each) => stemOf(each.path))
        .sort(),
    retime: (seconds) => edit(editor, 'step.retime', (animation, ids) => setTime(animation, ids, seconds)),
    compass: () =>
      sightsIn(editor.state).map(({ direction, file, isMirrored, isStandIn, isLit }) =>
        [direction, stemOf(file), isMirrored && 'mirrored', isStandIn && 'stand-in', isLit && 'lit']
          .filter(Boolean)
          .join(' '),
      ),
  };
}

const named = (...stems) =>
  Object.fromEntries(stems.map((stem) => [`nib/${stem}.xml`, nib['nib/walk_up.xml']]));

test.each([
  [
    'walk_right walk_up walk_down',
    'right walk_right lit, down walk_down, left walk_right mirrored, up walk_up',
  ],
  ['run_left run_right', 'right run_right, left run_left lit'],
  ['run_left', 'right run_left mirrored, left run_left lit'],
  [
    'walk_ne walk_se',
    'downRight walk_se, downLeft walk_se mirrored, upLeft walk_ne mirrored, upRight walk_ne lit',
  ],
  [
    'idle_down idle_up walk_up walk_side',
    'right walk_side stand-in, down idle_down lit, left walk_side mirrored stand-in, up idle_up',
  ],
  [
    'walk_e walk_se walk_s walk_n walk_ne',
    'right walk_e lit, downRight walk_se, down walk_s, downLeft walk_se mirrored, left walk_e mirrored, upLeft walk_ne mirrored, up walk_n, upRight walk_ne',
  ],
])('the compass of %s', async (names, expected) => {
  const stems = names.split(' ');
  expect((await open(stems[0], named(...stems))).compass().join(', ')).toBe(expected);
});

test('an animation with no directions is offered nothing, and an edit does not look for them again', async () => {
  const plain = await open('hurt');
  for (const id of ['showCompass', 'nextDirection', 'allDirections', 'copyToDirections'])
    expect(isEnabled(plain.editor.state, id)).toBe(false);
  const { editor, retime, unsaved } = await open('walk_up');
  const move = activeMove(editor.state);
  retime(0.3);
  expect(activeMove(editor.state)).toBe(move);
  expect(unsaved()).toEqual(['walk_up']);
});

test('an edit of all directions is one step, undone from any of them, and saved together', async () => {
  const { editor, press, click, retime, of, unsaved, selected, read } = await open('attack_right');
  await press('Shift+A');
  click(3);
  retime(0.25);
  expect(unsaved()).toEqual(['attack_down', 'attack_right', 'attack_up']);
  await press('D');
  expect([fileNameOf(activeDocument(editor.state).path), selected(), playbackOf(editor).index]).toEqual([
    'attack_down.xml',
    [3],
    2,
  ]);
  await press('Mod+Z');
  expect([unsaved(), of('attack_up')[2].time]).toEqual([[], 0.1]);
  await press('Mod+Y', 'Shift+A', 'Mod+S');
  expect(unsaved()).toEqual([]);
  expect(read('nib/attack_up.xml')).toBe(
    String(nib['nib/attack_up.xml']).replace(
      '"0.1" PivotX="16" PivotY="26" MoveY',
      '"0.25" PivotX="16" PivotY="26" MoveY',
    ),
  );
  retime(0.5);
  await press('D', 'Mod+S');
  expect(unsaved()).toEqual(['attack_down']);
});

test('the compass follows a drag in every direction, and nothing is opened until it ends', async () => {
  const { editor, press, unsaved, of } = await open('attack_right');
  await press('Shift+A');
  const drag = () => {
    const draft = beginDraft(editor, 'step.retime');
    draft.update((animation, ids) => setTime(animation, ids, 0.4));
    return draft;
  };
  const dropped = drag();
  expect(sightsIn(editor.state).map(({ clip }) => clip.keyframes[0].time)).toEqual([0.4, 0.4, 0.4, 0.4]);
  dropped.drop();
  expect(editor.state.documents).toHaveLength(1);
  drag().commit();
  expect([of('attack_up')[0].time, activeDocument(editor.state).draft]).toEqual([0.4, undefined]);
  await press('Mod+Z');
  expect(unsaved()).toEqual([]);
});

test('a run of nudges is one step in all, until another direction is edited', async () => {
  const { editor, press, click, of, unsaved, path } = await open('attack_right');
  await press('Shift+A');
  click(2);
  const nudge = () =>
    editInRun(editor, 'step.moveMark', {
      subject: 'hit',
      by: { x: 1, y: 0 },
      editFor: (total) => (animation, ids) =>
        updateMark(animation, ids, HIT, ({ x }) => ({ x: x + total.x })),
    });
  const tops = () => ['attack_up', 'attack_down'].map((stem) => of(stem)[1].boxes[0].y);
  [1, 2, 3].forEach(nudge);
  expect(tops()).toEqual([-3, 22]);
  await press('Mod+Z');
  expect([tops(), unsaved()]).toEqual([[0, 19], []]);

  nudge();
  const { id } = animationAt(editor.state, path('nib/attack_up.xml'));
  edit(editor, 'step.rename', (animation) => ({ ...animation, name: 'Mine' }), { id });
  nudge();
  expect(tops()).toEqual([-2, 21]);
  expect(animationAt(editor.state, path('nib/attack_up.xml')).animation.name).toBe('Mine');
});

test('a direction with fewer keyframes is left alone and named, and a copy gives it the length', async () => {
  const contents = { ...named('walk_right', 'walk_down'), 'nib/walk_up.xml': nib['nib/idle_up.xml'] };
  const { editor, press, run, retime, of, unsaved } = await open('walk_right', contents);
  await press('Shift+A');
  retime(0.2);
  expect(unsaved()).toEqual(['walk_down', 'walk_right']);
  expect(editor.state.notices.map(({ text }) => text)).toEqual([
    'Not changed in walk_up.xml: the number of keyframes is different.',
  ]);
  const up = { keyframes: of('walk_up'), loop: true };
  expect(keyframeInStep(of('walk_right'), { index: 5, time: 0.55 }, up)).toBe(up.keyframes[1]);

  await run('copyToDirections');
  expect(of('walk_up').map(({ time }) => time)).toEqual([0.25, 0.075, 0.2, 0.075]);
  await press('Mod+Z');
  expect([unsaved(), of('walk_right')[0].time]).toEqual([['walk_down', 'walk_right'], 0.2]);
});
