import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputManager } from '../../engine/input-manager';
import { buildRig } from '../rig/build-rig';
import { frameDataOfMove } from '../rig/frame-data';
import { keyScripts, rates, rigs, STEERING, troupes } from './random.fixture';
import { Actor } from './actor';
import { updateWorld } from './world';
import { clip, FIGHTER, hit, stage } from '../stage.fixture';

const check = (property, numRuns = 150) => fc.assert(property, { seed: 16, numRuns });

/** Plays actors that stand `gap` pixels apart, and gives what `look` makes of each after every update. */
function play(players, look, { order = (parts) => parts, side = 1, gap = 30 } = {}) {
  const parts = players.map(([rig, script], place) => ({
    actor: new Actor(rig, { x: side * place * gap * 256 + 0, y: 0 }, { x: place ? -side : side, y: 0 }),
    input: new InputManager(),
    rig,
    script,
  }));
  return players[0][1].map((_, update) => {
    for (const { input, script } of parts) {
      for (const event of script[update] ?? []) input.push(event);
      input.update();
    }
    updateWorld(order(parts));
    return parts.map(({ actor }) => look(actor));
  });
}

const stateOf = ({ pose, body, events, stun, hitStop, damage, hand, effects }) => ({
  file: pose.clip.file,
  index: pose.keyframe.index,
  mirrored: pose.mirrored,
  ...body.at,
  events: events.map(({ file, value }) => `${file} ${value}`),
  effects: effects.all.map(({ at }) => at),
  move: hand?.move.name,
  stun,
  hitStop,
  damage,
});

const players = (count) => fc.array(fc.tuple(rigs, keyScripts), { minLength: count, maxLength: count });

test('any character always shows a keyframe, stays on whole units above the ground, and is still in a hit-stop', () => {
  let frozen = 0;
  check(
    fc.property(players(2), (pair) => {
      const trace = play(pair, stateOf);
      trace.forEach((states, update) =>
        states.forEach((now, place) => {
          const before = trace[update - 1]?.[place];
          if (![now.x, now.y].every(Number.isInteger)) expect.fail('not on whole units');
          if (pair[place][0].view === 'side' && now.y > 0) expect.fail('under the ground');
          if (now.stun > 0 && now.move) expect.fail('in a move while stunned');
          if (!before?.hitStop || now.stun !== before.stun || now.damage !== before.damage) return;
          frozen++;
          expect([now.x, now.y]).toEqual([before.x, before.y]);
        }),
      );
    }),
  );
  expect(frozen).toBeGreaterThan(100);
});

test('the order of the actors never matters', () => {
  check(
    fc.property(players(3), (three) => {
      const traceIn = (order) => JSON.stringify(play(three, stateOf, { order, gap: 20 }));
      expect(traceIn((parts) => parts.toReversed())).toBe(traceIn((parts) => parts));
    }),
    80,
  );
});

test('with left and right swapped, a character with one side drawn plays its mirror image', () => {
  const oneSided = ({ character, ...troupe }, rate) => {
    const plain = (look) => look && { any: Object.values(look)[0] };
    const moves = character.moves
      .filter(({ movement }) => !['left', 'right'].includes(movement?.kind))
      .map((move) => ({ ...move, look: plain(move.look), leadsInto: plain(move.leadsInto) }));
    const roles = Object.fromEntries(
      Object.entries(character.roles).map(([role, look]) => [role, plain(look)]),
    );
    return buildRig({ ...troupe, character: { ...character, moves, roles } }, { rate });
  };
  const opposite = { [STEERING.left]: STEERING.right, [STEERING.right]: STEERING.left };
  const swapped = (script) =>
    script.map((events) =>
      events.map((event) => ({ ...event, button: opposite[event.button] ?? event.button })),
    );
  const mirror = ({ x, mirrored, effects, ...rest }) => ({
    ...rest,
    x: 0 - x,
    mirrored: !mirrored,
    effects: effects.map((at) => ({ ...at, x: 0 - at.x })),
  });
  check(
    fc.property(troupes, rates, keyScripts, keyScripts, (troupe, rate, own, other) => {
      const rig = oneSided(troupe, rate);
      const right = play(
        [
          [rig, own],
          [rig, other],
        ],
        stateOf,
      );
      const left = play(
        [
          [rig, swapped(own)],
          [rig, swapped(other)],
        ],
        (actor) => mirror(stateOf(actor)),
        { side: -1 },
      );
      expect(left).toEqual(right);
    }),
    80,
  );
});

