import fc from 'fast-check';
import { expect, test } from 'vitest';
import { heldOnPads } from '../buttons';
import { Pacer } from './pacer';
import { clip, FIGHTER, HERO, stage } from '../stage.fixture';

const keyChanges = fc.array(
  fc.tuple(fc.constantFrom('ArrowLeft', 'KeyD', 'ShiftLeft', 'Space', 'KeyX'), fc.boolean(), fc.nat(20)),
  { minLength: 1, maxLength: 40 },
);

test('every pass of a replay equals the run that was recorded, whatever the player presses meanwhile', () => {
  fc.assert(
    fc.property(keyChanges, fc.constantFrom(30, 60, 144), (changes, rate) => {
      const { playtest, trace, press } = stage({ rate, clips: FIGHTER, dummy: {} });
      press('KeyD');
      trace(7);
      playtest.record();
      const played = changes.flatMap(
        ([key, isDown, updates]) => (playtest.setButton(key, isDown), trace(updates)),
      );
      played.push(...trace(2 * rate));
      playtest.replay(playtest.stop());
      press('KeyJ');
      for (let pass = 0; pass < 2; pass++)
        expect(JSON.stringify(trace(played.length))).toBe(JSON.stringify(played));
    }),
    { seed: 5, numRuns: 20 },
  );
});

function replayOf(key, updates) {
  const playing = stage();
  playing.playtest.record();
  playing.press(key);
  playing.trace(updates);
  playing.playtest.replay(playing.playtest.stop());
  return playing;
}

test('a replay waits for a move that has been made longer', () => {
  const { edit, story } = replayOf('KeyX', 20);
  edit({ clips: { ...HERO, attack: clip([0.2, 0.2]) } });
  expect(story(50)).toBe('attack 24, idle 1, attack 24, idle 1');
});

test('a recording lasts as long at another rate', () => {
  const { edit, trace } = replayOf('KeyD', 60);
  edit({ rate: 30 });
  expect(
    trace(31)
      .slice(-2)
      .map(({ x }) => x),
  ).toEqual([60, 2]);
});

test('a run with no key pressed is no recording', () => {
  const { playtest, trace } = stage();
  playtest.record();
  trace(10);
  expect(playtest.stop()).toBeUndefined();
});

test('losing the keyboard lets go of its keys, and not of the gamepad', () => {
  const { playtest, press, after } = stage();
  ['Pad15', 'ArrowLeft'].forEach(press);
  after(2);
  playtest.releaseKeys();
  after(2);
  expect([...playtest.run.input.active.keys()]).toEqual(['Pad15']);
});

test.each([false, true])(
  'a 200 ms hitch neither loses nor doubles an event (as authored: %s)',
  (asAuthored) => {
    const eventsOver = (deltas) => {
      const { trace, events } = stage({ clips: { idle: clip([0.05, 0.05, 0.05]) }, asAuthored });
      const pacer = new Pacer();
      for (const delta of deltas) trace(pacer.stepsIn(delta, 60));
      return events.map(({ value, update }) => [value, update]);
    };
    const smooth = (count) => Array(count).fill(1 / 60);
    expect(eventsOver([...smooth(20), 0.2, ...smooth(28)])).toEqual(
      Array.from({ length: 20 }, (_, count) => [`${(count % 3) + 1}`, 3 * count]),
    );
  },
);

test.each([6, 30, 50, 60, 144])('%i steps a second keep time on a jittery display', (rate) => {
  const pacer = new Pacer();
  const steps = Array.from({ length: 600 }, (_, frame) =>
    pacer.stepsIn(1 / 60 + (frame % 2 ? 0.002 : -0.002), rate),
  );
  expect(Math.abs(steps.reduce((sum, count) => sum + count) - 10 * rate)).toBeLessThanOrEqual(1);
  expect(Math.max(...steps)).toBe(Math.ceil(rate / 60));
});

test('the stick counts as the direction pad, outside its dead zone', () => {
  const pad = (axes) => ({ axes, buttons: [{ pressed: true }, { pressed: false }] });
  expect([...heldOnPads([null, pad([-0.9, 0.2])])]).toEqual(['Pad0', 'Pad14']);
});
