import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { shiftPoses } from '#shared/animation/cells';
import { duplicate, insertRects, pingPong, allIds, remove, updateKeyframes } from '#shared/animation/edits';
import { sisterGame, standardGame } from '../../e2e/support/games';
import { loadAnimation } from '../files/animations';
import { Games } from '../files/game/games';
import { readImageHeader } from '../files/images';
import { saveAnimation } from '../files/saving.fixture';
import { writeFiles } from '../files/writer/write';
import { exported, save, seen, SIDE } from '../jobs/again/artist.fixture';
import { bakeFiles } from '../jobs/bake/bake';
import { png, shown } from '../jobs/pictures.fixture';
import { keyreel, problemsIn, scratch } from './console.fixture';

const HIT = { name: 'hit', x: 14, y: 14, width: 6, height: 4, damage: 30 };
const STEP = { name: 'step', value: 'left' };
const only = (...ids) => new Set(ids);
const on = (id, marks) => (animation) => updateKeyframes(animation, only(id), () => marks);
const slice = (name, x) => ({ name, keys: [{ frame: 0, bounds: { x, y: 12, w: 6, h: 18 } }] });

/** A first import, and ways to be the designer and the artist after it. */
async function imported(tags, options = {}, files = {}) {
  const path = scratch({ ...exported(tags, options), ...files });
  const run = (...flags) => keyreel('import', path('art/hero.json'), '--out', path('hero'), ...flags);
  expect((await run()).code).toBe(0);
  const load = async (name = 'walk') => (await loadAnimation(path(`hero/${name}.xml`))).animation;
  return {
    path,
    run,
    load,
    design: async (...edits) =>
      saveAnimation(
        path('hero/walk.xml'),
        edits.reduce((animation, edit) => edit(animation), await load()),
      ),
    async again(newTags, more, ...flags) {
      save(path, exported(newTags, { ...options, ...more }));
      const { code, err } = await run('--again', ...flags);
      expect(code, err).toBe(0);
      return err;
    },
    see: (name = 'walk') => seen(path(`hero/${name}.xml`)),
    arms: async (name = 'walk') => (await seen(path(`hero/${name}.xml`))).map(({ arm }) => arm),
  };
}