test('a keyframe fires on the update that it first shows, and never while it stays', () => {
  check(
    fc.property(players(1), (one) => {
      const trace = play(one, ({ pose, events, hand, role }) => ({
        shown: `${hand?.since ?? role} ${hand?.isLedOn} ${pose.keyframe.id}`,
        file: pose.clip.file,
        isSilent: pose.keyframe.events.length === 0 || pose.clip.keyframes.length === 1,
        fired: events.some(
          ({ file, index, name }) =>
            name === 'frame' && file === pose.clip.file && index === pose.keyframe.index,
        ),
        id: pose.keyframe.id,
        since: hand?.since,
      })).flat();
      trace.forEach((now, update) => {
        const before = trace[update - 1];
        const hasBegun =
          !before ||
          (now.since !== undefined && now.since !== before.since) ||
          (now.id !== before.id && now.file === before.file && now.id > 0);
        if (hasBegun && !now.isSilent && !now.fired) expect.fail(`update ${update} fired nothing`);
        if (
          now.shown === before?.shown &&
          now.file !== 'a.xml' &&
          now.file === before.file &&
          !now.isSilent &&
          now.fired
        )
          expect.fail(`update ${update} fired again`);
      });
    }),
  );
});

test('taking up the same data anew on every update changes nothing', () => {
  check(
    fc.property(troupes, rates, keyScripts, (troupe, rate, script) => {
      const [first, second] = [buildRig(troupe, { rate }), buildRig(troupe, { rate })];
      const swapping = (parts) =>
        parts.map((part) => Object.assign(part, { rig: part.rig === first ? second : first }));
      expect(play([[first, script]], stateOf, { order: swapping })).toEqual(play([[first, script]], stateOf));
    }),
    80,
  );
});

test('any character can take the place of any other while it plays', () => {
  check(
    fc.property(players(2), rigs, (pair, other) => {
      let updates = 0;
      const own = pair[0][0];
      const swapping = (parts) => parts.with(0, { ...parts[0], rig: updates++ % 14 < 7 ? own : other });
      const states = play(pair, stateOf, { order: swapping }).flat();
      expect(states.filter(({ x, y }) => !Number.isInteger(x) || !Number.isInteger(y))).toEqual([]);
    }),
    80,
  );
});

test('the advantage shown equals the advantage measured on the stage', () => {
  const times = fc.integer({ min: 0, max: 30 }).map((count) => count / 100);
  const blow = (name) =>
    fc.record({
      name: fc.constant(name),
      hitStop: times,
      stun: times.map((time) => 3 * time),
      push: fc.constant(0),
      damage: fc.constant(1),
    });
  const keyframes = fc
    .tuple(times, fc.option(fc.oneof(blow('hit'), blow('hit2'))))
    .map(([time, box]) => ({ time, ...(box && hit(box)) }));
  check(
    fc.property(
      fc.array(keyframes, { minLength: 1, maxLength: 6 }),
      rates,
      fc.boolean(),
      (frames, rate, asAuthored) => {
        const { tap, trace, playtest } = stage({
          clips: { ...FIGHTER, attack: clip(frames, false) },
          dummy: {},
          rate,
          asAuthored,
        });
        tap('KeyX');
        trace(4 * rate);
        expect(playtest.run.advantage).toBe(frameDataOfMove(playtest.scene.rig, 'attack').hit?.advantage);
      },
    ),
  );
});
