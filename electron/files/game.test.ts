import { writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findProblems } from '#shared/animation/problems/find';
import { editRun, fileText, mutatedText, numbersOf, SEEDED } from '#shared/animation/random.fixture';
import { readAnimation } from '#shared/animation/read';
import { gameFlag, gameNumber } from '#shared/animation/values';
import { asFloats, HAS_GAMES_TINYXML2, loadAllInGame } from '../../e2e/game/game';
import { scratch } from '../cli/console.fixture';
import { loadAnimation } from './animations';
import { saveAnimation } from './saving.fixture';

/** `Loop="True"` stays as it was typed, with a problem. The games' tinyxml2 reads it as false. */
const isLoopMisread = (animation) =>
  HAS_GAMES_TINYXML2 &&
  findProblems(animation).some(
    ({ code, message }) => code === 'misread-value' && message.params.name === 'Loop',
  );

const asTheGameShouldSee = (animation) => ({
  name: animation.name,
  loop: animation.loop && !isLoopMisread(animation),
  keyframes: asFloats(numbersOf(animation)),
});

test('tinyxml2 sees exactly what was saved, after any edits', async () => {
  const path = scratch();
  const animations = fc
    .sample(fc.tuple(fileText, editRun), { ...SEEDED, numRuns: 200 })
    .map(([text, run]) => run.reduce((animation, edit) => edit(animation), readAnimation(text)));
  const paths = animations.map((_, index) => path(`${index}.xml`));
  await Promise.all(animations.map((animation, index) => saveAnimation(paths[index], animation)));
  expect(loadAllInGame(paths)).toEqual(animations.map(asTheGameShouldSee));
});

test('a damaged file that still opens loads in tinyxml2, and reads the same there unless a problem says so', async () => {
  const path = scratch();
  const opened = [];
  for (const [index, text] of fc.sample(mutatedText, { ...SEEDED, numRuns: 4_000 }).entries()) {
    writeFileSync(path(`${index}.xml`), text);
    await loadAnimation(path(`${index}.xml`)).then(
      (file) => opened.push({ ...file, text }),
      () => undefined,
    );
  }
  expect(opened.length).toBeGreaterThan(300);
  loadAllInGame(opened.map((file) => file.path)).forEach((seen, index) => {
    const { animation, text } = opened[index];
    expect(seen, text).not.toBeNull();
    const isExplained = findProblems(animation).some(({ code }) =>
      /^(ambig|misread|name-case|stray|no-name|fork|sister)/.test(code),
    );
    if (!isExplained)
      expect([seen.loop, seen.keyframes], text).toEqual([animation.loop, asFloats(numbersOf(animation))]);
  });
});

test('what problems say the game reads is what tinyxml2 reads', () => {
  const values = [
    '0.1f',
    ' 0.1 ',
    '.1',
    '0,1',
    '100ms',
    '1/12',
    '',

    '-inf',
    'NaN',
    '1e',
    '\u00a01',
    'true',

    'tRUE',
    ' true',
    'yes',
    '2',
    ' 1',
    ...(HAS_GAMES_TINYXML2 ? ['True', 'TRUE', '0x1', '0x10'] : []),
  ];
  const files = values.map((value, index) => [
    `${index}.xml`,
    `<Animation Loop="${value}"><Keyframe Time="${value}"/></Animation>`,
  ]);
  const path = scratch(Object.fromEntries(files));
  const seen = loadAllInGame(files.map(([name]) => path(name)));
  expect(values.map((value) => [value, gameFlag(value), Math.fround(gameNumber(value))])).toEqual(
    seen.map(({ loop, keyframes }, index) => [values[index], loop, keyframes[0][4]]),
  );
});
