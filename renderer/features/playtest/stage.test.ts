import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { updateKeyframes } from '#shared/animation/edits';
import { problem } from '#shared/animation/problems/problem';
import { PLAIN_CHARACTER, PLAIN_MOVE } from '#shared/character/model';
import { positionOf } from '#shared/character/play/run';
import { scratch } from '../../../electron/cli/console.fixture';
import { edit } from '../../animation/editing';
import { openEditor } from '../../app/windowless.fixture';
import { watchedInput } from '../../core/watched-input';
import { changeFolderSettings } from '../../workspace/companions';
import { activeGame } from '../../workspace/library';
import { idOfCharacter, idOfDummy, possibleDummies } from './dummy';
import { playtesting } from './entering';
import { legendOf } from './legend';
import { Session } from './session';
import { StageCamera } from './stage-camera';
import { firstProblemOf } from './stage-problems';

/** A paused stage: of an example, or else of a character with no boxes. */
async function openStage(example?, file = 'walk.xml') {
  const path = example && scratch({});
  if (example) cpSync(`examples/${example}`, path(), { recursive: true });
  const { editor, settle } = await openEditor([file], {}, path);
  const session = new Session(editor);
  const end = session.start();
  await settle();
  session.set({ isPaused: true });
  session.restart();
  const step = (updates) => Array.from({ length: updates }, () => session.stepOnce());
  return {
    editor,
    session,
    end,
    step,
    tap(key, updates) {
      for (const isDown of [true, false]) session.playtest.setButton(key, isDown);
      step(updates);
    },
    changeKeyframes: (change) =>
      edit(editor, 'step.changeMoves', (animation) =>
        updateKeyframes(animation, new Set(animation.keyframes.map(({ id }) => id)), change),
      ),
  };
}

const HIT = { name: 'hit', x: 20, y: 8, width: 12, height: 12 };

test('a dummy comes with the first hit box, also into a paused run, unless the designer has said no', async () => {
  const { editor, session, step, changeKeyframes } = await openStage();
  expect(session.playtest.run.dummy).toBeUndefined();
  session.playtest.setButton('ArrowRight', true);
  step(5);
  changeKeyframes(() => ({ boxes: [HIT] }));
  const { dummy, player, updates } = session.playtest.run;
  expect([dummy.pose.clip.file, player.pose.keyframe.hits.length, updates]).toEqual(['idle', 1, 6]);

  playtesting.set(editor, { dummy: 'none' });
  expect(session.playtest.run.dummy).toBeUndefined();
  expect(new Session(editor).state.dummy).toBe('none');
});

test.each([
  ['pip', 'attack.xml'],
  ['nib', 'attack_right.xml'],
])(
  'the first attack of %s reaches each dummy, with the advantage that was expected',
  async (example, file) => {
    const { editor, session, tap } = await openStage(example, file);
    for (const dummy of ['straw', ...possibleDummies(editor.state).map(idOfCharacter)]) {
      for (const asAuthored of [false, true]) {
        playtesting.set(editor, { dummy });
        session.set({ asAuthored });
        session.restart();
        tap('KeyX', 60);
        expect(idOfDummy(session.state.dummy)).toBe(dummy);
        expect(session.state.score).toEqual({
          hits: 1,
          damage: 10,
          move: 'attack',
          advantage: example === 'pip' ? 9 : 12,
        });
      }
    }
  },
);

test('a combo adds up until the dummy gets free, and a replay counts it afresh', async () => {
  const { session, tap, step } = await openStage('pip', 'attack.xml');
  const combo = () => [session.state.score.hits, session.state.score.damage];
  session.toggleRecording();
  for (const updates of [22, 24, 80]) tap('KeyX', updates);
  expect(combo()).toEqual([3, 45]);
  session.toggleRecording();
  step(126 + 22);
  expect(combo()).toEqual([1, 10]);

  session.toggleReplay();
  for (const updates of [60, 22]) tap('KeyX', updates);
  expect([combo(), session.playtest.run.dummy.damage]).toEqual([[1, 10], 20]);
});

test('a replay keeps its dummy in place when the blow gets shorter, also on a stage that is opened again', async () => {
  const { editor, session, tap, step, end, changeKeyframes } = await openStage('pip', 'attack.xml');
  const { distance } = session.scene.dummy;
  session.toggleRecording();
  tap('KeyX', 60);
  session.toggleRecording();
  changeKeyframes(({ boxes }) => ({ boxes: boxes?.map((box) => ({ ...box, x: box.x - 12 })) }));
  step(60 + 30);
  expect([session.scene.dummy.distance, session.state.score.hits]).toEqual([distance, 0]);

  session.set({ showsBoxes: true });
  end();
  const again = new Session(editor);
  expect([again.scene.dummy.distance, again.state.showsBoxes]).toEqual([distance - 12, true]);
  again.toggleReplay();
  expect(again.scene.dummy.distance).toBe(distance);
});