describe.each([
  ['on the artist’s own image', { isTrimmed: false }],
  ['on a baked sheet', { isTrimmed: true }],
])('%s', (_, layout) => {
  test('new colours and a new frame come in, and the designer’s work stays on its pose', async () => {
    const hero = await imported({ walk: [2, 6, 10] }, layout);
    await hero.design(on(1, { time: 0.25, boxes: [HIT], events: [STEP], moveX: 5, cancels: [{ into: '' }] }));
    const told = await hero.again({ walk: [2, 4, 6, 10] }, { red: 10 });

    const frames = await hero.see();
    expect(frames.map(({ arm, red, time }) => [arm, red, time])).toEqual([
      [2, 10, 0.1],
      [4, 10, 0.1],
      [6, 10, 0.25],
      [10, 10, 0.1],
    ]);
    expect(frames[2]).toMatchObject({ boxes: [HIT], events: [STEP], moveX: 5, cancels: [{ into: '' }] });
    expect(frames.filter(({ boxes, events, moveX }) => boxes ?? events ?? moveX)).toHaveLength(1);
    expect(told).toMatch(/Keyframe 2 is new[^]*Keyframes 1, 3–4 have new art/);
    expect(readdirSync(hero.path('hero')).filter((name) => /-\d/.test(name))).toEqual([]);
    expect(await problemsIn(hero.path('hero'))).toEqual([]);
  });

  test('any run of added, removed, moved and repainted frames keeps each event on its pose', async () => {
    const arms = fc.shuffledSubarray([1, 2, 3, 4, 5, 6, 7, 8, 9], { minLength: 2, maxLength: 6 });
    for (const [first, second, red] of fc.sample(fc.tuple(arms, arms, fc.constantFrom(10, 200)), {
      seed: 3,
      numRuns: 12,
    })) {
      const hero = await imported({ walk: first }, layout);
      await hero.design(...first.map((arm, id) => on(id, { events: [{ name: `arm${arm}`, value: '' }] })));
      await hero.again({ walk: second }, { red });
      const frames = await hero.see();
      expect(frames.map(({ arm }) => arm)).toEqual(second);
      for (const { arm, events = [] } of frames.filter(({ arm }) => first.includes(arm)))
        expect(events.map(({ name }) => name)).toContain(`arm${arm}`);
      expect(frames.flatMap(({ events = [] }) => events)).toHaveLength(first.length);
    }
  });

  test('a larger canvas and a moved pose take the marks along, and only the canvas moves the pivot', async () => {
    const hero = await imported({ walk: [2, 6, 10] }, layout);
    await hero.design(on(1, { boxes: [HIT], pivot: { x: 11, y: 30 } }));
    await hero.again({ walk: [2, { arm: 6, left: 7 }, 10] }, { side: 40, left: 4, top: 8 });
    expect((await hero.see())[1]).toMatchObject({
      width: 40,
      boxes: [{ ...HIT, x: HIT.x + 7, y: HIT.y + 8 }],
      pivot: { x: 15, y: 38 },
    });
  });

  test('a pose that the designer has moved stays where it was put, with the new art', async () => {
    const hero = await imported({ walk: [2, 6, 10] }, layout);
    const animation = shiftPoses(on(1, { boxes: [HIT] })(await hero.load()), only(1), { x: 3, y: -2 });
    const file = { path: hero.path('hero/walk.xml'), animation, replaces: 'anything' };
    await writeFiles((await bakeFiles(new Games(), [file])).changes);
    const before = await hero.see();
    expect(before.map(({ foot }) => foot.x)).toEqual([8, 11, 8]);

    await hero.again({ walk: [1, 2, 6, 10] }, { red: 10 });
    await hero.again({ walk: [1, 2, 6, 10] }, { red: 20, hat: 5 });
    const after = await hero.see();
    expect(after.map(({ arm, red }) => [arm, red])).toEqual([1, 2, 6, 10].map((arm) => [arm, 20]));
    expect(after.slice(1).map(({ foot }) => foot)).toEqual(before.map(({ foot }) => foot));
    expect(after[2].boxes).toMatchObject([{ x: HIT.x + 3, y: HIT.y - 2 }]);
    expect(await problemsIn(hero.path('hero'))).toEqual([]);
  });

  test('a new tag becomes a file on the same sheet, a renamed one is followed, and a deleted one stays', async () => {
    const hero = await imported({ walk: [2, 6], idle: [1], fall: [12] }, layout);
    const told = await hero.again({ stroll: [2, 6, 7], idle: [1], jump: [9, 10] });
    expect(readdirSync(hero.path('hero')).filter((name) => name.endsWith('.xml'))).toEqual(
      ['fall', 'idle', 'jump', 'walk'].map((name) => `${name}.xml`),
    );
    expect([await hero.arms(), await hero.arms('idle'), await hero.arms('jump')]).toEqual([
      [2, 6, 7],
      [1],
      [9, 10],
    ]);
    expect((await hero.load('jump')).texturePath).toBe((await hero.load()).texturePath);
    expect(told).toContain('fall.xml is no longer in this file');
  });

  test('a source that is as it was changes no file', async () => {
    const hero = await imported({ walk: [2, 6] }, layout);
    expect(await hero.run('--again')).toMatchObject({ code: 0, out: '' });
  });
});

test('a time or a slice follows the artist until the designer changes it', async () => {
  const hero = await imported({ walk: [2, 6, 10] }, { slices: [slice('hurt', 8)] });
  const { boxes } = (await hero.load()).keyframes[0];
  await hero.design(
    on(0, { time: 0.5, boxes: [{ ...boxes[0], width: 9 }] }),
    on(1, { boxes: [...boxes, HIT] }),
  );
  const told = await hero.again({ walk: [2, 6, 10] }, { ms: 40, slices: [slice('hurt', 7)], once: ['walk'] });
  const frames = await hero.see();
  expect(frames.map(({ time }) => time)).toEqual([0.5, 0.04, 0.04]);
  expect(frames.map((frame) => frame.boxes.map(({ name, x, width }) => `${name} ${x} ${width}`))).toEqual([
    ['hurt 8 9'],
    ['hit 14 6', 'hurt 7 6'],
    ['hurt 7 6'],
  ]);
  expect((await hero.load()).loop).toBe(false);
  expect(told).toMatch(/Keyframes 2–3 get the file’s frame times[^]*Keyframe 1 keeps your boxes/);
});

test('a slice that the designer deleted does not come back', async () => {
  const hero = await imported({ walk: [2, 6] }, { slices: [slice('hurt', 8)] });
  await hero.design(on(0, { boxes: undefined }));
  await hero.again({ walk: [2, 6] }, { red: 10 });
  expect((await hero.see()).map(({ boxes }) => boxes?.length)).toEqual([undefined, 1]);
});

