// Each engine's files, as the stand-in for that game loads and plays them.
import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inSpelling } from '#shared/animation/convert';
import { ENGINES } from '#shared/animation/game-engine';
import { heldUpdates, timeOfUpdates } from '#shared/animation/game-rule';
import { createAnimation, DIALECTS } from '#shared/animation/model';
import { readAnimation } from '#shared/animation/read';
import { writeAnimation } from '#shared/animation/write';
import { asFloats, loadInGame, playInGame } from '../../e2e/game/game';
import { scratch } from '../cli/console.fixture';

const TYPED = [
  '<Animation Name="Walk" Loop="true" TexturePath="sheet.png" Author="me">',
  '  <!-- The first step -->',
  '  <Keyframe OffsetX="1" OffsetY="2" SizeX="3" SizeY="4" Time="0.15" Note="x"><Event Name="step"/></Keyframe>',
  '  <Keyframe OffsetX="5" OffsetY="6" SizeX="7" SizeY="8" Time="0.6"/>',
  '</Animation>',
  '',
].join('\r\n');

const converted = (text, dialect) =>
  writeAnimation(inSpelling(readAnimation(text), ENGINES[dialect], { width: 128, height: 64 }));

test.each(DIALECTS)(
  'a file converted to %s loads in that game, and converts back to the same text',
  (dialect) => {
    const path = scratch({ 'walk.xml': converted(TYPED, dialect) });
    const [first, second] = dialect === 'sister' ? [150, 600] : [0.15, 0.6];
    expect(loadInGame(path('walk.xml'), { dialect })).toMatchObject({
      name: 'Walk',
      loop: true,
      keyframes: asFloats([
        [1, 2, 3, 4, first],
        [5, 6, 7, 8, second],
      ]),
    });
    expect(converted(converted(TYPED, dialect), 'standard')).toBe(TYPED);
  },
);

/** For how many updates the sister game shows each of these times, once they are saved. */
function heldInSisterGame(times, rate) {
  const path = scratch();
  const frames = [...times, 1].map((time) => ({ x: 0, y: 0, width: 1, height: 1, time }));
  const animation = inSpelling(createAnimation({ name: 'Hold', loop: false }, frames), ENGINES.sister);
  writeFileSync(path('hold.xml'), writeAnimation(animation));
  const updates = Math.ceil(times.reduce((sum, time) => sum + time * rate + 2, 0));
  const shown = [0, ...playInGame(path('hold.xml'), rate, updates, { dialect: 'sister' })];
  return times.map((_, index) => shown.lastIndexOf(index) - shown.indexOf(index) + 1);
}

test('in the sister game at 60 Hz, 150 ms is 10 updates and 600 ms is 37', () => {
  expect(heldInSisterGame([0.15, 0.6], 60)).toEqual([10, 37]);
  expect([0.15, 0.6].map((time) => heldUpdates(time, 60, ENGINES.sister))).toEqual([10, 37]);
});

test.each([30, 50, 60, 144])('at %d Hz every whole millisecond lasts as long as we say', (rate) => {
  const times = Array.from({ length: 1_000 }, (_, index) => (index + 1) / 1_000);
  const read = readAnimation(
    `<Animation Type="0">${times.map((_, index) => `<Keyframe Time="${index + 1}"/>`).join('')}</Animation>`,
  );
  expect(read.keyframes.map(({ time }) => heldUpdates(time, rate, ENGINES.sister))).toEqual(
    heldInSisterGame(times, rate),
  );
});

test.each([30, 50, 60, 144])('at %d Hz a time set in updates lasts that many in the sister game', (rate) => {
  const counts = Array.from({ length: 240 }, (_, index) => index + 1);
  const times = counts.map((count) => timeOfUpdates(count, rate, ENGINES.sister));
  expect(heldInSisterGame(times, rate)).toEqual(counts);
});