test('the advantage of a hit is not shown as that of a later move which missed', async () => {
  const { session, tap } = await openStage('pip', 'attack.xml');
  for (const updates of [22, 24, 56]) tap('KeyX', updates);
  tap('ArrowLeft', 1);
  tap('KeyX', 60);
  expect(session.playtest.run.advantage).toBe(15);
  expect(session.state.score).toMatchObject({ move: 'attack', hits: 3, advantage: undefined });
});

test('on a floor, the start is under the feet of art that has a margin below them', async () => {
  const { session } = await openStage('nib', 'idle_down.xml');
  const camera = new StageCamera(session);
  camera.layOut({ width: 800, height: 400 }, 1);
  const { y, height } = camera.boxInView(session.playtest.run.player.hurtBoxes[0]);
  expect(y + height).toBe(camera.view.origin.y);
});

test('an edit drops the measured advantage, and a paused dummy of the same character shows it', async () => {
  const { editor, session, tap, changeKeyframes } = await openStage('pip', 'idle.xml');
  playtesting.set(editor, { dummy: idOfDummy(session.state.cast) });
  tap('KeyX', 60);
  changeKeyframes(() => ({ y: 48 }));
  expect(session.state.score).toMatchObject({ hits: 1, advantage: undefined });
  expect(session.playtest.run.dummy.pose.keyframe.frame.y).toBe(48);
});

test.each([
  ['pip', 'idle.xml', ['ArrowLeft', 'Space']],
  ['nib', 'idle_down.xml', ['ArrowRight', 'ArrowUp']],
])('the camera keeps %s on a low stage', async (example, file, keys) => {
  const { session, step } = await openStage(example, file);
  const [camera, size] = [new StageCamera(session), { width: 400, height: 200 }];
  for (const key of keys) session.playtest.setButton(key, true);
  for (let update = 0; update < 200; update++) {
    step(1);
    camera.layOut(size, 1);
    const { x, y, width, height } = camera.boxInView(session.playtest.run.player.hurtBoxes[0]);
    expect(Math.min(x, y, size.width - x - width, size.height - y - height)).toBeGreaterThanOrEqual(0);
  }
  expect(Math.abs(positionOf(session.playtest.run.player).x)).toBeGreaterThan(100);
});

test.each([110, 150, 199])('a stage %i px high has room for the ruler’s numbers', async (height) => {
  const camera = new StageCamera((await openStage('pip', 'idle.xml')).session);
  camera.layOut({ width: 800, height }, 1);
  expect(height - camera.view.origin.y).toBeGreaterThan(35);
});

test('the debug console reads the stage’s keys while that is open', async () => {
  const { editor, session, step, end } = await openStage();
  session.playtest.setButton('ArrowLeft', true);
  step(2);
  expect([...watchedInput(editor).active]).toEqual([['ArrowLeft', 'Press']]);
  end();
  expect(watchedInput(editor)).toBe(editor.loop.input);
});

test('a combo is one entry of the keys, and a step with a key of its own is another', () => {
  const moves = [
    { name: 'jab', keys: ['KeyX'] },
    { name: 'cross', follows: 'jab' },
    { name: 'hook', follows: 'cross', keys: ['KeyX'] },
    { name: 'kick', follows: 'jab', keys: ['KeyC'] },
    { name: 'unbound' },
  ].map((move) => ({ ...PLAIN_MOVE, ...move }));
  const entries = legendOf({ ...PLAIN_CHARACTER, moves });
  expect(entries.map(({ name, steps }) => `${name} ${steps}`)).toEqual(['jab 3', 'kick 1']);
});

test('the banner tells only of this character’s file, and of the animations that it plays', async () => {
  const { cast } = (await openStage()).session.state;
  const folder = cast.folder.path;
  const shown = (name, code) => {
    const place = name.endsWith('.character.xml') ? { folder } : { path: `${folder}/${name}` };
    return firstProblemOf(cast, [{ name, ...place, problems: [problem(code, 1)] }]) !== undefined;
  };
  expect(shown(cast.path.slice(folder.length + 1), 'combo-loop')).toBe(true);
  expect(shown('other.character.xml', 'combo-loop')).toBe(false);
  expect(shown('walk.xml', 'missing-texture')).toBe(true);
  expect(shown('walk.xml', 'missing-sound')).toBe(true);
  expect(shown('walk.xml', 'non-ascii')).toBe(false);
  expect(shown('unused.xml', 'missing-texture')).toBe(false);
});

test('as in the game, keyframes take their own size and pivot once the engine knows pivots', async () => {
  const { editor, session, changeKeyframes } = await openStage();
  changeKeyframes(() => ({ width: 20, pivot: { x: 3, y: 30 } }));
  const placeOfWalk = () => {
    session.playtest.setButton('ArrowRight', true);
    session.stepOnce();
    return session.playtest.run.player.pose.keyframe.place;
  };
  expect(placeOfWalk()).toEqual({ x: -16, y: -32, width: 32, height: 32 });
  const { root } = activeGame(editor.state);
  await changeFolderSettings(editor, root, (settings) => ({ ...settings, engine: { knowsPivots: true } }));
  expect(placeOfWalk()).toEqual({ x: -3, y: -30, width: 20, height: 32 });
});
