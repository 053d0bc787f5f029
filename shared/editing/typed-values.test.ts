import { expect, test } from 'vitest';
import { heldUpdates } from '../animation/game-rule';
import { formatLength, parseTime } from './typed-values';

const display = (unit = 'seconds', rate = 60) => ({ unit, rate });

test.each([
  ['1/12', 'seconds', 0.083333336],
  ['1/12', 'milliseconds', 0.083333336],
  ['80ms', 'seconds', 0.08],
  ['80 MS', 'updates', 0.08],
  ['0,1', 'seconds', 0.1],
  ['80', 'milliseconds', 0.08],
  ['0.5s', 'milliseconds', 0.5],
  ['6u', 'seconds', 0.1],
])('%s, showing %s, is %d s', (text, unit, seconds) => expect(parseTime(text, display(unit))).toBe(seconds));

test.each([
  ['', 'entry.notNumber'],
  ['fast', 'entry.notNumber'],
  ['1/', 'entry.notNumber'],
  ['1/0', 'entry.tooLarge'],
  ['0', 'entry.notPositive'],
  ['-1', 'entry.notPositive'],
  ['1,000', 'entry.ambiguous'],
  ['1.5u', 'entry.notWhole'],
])('%j is refused', (text, cause) => expect(() => parseTime(text, display())).toThrow(cause));

test.each([30, 60, 144])('a time typed in updates is held for exactly that many at %i Hz', (rate) => {
  const counts = Array.from({ length: 2000 }, (_, index) => index + 1);
  expect(
    counts.map((count) => heldUpdates(parseTime(String(count), display('updates', rate)), rate)),
  ).toEqual(counts);
});

test('sixty frames of one update total a second', () => {
  expect(formatLength(60 * parseTime('1', display('updates')), display())).toBe('1.000');
});
