import { readdirSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { updateMark } from '#shared/animation/marks';
import { buildRig } from '#shared/character/rig/build-rig';
import { pixelsOf } from '#shared/character/rules/units';
import { Run } from '#shared/character/play/run';
import { animationWith, silence, sound } from '../../e2e/support/sounds';
import { scratch } from '../../electron/cli/console.fixture';
import { activeCast } from '../animation/cast';
import { edit } from '../animation/editing';
import { lastDrop } from '../animation/opening';
import { keyframeListeners, playbackOf } from '../animation/playback';
import { isStillChecking, listedProblems } from '../animation/problems';
import { lookUpSound } from '../animation/sounds';
import { effectChoices } from '../features/marks/effect-choices';
import { activeTrack } from '../features/preview/effect-track';
import { previewEffectsOf } from '../features/preview/preview-effects';
import { openEditor } from './windowless.fixture';

const eventsOf = (app) => app.keyframes().map(({ events = [] }) => events.map(({ value }) => value).join());
const problemsOf = ({ editor }) =>
  listedProblems.of(editor.state).files.flatMap(({ problems }) => problems.map(({ code }) => code));
const effect = (value, more = '') => `<Event Name="effect" Value="${value}" Point="tip" ${more}/>`;
const tip = (x) => `<Point Name="tip" X="${x}" Y="10"/>`;
const dust = animationWith({}, { name: 'Dust', loop: false, times: [0.1, 0.15] });

describe('a dropped sound', () => {
  it('is copied in over no other file, and is the sound of its keyframe in one step', async () => {
    const app = await openEditor(['walk.xml'], {
      'sounds/step.wav': silence(100),
      'walk.xml': animationWith({ 3: [sound('sounds/step.wav'), sound('thud')] }),
    });
    const outside = scratch({ 'step.wav': silence(200) })('step.wav');
    lastDrop.set(app.editor, { keyframeId: app.keyframes()[2].id });
    await app.drop(outside);
    expect(eventsOf(app)).toEqual(['', '', 'sounds/step-2.wav,thud', '']);
    app.click(1);
    await app.drop(outside);
    expect(eventsOf(app)[0]).toBe('sounds/step-2.wav');
    expect(readdirSync(app.path('sounds'))).toEqual(['step-2.wav', 'step.wav']);
    await app.press('Mod+Z', 'Mod+Z');
    expect(eventsOf(app)).toEqual(['', '', 'sounds/step.wav,thud', '']);
  });

  it('is named from where the sheet’s path starts', async () => {
    const app = await openEditor(['', 'art/hero/run.xml'], {
      'art/hero/run.xml': animationWith({}),
      'audio/step.wav': silence(),
    });
    await app.drop(app.path('art/hero/run.xml'));
    app.click(2);
    await app.drop(app.path('audio/step.wav'));
    expect(eventsOf(app)[1]).toBe('audio/step.wav');
  });
});

it('takes up a sound that appears or changes on disk', async () => {
  const app = await openEditor(['walk.xml'], { 'walk.xml': animationWith({ 1: sound('a.wav') }) });
  const found = () => lookUpSound(app.editor, app.path('walk.xml'), 'a.wav');
  await vi.waitFor(() => expect(problemsOf(app)).toEqual(['missing-sound']));
  await app.writeOutside('a.wav', silence(100));
  const { revision } = found();
  await vi.waitFor(() => expect(problemsOf(app)).toEqual([]));
  await app.writeOutside('a.wav', silence(200));
  expect(found().revision).not.toBe(revision);
});

it('tells of keyframes that the designer plays or steps to, and not of those that play unasked', async () => {
  const app = await openEditor();
  const begun = [];
  keyframeListeners.add(app.editor, (keyframes) => begun.push(...keyframes.map(({ id }) => id)));
  playbackOf(app.editor).update(0.25);
  expect(begun).toEqual([]);
  await app.press('Home', '.', 'Enter');
  playbackOf(app.editor).update(0.35);
  expect(begun).toEqual([0, 1, 1, 2, 3, 0]);
});

describe('an effect', () => {
  const withEffects = () =>
    openEditor(['hero/idle.xml'], {
      'hero/idle.xml': animationWith({
        2: [tip(20), effect('fx/dust.xml', 'Follow="true"')],
        3: tip(25),
        4: [tip(4), effect('../dust.xml')],
      }),
      'hero/fx/dust.xml': dust,
      'dust.xml': dust,
    });

  it('is found in other folders, though only one file was opened', async () => {
    const app = await withEffects();
    await vi.waitFor(() => expect(isStillChecking(app.editor.state)).toBe(false));
    expect(problemsOf(app)).toEqual([]);
    expect([...activeCast(app.editor.state).effects.keys()]).toEqual(['fx/dust.xml', '../dust.xml']);
    expect(effectChoices(app.editor.state)[0]).toBe('fx/dust.xml');
  });

  it('is where the rules have it, on every update of a loop', async () => {
    const { editor } = await withEffects();
    const { updates } = activeTrack(editor.state);
    const scene = { rig: buildRig(activeCast(editor.state), { rate: 60, asAuthored: true }), rate: 60 };
    const run = new Run(scene);
    const played = Array.from({ length: 2 * 24 }, () => {
      run.step(scene);
      return run.player.effects.all.map(({ keyframe, at }) => [
        keyframe.index,
        keyframe.place.x + pixelsOf(at.x),
      ]);
    });
    expect(played.flat().length).toBeGreaterThan(24);
    expect(updates.map((all) => all.map(({ keyframe, place }) => [keyframe.index, place.x]))).toEqual(
      played.slice(24),
    );
    playbackOf(editor).scrubTo(0.22);
    expect(previewEffectsOf(editor).shown.map(({ path }) => path)).toEqual(['fx/dust.xml']);
  });

  it('keeps its point when its event is edited', async () => {
    const app = await withEffects();
    await app.press('Home', 'Shift+E', 'Shift+F2');
    const { initial, close } = app.editor.state.modals[0].props.children.props;
    close({ ...initial, value: '../dust.xml' });
    await app.settle();
    expect(app.keyframes()[1].events).toMatchObject([{ value: '../dust.xml', point: 'tip', follows: true }]);
  });

  it('is added with nothing typed, along with the point that it needs', async () => {
    const app = await openEditor();
    app.click(2);
    await app.run('addEffect');
    const { initial, close } = app.editor.state.modals[0].props.children.props;
    close(initial);
    await app.settle();
    expect(app.keyframes()[1]).toMatchObject({
      events: [{ name: 'effect', value: 'idle.xml', point: 'point' }],
      points: [{ name: 'point', x: 16, y: 16 }],
    });
    await app.press('Mod+Z');
    expect(app.keyframes()[1].points).toBeUndefined();
  });
});

it('makes effects and cancels follow a renamed animation, and saves none of the designer’s edits', async () => {
  const named = { 1: [tip(1), effect('../dust.xml')] };
  const app = await openEditor(['', 'dust.xml'], {
    'dust.xml': dust,
    'kick.xml': animationWith({}, { name: 'Kick' }),
    'attack.xml': animationWith({ 2: '<Cancel Into="kick"/>' }, { name: 'Attack' }),
    'foe/idle.xml': animationWith(named, { name: 'Idle' }),
    'foe/walk.xml': animationWith(named),
  });
  const rename = async (from, to) => {
    await app.drop(app.path(from));
    await app.run('rename');
    await app.answer(to);
  };
  await app.drop(app.path('foe/walk.xml'));
  const point = { kind: 'points', name: 'tip', nth: 0 };
  edit(app.editor, 'step.moveMark', (animation) =>
    updateMark(animation, new Set([0]), point, () => ({ x: 9 })),
  );
  await rename('dust.xml', 'smoke');
  await rename('kick.xml', 'stomp');
  expect(app.read('foe/idle.xml')).toBe(
    animationWith({ 1: [tip(1), effect('../smoke.xml')] }, { name: 'Idle' }),
  );
  expect(app.read('attack.xml')).toContain('<Cancel Into="stomp"/>');
  expect(app.read('foe/walk.xml')).toBe(animationWith(named));
  await app.drop(app.path('foe/walk.xml'));
  await app.press('Mod+Z');
  expect(app.keyframes()[0]).toMatchObject({ points: [{ x: 1 }], events: [{ value: '../smoke.xml' }] });
});
