// Damages a good file in many seeded ways. Each must import as a sound animation or be refused with a cause.
import { writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect } from 'vitest';
import { readAnimation } from '#shared/animation/read';
import { writeAnimation } from '#shared/animation/write';
import { Fault } from '#shared/basics/fault';
import { scratch } from '../cli/console.fixture';
import { planImport } from './import';

const WILD_NUMBERS = ['0', '-1', '0.5', '65536', '2147483648', '1e39', '1e999', '-1e999', 'NaN', 'null', ''];

const CHANGES = {
  flipBit: (bytes, at, pick) => bytes.map((byte, index) => (index === at ? byte ^ (1 << (pick % 8)) : byte)),
  fillBytes: (bytes, at, pick) =>
    Buffer.from(bytes).fill(pick % 2 ? 255 : 0, at, Math.min(at + 2, bytes.length)),
  cutOff: (bytes, at) => bytes.subarray(0, at),
  dropSome: (bytes, at, pick) => Buffer.concat([bytes.subarray(0, at), bytes.subarray(at + (pick % 16))]),
  repeatSome: (bytes, at, pick) => Buffer.concat([bytes.subarray(0, at + (pick % 64)), bytes.subarray(at)]),
};

function withWildNumber(bytes, at, pick) {
  const text = bytes.toString();
  const numbers = [...text.matchAll(/-?\d+(\.\d+)?/g)];
  const { index, 0: old } = numbers[at % numbers.length];
  return text.slice(0, index) + WILD_NUMBERS[pick % WILD_NUMBERS.length] + text.slice(index + old.length);
}

/**
 * The first of the `files` is the one that is damaged. `check` is given each plan that comes through, and the plan
 * of the good file.
 */
export async function expectMutationsHandled(files, { runs = 150, check = () => {} } = {}) {
  const path = scratch(files);
  const [[name, content]] = Object.entries(files);
  const plan = () => planImport({ files: [path(name)], folder: path('out') });
  const good = await plan();
  const bytes = Buffer.from(content);
  const forText = typeof content === 'string' ? Array(4).fill(withWildNumber) : [];
  const mutation = fc.tuple(
    fc.constantFrom(...Object.values(CHANGES), ...forText),
    fc.noBias(fc.nat(bytes.length - 1)),
    fc.noBias(fc.nat(1000)),
  );

  let refused = 0;
  for (const [change, at, pick] of fc.sample(mutation, { seed: 1, numRuns: runs })) {
    writeFileSync(path(name), change(bytes, at, pick));
    const about = `${change.name} at ${at} with ${pick}`;
    const result = await plan().catch((error) => error);
    if (result instanceof Error) {
      expect(result, about).toBeInstanceOf(Fault);
      expect(result.report.cause.key, about).not.toBe('fault.unexpected');
      refused++;
      continue;
    }
    for (const { animation } of result.animations) {
      const text = writeAnimation(animation);
      expect(text, about).not.toMatch(/(X|Y|Time|Width|Height)="-?(NaN|Infinity|undefined)/);
      expect(readAnimation(text).keyframes, about).toHaveLength(animation.keyframes.length);
    }
    await check(result, good, about);
  }
  expect(refused).toBeGreaterThan(0);
}
