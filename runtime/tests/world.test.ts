// What the header has beyond the editor's rules: real time, named buttons, ground and walls, many actors.
import { writeFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { PLAIN_MOVE } from '#shared/character/model';
import { clip, hit } from '#shared/character/stage.fixture';
import { scratch } from '../../electron/cli/console.fixture';
import { CHARACTER, fighterFiles } from './characters.fixture';
import { buildDriver, startGame } from './driver.fixture';

beforeAll(buildDriver, 300_000);

/** The fighter is 40 pixels wide and high, walks 60 a second and jumps 40. */
async function stage({ clips = {}, own = {}, at = [[0, 0]] } = {}) {
  const path = scratch(fighterFiles(clips, { walkSpeed: 60, jumpHeight: 40, gravity: 800, ...own }));
  const game = startGame();
  expect((await game.load('hero', path(CHARACTER))).text).toBe('');
  for (const [x, y] of at) await game.call('add', 'hero', x, y);
  return {
    ...game,
    path,
    hold: (name, isDown = true, actor = 0) => game.call('set', actor, name, isDown),
    tap: (name, actor = 0) => game.call('tap', actor, name),
    after: async (count) => (await game.trace(count)).at(-1),
    hitsIn: async (count) => (await game.repeat(count, 'update', 1 / 60)).flatMap(({ hits }) => hits),
  };
}

const storyOf = (trace) => trace.map(({ doing }) => doing).filter((doing, at, all) => doing !== all[at - 1]);

describe('time', () => {
  test.each([30, 60, 75, 144, 240])('a move lasts as long, and goes as far, at %i Hz', async (rate) => {
    const game = await stage({ clips: { attack: clip([0.2, { time: 0.2, moveX: 30 }, 0.2], false) } });
    await game.tap('attack');
    const trace = (await game.repeat(rate, 'update', Math.fround(1 / rate))).map(({ actors }) => actors[0]);
    const seconds = trace.filter(({ doing }) => doing === 'attack').length / rate;
    expect(Math.abs(seconds - 0.6)).toBeLessThanOrEqual(1.001 / rate);
    expect(trace.at(-1).x).toBe(30);
    const events = trace.flatMap((each) => each.events.map(({ value }) => value));
    expect(events.slice(0, 4)).toEqual(['1', '2', '3', '1']);
  });

  test('frames that come a little early or late still get one update each', async () => {
    const game = await stage();
    await game.hold('right');
    const xs = [];
    for (let frame = 0; frame < 100; frame++)
      xs.push((await game.call('update', (frame % 2 ? 1.15 : 0.85) / 60)).actors[0].x);
    expect(xs).toEqual(xs.map((_, frame) => frame + 1));
  });

  test('a stall counts as one second, and a delta that makes no sense as none', async () => {
    const game = await stage();
    await game.hold('right');
    const xs = [];
    for (const seconds of [3600, -1, 'nan', 0, 'inf'])
      xs.push((await game.call('update', seconds)).actors[0].x);
    expect(xs).toEqual([60, 60, 60, 60, 120]);
  });

  test('a long frame loses no event, however many it has', async () => {
    const game = await stage({ clips: { idle: clip([0, 0, 0]) } });
    const values = [];
    for (const seconds of [1, 0, 0, 0])
      values.push(...(await game.call('update', seconds)).actors[0].events.map(({ value }) => value));
    expect(values).toEqual(Array.from({ length: 60 }, (_, update) => `${(update % 3) + 1}`));
  });

  test('characters that were made for different rates each keep their speed', async () => {
    const game = await stage();
    await game.load('slow', game.path(CHARACTER), { rate: 24 });
    await game.call('add', 'slow', 0, 0);
    await Promise.all([game.hold('right'), game.hold('right', true, 1)]);
    const { actors } = (await game.repeat(120, 'update', 1 / 60)).at(-1);
    expect(actors.map(({ x }) => x)).toEqual([120, 120]);
  });
});

describe('buttons', () => {
  test('the button of one move plays its whole combo, whatever is said of the others', async () => {
    const game = await stage();
    const trace = [];
    for (let frame = 0; frame < 70; frame++) {
      await Promise.all([game.hold('attack', frame < 40 && frame % 6 === 0), game.hold('attack2', false)]);
      trace.push(await game.after(1));
    }
    expect(storyOf(trace)).toEqual(['attack', 'attack2', 'attack3', 'idle']);
  });

  test('a move or control with no key still has its button', async () => {
    const moves = [
      { ...PLAIN_MOVE, name: 'bite', look: { any: 'attack.xml' } },
      { ...PLAIN_MOVE, name: 'chew', follows: 'bite', look: { any: 'attack2.xml' } },
    ];
    const none = { keys: [], trigger: 'held' };
    const controls = { left: none, right: none, up: none, down: none, run: none, jump: none };
    const game = await stage({ own: { moves, controls } });
    await game.tap('bite');
    const trace = await game.trace(14);
    await Promise.all([game.tap('bite'), game.hold('left')]);
    trace.push(...(await game.trace(40)));
    expect(storyOf(trace)).toEqual(['bite', 'chew', 'walk']);
    expect(trace.at(-1).x).toBeLessThan(0);
  });

  test('a game that clears and sets its buttons in every frame loses no speed, and turns at once', async () => {
    const game = await stage();
    const xs = [];
    for (let frame = 0; frame < 200; frame++) {
      await Promise.all([
        game.hold('left', false),
        game.hold('right', false),
        game.hold(frame < 199 ? 'right' : 'left'),
      ]);
      xs.push((await game.after(1)).x);
    }
    expect(xs.slice(-2)).toEqual([199, 198]);
  });

  test('a tap in every frame attacks again and again, and leaves no taps waiting', async () => {
    const game = await stage();
    const trace = [];
    for (let frame = 0; frame < 200; frame++) trace.push(await game.tap('attack').then(() => game.after(1)));
    expect(storyOf(trace).length).toBeGreaterThan(9);
    expect((await game.after(45)).doing).toBe('idle');
  });

  test('it says when it cannot take another change', async () => {
    const game = await stage();
    const taken = await Promise.all(
      Array.from({ length: 130 }, (_, at) => game.call('key', 0, 'KeyA', at % 2 === 0)),
    );
    expect(taken.indexOf(false)).toBe(128);
  });
});

describe('ground and walls', () => {
  test('an actor stands where it was added, and comes back there from a jump', async () => {
    const game = await stage({ at: [[100, 200]] });
    await game.tap('jump');
    const ys = (await game.trace(60)).map(({ y }) => y);
    expect([Math.round(Math.min(...ys)), ys.at(-1)]).toEqual([160, 200]);
  });

  test('walls stop a walk, and a lunge that is longer than the wall is thick', async () => {
    const game = await stage({ clips: { attack: clip([{ time: 0, moveX: 500 }], false) } });
    await Promise.all([game.call('wall', 100, -100, 1, 100), game.call('wall', -51, -100, 1, 100)]);
    await game.hold('left');
    expect(await game.after(60)).toMatchObject({ x: -30, isAtWall: true });
    await Promise.all([game.hold('left', false), game.call('moveTo', 0, 40, 0), game.call('face', 0, 1, 0)]);
    expect((await game.after(1)).x).toBe(40);
    await game.tap('attack');
    expect((await game.after(1)).x).toBe(80);
  });

  test('a wall stops an actor that is pushed', async () => {
    const game = await stage({
      clips: { attack: clip([hit({ push: 300 })], false) },
      at: [
        [0, 0],
        [50, 0],
      ],
    });
    await Promise.all([game.call('wall', 100, -100, 1, 100), game.tap('attack')]);
    expect((await game.repeat(60, 'update', 1 / 60)).at(-1).actors[1]).toMatchObject({ x: 80, health: 90 });
  });

  test('it jumps up through a platform, stands on it, and falls off its end', async () => {
    const game = await stage();
    await Promise.all([game.call('platform', -30, -25, 60, 5), game.tap('jump')]);
    expect(await game.after(60)).toMatchObject({ y: -25, isOnGround: true });
    await game.hold('right');
    const trace = await game.trace(90);
    expect(storyOf(trace)).toEqual(['walk', 'fall', 'land', 'walk']);
    expect([trace.find(({ isOnGround }) => !isOnGround).x, trace.at(-1).y]).toEqual([50, 0]);
  });

  test('a ceiling ends a jump', async () => {
    const game = await stage();
    await Promise.all([game.call('wall', -100, -60, 200, 10), game.tap('jump')]);
    const trace = await game.trace(20);
    expect([Math.min(...trace.map(({ y }) => y)), trace.at(-1).y]).toEqual([-10, 0]);
  });

  test('in a level it walks over joined tiles, and falls into a pit', async () => {
    const game = await stage();
    for (const x of [-16, 0, 16]) await game.call('wall', x, 0, 16, 16);
    await game.hold('right');
    expect(await game.after(51)).toMatchObject({ x: 51, y: 0, doing: 'walk' });
    expect((await game.after(60)).y).toBeGreaterThan(300);
  });

  test.each([-80, 0, 3])('one that starts at y = %i comes to stand on the tiles at 0', async (y) => {
    const game = await stage({ at: [[8, y]] });
    for (let x = -64; x < 64; x += 16) await game.call('wall', x, 0, 16, 16);
    expect(await game.after(60)).toMatchObject({ x: 8, y: 0, doing: 'idle' });
  });

  test.each(['wall', 'platform'])('a %s that goes up and down carries its rider', async (kind) => {
    const game = await stage();
    for (let frame = 0; frame < 40; frame++) {
      const top = (Math.abs(frame - 20) - 20) / 2;
      await Promise.all([game.call('noWalls'), game.call(kind, -30, top, 60, 8)]);
      expect(await game.after(1)).toMatchObject({ x: 0, y: top, doing: 'idle' });
    }
  });

  test('it stays at the height where it is put again, unless the game has given its ground', async () => {
    const game = await stage();
    const yAfter = (...call) => game.call(...call).then(async () => (await game.after(60)).y);
    expect([await yAfter('restart', 0, 0, -50), await yAfter('moveTo', 0, 0, 70)]).toEqual([-50, 70]);
    expect([await yAfter('ground', 0, 90), await yAfter('restart', 0, 0, 20)]).toEqual([90, 90]);
  });

  test('a spring throws it as high as it says', async () => {
    const game = await stage();
    await game.after(1);
    await game.call('launch', 0, 100);
    const trace = await game.trace(80);
    expect(Math.round(Math.min(...trace.map(({ y }) => y)))).toBe(-100);
    expect(storyOf(trace)).toEqual(['jump', 'fall', 'land', 'idle']);
  });

  test('it follows the slope that the game gives, up and down', async () => {
    const game = await stage();
    await game.hold('right');
    for (let frame = 0; frame < 40; frame++) {
      const ground = 2 * (Math.abs(frame - 20) - 20);
      await game.call('ground', 0, ground);
      expect(await game.after(1)).toMatchObject({ y: ground, doing: 'walk' });
    }
  });

  test('from the top, it slides along a wall into the corner', async () => {
    const keys = (key) => ({ keys: [key], trigger: 'held' });
    const controls = {
      left: keys('KeyA'),
      right: keys('KeyD'),
      up: keys('KeyW'),
      down: keys('KeyS'),
      run: keys('KeyR'),
      jump: keys('KeyJ'),
    };
    const game = await stage({ own: { view: 'top', controls } });
    await Promise.all([game.call('wall', -200, -40, 400, 10), game.call('wall', 60, -200, 10, 400)]);
    await Promise.all([game.hold('up'), game.hold('right')]);
    expect(await game.after(120)).toMatchObject({ x: 40, y: -10 });
  });
});

describe('many actors', () => {
  const crowd = [
    [0, 0],
    [40, 0],
    [45, 0],
    [-300, 0],
    [500, 0],
    [50, -200],
  ];

  test('a hit finds all that it reaches and no others, and passes over its own team', async () => {
    const game = await stage({ at: crowd });
    await game.tap('attack');
    expect((await game.hitsIn(60)).map(({ target }) => target).sort()).toEqual([1, 2]);
    await Promise.all([game.call('team', 0, 7), game.call('team', 2, 7), game.tap('attack')]);
    expect(await game.hitsIn(60)).toMatchObject([{ attacker: 0, target: 1, box: 'hit', damage: 10 }]);
  });

  test('one that is removed is hit no more', async () => {
    const game = await stage({ at: crowd });
    await Promise.all([game.call('remove', 1), game.tap('attack')]);
    expect((await game.hitsIn(60)).map(({ target }) => target)).toEqual([2]);
  });

  test('the game can kill an actor, and start it again', async () => {
    const game = await stage();
    await game.call('health', 0, 0);
    expect(await game.after(30)).toMatchObject({ doing: 'death', isFinished: true, hurts: [] });
    await game.call('restart', 0, 5, 0);
    expect(await game.after(1)).toMatchObject({ doing: 'idle', x: 5, health: 100 });
  });

  test('an actor becomes another character in the middle of a walk', async () => {
    const game = await stage();
    await game.load('fast', scratch(fighterFiles({}, { walkSpeed: 120 }))(CHARACTER));
    await game.hold('right');
    await game.after(7);
    await game.call('become', 0, 'fast');
    expect(await game.after(1)).toMatchObject({ x: 9, sprites: [{ animation: 'walk.xml', frame: 1 }] });
  });

  test('it keeps its health as another character, up to what that one can have', async () => {
    const game = await stage();
    await game.load('giant', scratch(fighterFiles({}, { health: 300 }))(CHARACTER));
    const healthAfter = (...call) => game.call(...call).then(async () => (await game.after(1)).health);
    expect([await healthAfter('become', 0, 'giant'), await healthAfter('health', 0, 180)]).toEqual([
      100, 180,
    ]);
    expect(await healthAfter('become', 0, 'hero')).toBe(100);
  });

  test('a landing that a save takes away ends, and harms nothing', async () => {
    const game = await stage({ clips: { land: clip([1], false) } });
    await game.tap('jump');
    expect((await game.after(50)).doing).toBe('land');
    writeFileSync(
      game.path(CHARACTER),
      fighterFiles({}, { roles: { idle: { any: 'idle.xml' } } })[CHARACTER],
    );
    for (const seconds of [0, 0])
      await Promise.all([game.call('reload', 'hero'), game.call('update', seconds)]);
    expect((await game.after(1)).doing).toBe('idle');
  });

  test('loading a character never changes its copies, but reaches the actors that waited for it', async () => {
    const game = await stage();
    const giant = scratch(fighterFiles({}, { health: 300 }))(CHARACTER);
    await Promise.all([game.call('copy', 'hero', 'loaded'), game.call('copy', 'new', 'empty')]);
    for (const name of ['new', 'empty']) await game.call('add', name, 0, 0);
    await Promise.all([game.load('loaded', giant), game.load('new', giant)]);
    const { actors } = await game.call('update', 1 / 60);
    expect(actors.map(({ health, sprites }) => [health, sprites[0].animation])).toEqual([
      [100, 'idle.xml'],
      [300, 'idle.xml'],
      [100, ''],
    ]);
  });

  test('a combo goes on from a move that a save has just taken away', async () => {
    const game = await stage();
    const moves = [
      { ...PLAIN_MOVE, name: 'next', keys: ['KeyX'], follows: 'ATTACK', look: { any: 'run.xml' } },
    ];
    await game.load('edited', scratch(fighterFiles({}, { moves }))(CHARACTER));
    await game.tap('attack');
    await game.after(3);
    await Promise.all([game.call('become', 0, 'edited'), game.tap('next')]);
    expect((await game.after(1)).doing).toBe('next');
  });

  test('a character that never loaded has one sprite of no size, and does no harm', async () => {
    const game = startGame();
    await Promise.all([game.call('add', 'none', 1, 2), game.call('set', 0, 'jump', true)]);
    const { sprites } = (await game.call('update', 1)).actors[0];
    expect(sprites).toMatchObject([{ sheet: { path: '' }, source: [0, 0, 0, 0] }]);
  });
});
