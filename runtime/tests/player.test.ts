import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { inSpelling } from '#shared/animation/convert';
import { ENGINES } from '#shared/animation/game-engine';
import { DIALECTS } from '#shared/animation/model';
import { fileText } from '#shared/animation/random.fixture';
import { readAnimation } from '#shared/animation/read';
import { writeAnimation } from '#shared/animation/write';
import { clip } from '#shared/character/stage.fixture';
import { Playhead } from '#shared/engine/playhead';
import { scratch } from '../../electron/cli/console.fixture';
import { buildDriver, startGame } from './driver.fixture';

beforeAll(buildDriver, 300_000);

async function playing(animation) {
  const path = scratch({ 'a.xml': typeof animation === 'string' ? animation : writeAnimation(animation) });
  const game = startGame();
  expect((await game.load('clip', path('a.xml'))).text).toBe('');
  await game.call('play', 'clip');
  return { ...game, path };
}

const valuesOf = (answers) => answers.flatMap(({ events }) => events.map(({ value }) => value)).join(' ');

/** It shows the preview's keyframe and rectangle after each of some updates. */
async function expectAsInPreview(game, file, rate = 60) {
  const animation = readAnimation(readFileSync(file, 'utf8'));
  const { errors } = await game.load('clip', file, { rate });
  expect(errors.filter(({ isMissing }) => !isMissing)).toEqual([]);
  await Promise.all([game.call('clear'), game.call('play', 'clip')]);
  const playhead = new Playhead(animation);
  const wanted = Array.from({ length: 150 }, () => {
    playhead.update(rate, ENGINES[animation.dialect]);
    const { x, y, width, height } = playhead.keyframe;
    return [playhead.index, x, y, width, height].join(' ');
  });
  const answers = await game.repeat(wanted.length, 'advance', Math.fround(1 / rate));
  expect(
    answers.map(({ sprite }) => [sprite.frame, ...sprite.source].join(' ')),
    file,
  ).toEqual(wanted);
}

test('files as people write them play as in the preview, in every dialect and at every rate', async () => {
  const [game, path] = [startGame(), scratch()];
  const cases = fc.tuple(fileText, fc.constantFrom(...DIALECTS), fc.constantFrom(30, 60, 144));
  const samples = fc.sample(cases, { seed: 17, numRuns: 100 }).filter(([text]) => text.includes('SizeX'));
  for (const [text, dialect, rate] of samples) {
    writeFileSync(path('a.xml'), writeAnimation(inSpelling(readAnimation(text), ENGINES[dialect])));
    await expectAsInPreview(game, path('a.xml'), rate);
  }
  expect(samples.length).toBeGreaterThan(60);
});

test.skipIf(!process.env.KEYREEL_CORPUS)('the files of real games play as in the preview', async () => {
  const game = startGame();
  const files = ['animations', 'games'].flatMap((folder) => {
    const root = join(process.env.KEYREEL_CORPUS, folder);
    return readdirSync(root, { recursive: true }).flatMap((file) =>
      file.endsWith('.xml') ? join(root, file) : [],
    );
  });
  for (const file of files) await expectAsInPreview(game, file);
  expect(files.length).toBeGreaterThan(36);
});

test.each([2, 30, 60, 144])('at %i Hz it ends on time, and fires each event once', async (rate) => {
  const game = await playing(clip([0.05, 0.05, 0.2, 0.2], false));
  const answers = await game.repeat(rate, 'advance', 1 / rate);
  expect(valuesOf(answers)).toBe('1 2 3 4');
  expect(answers.findIndex(({ isFinished }) => isFinished) + 1).toBe(rate / 2);
});

test('a loop goes round several times in one long frame, and playing it again does not restart it', async () => {
  const game = await playing(clip([0.1, 0.1, 0.1]));
  expect(valuesOf([await game.call('advance', 0.75)])).toBe('1 2 3 1 2 3 1 2');
  await game.call('play', 'clip');
  expect(valuesOf(await Promise.all([-1, 'nan', 0.05].map((time) => game.call('advance', time))))).toBe('3');
  expect((await game.call('advance', 'inf')).events).toHaveLength(11);
});

test('the art, boxes, points and events lie around the pivot, and are mirrored with it', async () => {
  const game = await playing(`<Animation Name="a" Loop="true" ColorKey="#F0f">
    <Keyframe OffsetX="5" OffsetY="6" SizeX="30" SizeY="40" Time="1" PivotX="10" PivotY="38">
      <Box Name="hit" X="20" Y="8" Width="15" Height="4"/><Box Name="body" X="0" Y="0" Width="20" Height="38"/>
      <Point Name="tip" X="35" Y="10"/><Event Name="effect" Value="spark" Point="tip"/><Event Name="step"/>
    </Keyframe></Animation>`);
  expect((await game.call('advance', 0, 100, 200, false)).sprite).toMatchObject({
    sheet: { colorKey: 0xff00ff },
    source: [5, 6, 30, 40],
    target: [90, 162, 30, 40],
    boxes: [
      { name: 'hit', hits: true, area: [110, 170, 15, 4] },
      { name: 'body', hits: false },
    ],
    points: [{ name: 'tip', at: [125, 172] }],
  });
  await Promise.all([game.call('clear'), game.call('play', 'clip')]);
  expect(await game.call('advance', 0, 100, 200, true)).toMatchObject({
    sprite: { target: [80, 162, 30, 40], mirrored: true, boxes: [{ area: [75, 170, 15, 4] }, {}] },
    events: [
      { name: 'effect', value: 'spark', at: [75, 172] },
      { name: 'step', at: [100, 200] },
    ],
  });
});

test('a save that takes away its keyframe puts it on the last one', async () => {
  const game = await playing(clip([0.1, 0.1, 0.1, 0.1]));
  await game.call('advance', 0.35);
  writeFileSync(game.path('a.xml'), writeAnimation(clip([0.1, 0.2])));
  await game.call('await', 'clip');
  const frames = await game.repeat(4, 'advance', 0.05);
  expect(frames.map(({ sprite }) => sprite.frame)).toEqual([1, 1, 0, 0]);
});

test('a player with nothing to play has a sprite of no size', async () => {
  expect(await startGame().call('advance', 1)).toMatchObject({
    sprite: { source: [0, 0, 0, 0] },
    events: [],
  });
});
