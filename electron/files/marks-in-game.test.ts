import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allIds } from '#shared/animation/edits';
import { addMark, MOTION, putMarks } from '#shared/animation/marks';
import { setPivot } from '#shared/animation/marks-defaults';
import { fileText, SEEDED } from '#shared/animation/random.fixture';
import { readAnimation } from '#shared/animation/read';
import { compile, loadAllInGame } from '../../e2e/game/game';
import { scratch } from '../cli/console.fixture';
import { saveAnimation } from './saving.fixture';

const example = (name) => resolve(import.meta.dirname, '../../examples', name);
const printMarks = (path) =>
  execFileSync(compile(example('cpp/print_marks.cpp'), example('cpp/marks.h')), [path], { encoding: 'utf8' });

const asPrinted = ({ keyframes }) =>
  keyframes
    .flatMap(({ pivot, boxes = [], points = [], events = [] }, index) => [
      `keyframe ${index + 1}\n`,
      pivot ? `  pivot ${pivot.x},${pivot.y}\n` : '',
      ...boxes.map(({ name, x, y, width, height }) => `  box ${name} ${x},${y} ${width}x${height}\n`),
      ...points.map(({ name, x, y }) => `  point ${name} ${x},${y}\n`),
      ...events.map(({ name, value }) => `  event ${name}=${value}\n`),
    ])
    .join('');

const number = fc.integer({ min: -400, max: 400 }).map((quarters) => quarters / 4);
const RECT = { x: number, y: number, width: number, height: number };
const name = fc.constantFrom('hit', 'left hand', '<"a" & \'b\'/>', '타격', 'Keyframe');
const adding = (kind, fields) =>
  fc.record(fields).map((mark) => (clip, ids) => addMark(clip, ids, kind, mark));
const marking = fc.oneof(
  fc.record({ x: number, y: number }).map((at) => (clip, ids) => setPivot(clip, ids, at)),
  adding('boxes', { name, ...RECT }),
  adding('points', { name, x: number, y: number }),
  adding('events', { name, value: fc.oneof(name, fc.constant('')) }),
  adding('boxes', { name, ...RECT, damage: number, hitStop: number, stun: number, push: number }),
  adding('events', { name: fc.constant('effect'), value: name, point: name, follows: fc.boolean() }),
  adding('cancels', { into: fc.oneof(name, fc.constant('')), onHit: fc.boolean() }),
  fc
    .record({ x: number, y: number })
    .map((mark) => (clip, ids) => putMarks(clip, ids, [{ ref: MOTION, mark }])),
);

/** Files as people write them, each saved as it was and again with marks on some keyframes. */
async function savedPairs() {
  const path = scratch();
  const samples = fc.sample(fc.tuple(fileText, fc.array(fc.tuple(marking, fc.nat(63)), { minLength: 1 })), {
    ...SEEDED,
    numRuns: 80,
  });
  return Promise.all(
    samples.map(async ([text, markings], index) => {
      const animation = markings.reduce(
        (clip, [mark, mask]) => mark(clip, new Set([...allIds(clip)].filter((id) => mask & (1 << id)))),
        readAnimation(text),
      );
      const [plain, marked] = [path(`${index}-plain.xml`), path(`${index}-marked.xml`)];
      await saveAnimation(plain, readAnimation(text));
      await saveAnimation(marked, animation);
      return { animation, plain, marked };
    }),
  );
}

test('the unchanged loader sees the same keyframes whatever marks are used', async () => {
  const pairs = await savedPairs();
  const before = loadAllInGame(pairs.map(({ plain }) => plain));
  expect(before).not.toContain(null);
  expect(loadAllInGame(pairs.map(({ marked }) => marked))).toEqual(before);
});

test('the example reader sees every mark that was saved', async () => {
  for (const { animation, marked } of await savedPairs())
    expect(printMarks(marked)).toBe(asPrinted(animation));
});

test('the example reader finds Pip’s swing', () => {
  expect(printMarks(example('pip/attack.xml'))).toContain(
    'keyframe 3\n  pivot 24,45\n  box hit 30,8 16x30\n  point tip 45,36\n  event sound=sounds/swing.wav\n',
  );
});