test('a new frame takes the designer’s pace, and leaves no gap in a box', async () => {
  const hero = await imported({ walk: [2, 6, 10] });
  const hurt = { name: 'hurt', x: 8, y: 12, width: 6, height: 18 };
  await hero.design(
    (animation) => updateKeyframes(animation, allIds(animation), () => ({ time: 0.05, boxes: [hurt] })),
    on(0, { boxes: [hurt, HIT], events: [STEP], moveX: 4 }),
  );
  await hero.again({ walk: [2, 4, 6, 10] });
  const { time, boxes, events, moveX } = (await hero.see())[1];
  expect([time, boxes.map(({ name }) => name), events, moveX]).toEqual([0.05, ['hurt'], [], undefined]);
});

test('the events and motion of a removed pose go to the next, and its boxes go only by force', async () => {
  const hero = await imported({ walk: [2, 6, 10] });
  await hero.design(on(1, { boxes: [HIT], events: [STEP], moveX: 5 }), on(2, { moveX: 1 }));
  save(hero.path, exported({ walk: [2, 10] }));
  expect(await hero.run('--again')).toMatchObject({
    code: 1,
    out: '',
    err: expect.stringContaining('--force'),
  });
  const told = await hero.again({ walk: [2, 10] }, {}, '--force');
  expect((await hero.see())[1]).toMatchObject({ arm: 10, events: [STEP], moveX: 6 });
  expect(told).toMatch(/warning: .*Your time, boxes, points and cancels on the old keyframe 2 are removed/);
});

test.each([
  ['deleted', (animation) => remove(animation, only(1)), [2, 4, 10]],
  ['copied', (animation) => duplicate(animation, only(1)), [2, 4, 6, 6, 10]],
  ['played back', (animation) => pingPong(animation, allIds(animation)), [2, 4, 6, 10, 6, 4]],
])('keyframes that the designer has %s stay so', async (_, edit, expected) => {
  const hero = await imported({ walk: [2, 6, 10] });
  await hero.design(edit);
  await hero.again({ walk: [2, 4, 6, 10] }, { red: 10 });
  expect(await hero.arms()).toEqual(expected);
});

test('a keyframe that the designer cut keeps its art on a baked sheet', async () => {
  const hero = await imported({ walk: [2, 6], idle: [12] }, { isTrimmed: true });
  const [idle] = (await hero.load('idle')).keyframes;
  await hero.design((animation) => insertRects(animation, only(0), [idle]));
  await hero.again({ walk: [2, 6], idle: [12] }, { red: 10 });
  expect((await hero.see()).map(({ arm, red }) => `${arm} ${red}`)).toEqual(['2 10', '12 200', '6 10']);
});

test('a baked sheet takes back the room of old versions', async () => {
  const hero = await imported({ walk: [2, 6] }, { isTrimmed: true });
  for (const red of [1, 2, 3, 4, 5, 6]) await hero.again({ walk: [2, 6] }, { red });
  expect((await hero.see()).map(({ red }) => red)).toEqual([6, 6]);
  expect((await readImageHeader(hero.path('hero/hero-sheet.png'))).height).toBeLessThan(4 * SIDE);
});

test('a sheet that someone has painted on is left alone', async () => {
  const hero = await imported({ walk: [2, 6] }, { isTrimmed: true });
  const painted = png(2 * SIDE, SIDE);
  writeFileSync(hero.path('hero/hero-sheet.png'), painted);
  expect(await hero.again({ walk: [2, 6] }, { red: 10 })).toContain(
    'Sheet: hero-sheet.png → hero-sheet-2.png',
  );
  expect(readFileSync(hero.path('hero/hero-sheet.png'))).toEqual(painted);
  expect([(await hero.load()).texturePath, await hero.arms()]).toEqual(['hero-sheet-2.png', [2, 6]]);
});

test('a pose that is moved and touched up takes its box along', async () => {
  const hero = await imported({ walk: [2, 6] });
  await hero.design(on(1, { boxes: [HIT] }));
  await hero.again({ walk: [2, 6] }, { left: 5, hat: 1 });
  expect((await hero.see())[1].boxes).toMatchObject([{ x: HIT.x + 5, y: HIT.y }]);
});

test('a new frame does not take the time of a pose that the designer holds', async () => {
  const hero = await imported({ walk: [2, 6] });
  await hero.design(on(0, { time: 0.5 }));
  await hero.again({ walk: [2, 4, 6] });
  expect((await hero.see()).map(({ time }) => time)).toEqual([0.5, 0.1, 0.1]);
});

