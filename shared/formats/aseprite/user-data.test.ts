import { expect, test } from 'vitest';
import { eventsOfText } from './user-data';

test.each([
  'Fix the arm on this frame',
  'Looks odd.',
  'too fast; slow it down a bit',
  '这一帧需要修改。',
  'https://example.com/notes',
  '[1, 2]',
  '<hit damage="3"/>',
  '{"hit": {"damage": 3}}',
  '{\n  damage: 3;\n}',
])('the user data %j stays whole', (text) => {
  expect(eventsOfText(` ${text}\n`)).toEqual([{ name: 'data', value: text }]);
});

test.each([
  ['{"damage": 3, "sound": "a; b.wav", "heavy": true}', { damage: '3', sound: 'a; b.wav', heavy: 'true' }],
  ['hit: {"damage": 3}', { hit: '{"damage": 3}' }],
  ['move 3 -4.5', { move: '3 -4.5' }],
  ['note: fix the arm.', { note: 'fix the arm.' }],
  ['fx.dust-2', { 'fx.dust-2': '' }],
])('the user data %j gives the events %j', (text, events) => {
  expect(eventsOfText(text)).toEqual(Object.entries(events).map(([name, value]) => ({ name, value })));
});
