import { expect, test } from 'vitest';
import { InputManager } from '../../engine/input-manager';
import { frameDataOfMove } from '../rig/frame-data';
import { Actor } from './actor';
import { updateWorld } from './world';
import { clip, FIGHTER, hit, rigOf, stage } from '../stage.fixture';

const spar = (clips = {}, more = {}) => stage({ clips: { ...FIGHTER, ...clips }, dummy: {}, ...more });
const effect = (more = {}) => ({ name: 'effect', value: 'spark', point: 'tip', ...more });
const tip = (x) => ({ points: [{ name: 'tip', x, y: 10 }] });

test('a hit stops both, then stuns and pushes the dummy, which shows that it is hurt', () => {
  const { tap, story, after, hits, playtest } = spar();
  tap('KeyX');
  expect(story(45, ({ name, dummy }) => `${name}/${dummy.name}`)).toBe(
    'attack/idle 6, attack/hurt 17, idle/hurt 18, idle/idle 4',
  );
  expect(after(1).dummy).toMatchObject({ x: 58, mirrored: true });
  expect([hits.length, playtest.run.dummy.damage]).toEqual([1, 10]);
});

test('pose, facing and boxes change on the same update', () => {
  const { tap, press, after, hits } = spar({ attack: clip([hit()], false) }, { dummy: { distance: -50 } });
  after(5);
  press('KeyA');
  tap('KeyX');
  expect(after(1)).toMatchObject({
    name: 'attack',
    mirrored: true,
    dummy: { name: 'hurt', mirrored: false },
  });
  expect(hits).toMatchObject([{ update: 5 }]);
});

test('boxes of one name hit once a move, and another name hits again', () => {
  const { tap, trace, hits } = spar({ attack: clip([hit(), hit(), hit({ name: 'hit2' })], false) });
  tap('KeyX');
  trace(60);
  expect(hits.map(({ name, update }) => [name, update])).toEqual([
    ['hit', 0],
    ['hit2', 17],
  ]);
});

test('three hits count as a combo, and a hit on a dummy that is free starts another', () => {
  const { tap, trace, playtest } = spar();
  const counts = [];
  for (const wait of [20, 23, 90, 20]) {
    tap('KeyX');
    trace(wait);
    counts.push(playtest.run.dummy.combo);
    if (wait === 90) playtest.run.dummy.body.at = { x: 50 * 256, y: 0 };
  }
  expect(counts).toEqual([1, 2, 3, 1]);
});

test('a press during hit-stop survives it', () => {
  const attack = clip([0.1, { ...hit({ hitStop: 0.5 }), time: 0.05 }], false);
  const { tap, story } = spar({ attack });
  tap('KeyX');
  story(8);
  tap('KeyX');
  expect(story(33)).toBe('attack 31, attack2 2');
});

test.each([
  [50, 'attack 3, attack2 2'],
  [200, 'attack 5'],
])('a cancel for after a hit, with the dummy %i pixels away', (distance, expected) => {
  const attack = clip([hit({ hitStop: 0 }), { cancels: [{ into: 'attack2', onHit: true }] }], false);
  const { tap, story } = spar({ attack }, { dummy: { distance } });
  tap('KeyX');
  story(3);
  tap('KeyX');
  expect(story(5)).toBe(expected);
});

function duel(clips, order = (parts) => parts) {
  const rig = rigOf({ clips: { ...FIGHTER, ...clips } });
  const parts = [0, 1].map((place) => ({
    actor: new Actor(rig, { x: place * 50 * 256, y: 0 }, { x: place ? -1 : 1, y: 0 }),
    rig,
    input: new InputManager(),
  }));
  return {
    tap: (place) => ['press', 'release'].forEach((type) => parts[place].input.push({ type, button: 'KeyX' })),
    run: (updates) =>
      Array.from({ length: updates }, () => {
        for (const { input } of parts) input.update();
        updateWorld(order(parts));
        return parts.map(({ actor }) => actor.pose.clip.file).join(' ');
      }),
  };
}

test('a cancel that was open does not escape a stun', () => {
  const { tap, run } = duel({ attack: clip([{ cancels: [{ into: 'attack2' }] }, hit(), 0.1], false) });
  tap(0);
  run(3);
  tap(1);
  expect(run(4).at(-1)).toBe('attack.xml hurt.xml');
  tap(1);
  expect(new Set(run(40).map((each) => each.split(' ')[1]))).toEqual(new Set(['hurt.xml', 'idle.xml']));
});