test('an animation whose frames have only moved on the artist’s image says so', async () => {
  const hero = await imported({ walk: [2], idle: [9] });
  expect(await hero.again({ walk: [2, 4], idle: [9] })).toContain('idle.xml: Its frames have moved');
});

test('a source that was renamed is known by its animations, and another character’s is not taken for it', async () => {
  const hero = await imported({ walk: [2, 6] }, { isTrimmed: true });
  const importAs = (name) => {
    renameSync(hero.path('art/hero.json'), hero.path(`art/${name}`));
    return keyreel('import', hero.path(`art/${name}`), '--out', hero.path('hero'), '--again');
  };
  await importAs('v2.json');
  expect((await hero.load()).origin.path).toBe('../art/v2.json');
  rmSync(hero.path('art/v2.json'));
  save(hero.path, exported({ walk: [9, 12] }, { isTrimmed: true }));
  await importAs('slime.json');
  expect([await hero.arms(), await hero.arms('walk-2')]).toEqual([
    [2, 6],
    [9, 12],
  ]);
});

test('a source that has moved is known by its name', async () => {
  const hero = await imported({ walk: [2, 6] }, { isTrimmed: true });
  renameSync(hero.path('art'), hero.path('sprites'));
  await keyreel('import', hero.path('sprites/hero.json'), '--out', hero.path('hero'), '--again');
  expect((await hero.load()).origin).toMatchObject({ path: '../sprites/hero.json', name: 'walk' });
});

test('a copy in another folder still names the source', async () => {
  const hero = await imported({ walk: [2, 6] });
  save(hero.path, { 'slow/deep/readme.txt': '' });
  await keyreel('edit', hero.path('hero/walk.xml'), '--fps', '5', '--out', hero.path('slow/deep/walk.xml'));
  expect((await loadAnimation(hero.path('slow/deep/walk.xml'))).animation.origin.path).toBe(
    '../../art/hero.json',
  );
});

test('without --again, nothing is replaced but by --force, which starts afresh', async () => {
  const hero = await imported({ walk: [2, 6] });
  await hero.design(on(0, { boxes: [HIT] }));
  expect(await hero.run()).toMatchObject({ code: 1, err: expect.stringContaining('--again') });
  await hero.run('--force');
  expect((await hero.load()).keyframes[0].boxes).toBeUndefined();
});

test('a sheet that is exported no longer names the source', async () => {
  const hero = await imported({ walk: [2, 6] });
  await keyreel('export', hero.path('hero'), '--format', 'sheet', '--out', hero.path('packed'));
  expect(readFileSync(hero.path('packed/walk.xml'), 'utf8')).not.toMatch(/Import|Pose/);
});

async function twiceInto(game, folder) {
  const path = scratch(game);
  const results = [];
  for (const red of [200, 10]) {
    save(path, exported({ kick: [2, { arm: 6, red }], guard: [9] }, { isTrimmed: true }));
    results.push(await keyreel('import', path('art/hero.json'), '--out', path(folder), '--again'));
  }
  expect((await seen(path(`${folder}/kick.xml`))).map(({ red }) => red)).toEqual([200, 10]);
  return { path, results };
}

test('a game whose code chooses the sheet goes on loading the same image', async () => {
  const walk = await shown(scratch(standardGame())('assets/hero/walk.xml'));
  const { path, results } = await twiceInto(standardGame(), 'assets/hero');
  expect(results.map(({ err }) => err.includes('must now load'))).toEqual([true, false]);
  expect(await shown(path('assets/hero/walk.xml'))).toEqual(walk);
});

test('where files state the size of their sheet, those that did not change get the new size', async () => {
  const { path } = await twiceInto(sisterGame(), 'Assets/Animation/Hero');
  const { textureSize } = (await loadAnimation(path('Assets/Animation/Hero/guard.xml'))).animation;
  expect(await readImageHeader(path('Assets/Animation/Hero/hero-sheet.png'))).toMatchObject(textureSize);
  expect(await problemsIn(path())).toEqual([]);
});

test('a new colour behind opaque art is a change too', async () => {
  const frame = (back) => png(3, 3, (x, y) => [x === 1 && y === 1 ? 255 : back, 0, 0, 255]);
  const path = scratch({ 'art/a_1.png': frame(1), 'art/a_2.png': frame(1) });
  const run = () => keyreel('import', path('art'), '--out', path('hero'), '--again');
  await run();
  save(path, { 'art/a_2.png': frame(2) });
  expect((await run()).err).toContain('Keyframe 2 has new art');
});
