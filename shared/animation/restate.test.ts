import { expect, test } from 'vitest';
import { allIds } from './edits';
import { PIVOT } from './marks';
import { readAnimation } from './read';
import { restateField, restateLoop, restateMark } from './restate';
import { setRate } from './timing';
import { writeAnimation } from './write';

const TEXT =
  '<Animation Name="a" Loop="yes"><Keyframe OffsetX="1,5" OffsetY="2.0f" SizeX="8" SizeY="8" Time="100ms" PivotX="4px" PivotY="0">' +
  '<Box Name="hit" X="0" Y="0" Width="3px" Height="1"/></Keyframe></Animation>';
const animation = readAnimation(TEXT);
const ids = allIds(animation);

test.each([
  ['100ms', '0.1', restateField(animation, ids, 'time')],
  ['100ms', '0.1', setRate(animation, ids, 10)],
  ['1,5', '1.5', restateField(animation, ids, 'x')],
  ['4px', '4', restateMark(animation, ids, PIVOT, 'x')],
  ['3px', '3', restateMark(animation, ids, { kind: 'boxes', name: 'hit', nth: 0 }, 'width')],
  ['yes', 'true', restateLoop(animation)],
])('%s given as %s is written so, and nothing else changes', (before, after, restated) => {
  expect(writeAnimation(restated)).toBe(TEXT.replace(before, after));
});

test('a spelling that the game reads rightly stays', () => {
  expect(restateField(animation, ids, 'y')).toBe(animation);
});