test.each([[(parts) => parts], [(parts) => parts.toReversed()]])(
  'two that hit at once are both hit',
  (order) => {
    const { tap, run } = duel({}, order);
    [0, 1].forEach(tap);
    expect(run(7).at(-1)).toBe('hurt.xml hurt.xml');
  },
);

test.each([
  ['the character’s own box', { character: { hurt: { x: 0, y: 0, width: 8, height: 40 } } }, 0],
  ['that box, on the near side', { character: { hurt: { x: 32, y: 0, width: 8, height: 40 } } }, 1],
  [
    'a keyframe’s box',
    { clips: { idle: clip([{ boxes: [{ name: 'hurt', x: 0, y: 30, width: 40, height: 10 }] }]) } },
    0,
  ],
  [
    'a box with no area',
    { clips: { idle: clip([{ boxes: [{ name: 'hurt', x: 20, y: 15, width: 0, height: 0 }] }]) } },
    0,
  ],
])('what can be hit is %s', (_case, dummy, count) => {
  const { tap, trace, hits } = spar({}, { dummy });
  tap('KeyX');
  trace(20);
  expect(hits).toHaveLength(count);
});

test('a dummy dies when its health is gone, and is put back in front of the player', () => {
  const { tap, story, after } = spar({
    attack: clip([{ ...hit({ damage: 100, hitStop: 0 }), moveX: 55 }], false),
  });
  tap('KeyX');
  expect(story(80, ({ dummy }) => dummy.name)).toBe('death 73, idle 7');
  expect(after(1)).toMatchObject({ x: 55, dummy: { x: 105 } });
});

test('frame data counts the first active update as startup too', () => {
  const attack = clip([0.05, 0.1, hit({ stun: 0.2 }), 0.05, hit({ name: 'hit2', damage: 5 }), 0.2], false);
  expect(frameDataOfMove(rigOf({ clips: { ...FIGHTER, attack } }), 'attack')).toEqual({
    total: 36,
    hit: {
      startup: 10,
      active: 12,
      recovery: 12,
      advantage: 12,
      damage: 15,
      spans: [
        { from: 9, to: 15 },
        { from: 18, to: 24 },
      ],
    },
  });
});

test('an effect starts at its point, stays behind, and fires its own events', () => {
  const walk = clip([{ ...tip(30), events: [effect()] }, 1]);
  const { press, trace, events, playtest } = stage({
    clips: { ...FIGHTER, walk },
    effects: { spark: clip([0.1, 0.1]) },
  });
  press('KeyA');
  trace(12);
  expect(playtest.run.player.effects.all).toMatchObject([
    { at: { x: -11 * 256, y: -30 * 256 }, mirrored: true },
  ]);
  trace(1);
  expect(playtest.run.player.effects.all).toEqual([]);
  expect(events.filter(({ file }) => file === 'spark.xml').map(({ update }) => update)).toEqual([0, 6]);
});

test('a weapon follows its point until the move ends, and hits for its owner', () => {
  const attack = clip([{ ...tip(20), events: [effect({ follows: true })] }, tip(40), 0.1], false);
  const spark = clip([0.1, hit({ x: 20, width: 20, hitStop: 0 })]);
  const { tap, trace, hits, playtest } = spar({ attack }, { effects: { spark } });
  tap('KeyX');
  const places = Array.from({ length: 20 }, () => (trace(1), playtest.run.player.effects.all[0]?.at.x));
  expect(places).toEqual([...Array(6).fill(0), ...Array(12).fill(20 * 256), undefined, undefined]);
  expect(hits).toMatchObject([{ update: 6 }]);
  trace(30);
  expect(playtest.run.advantage).toBe(frameDataOfMove(playtest.scene.rig, 'attack').hit.advantage);
});

test('a shot pushes the way that it was fired, though its owner has turned since', () => {
  const shot = clip([{ moveX: 60, time: 0.5 }, hit({ push: 10 })], false);
  const attack = clip([{ events: [{ name: 'effect', value: 'shot' }] }], false);
  const { tap, after } = stage({
    clips: { ...FIGHTER, attack },
    effects: { shot },
    dummy: { distance: 100 },
  });
  tap('KeyX');
  after(10);
  tap('KeyA');
  expect(after(120)).toMatchObject({ mirrored: true, dummy: { x: 110 } });
});
