import { expect, test } from 'vitest';
import { clipsOfSprite } from './timeline';
import { eventsOfText } from './user-data';

const tag = (from, to, direction = 'forward', repeat = 0, data = undefined) => ({
  name: `${from}-${to}`,
  from,
  to,
  direction,
  repeat,
  data,
});
const numbered = (length) => Array.from({ length }, (_, time) => ({ time }));
const orderOf = ({ frames }) => frames.map(({ time }) => time).join('');

function read(tags, frames = numbered(5), slices = []) {
  const warnings = [];
  const clips = clipsOfSprite(
    { frames, tags, slices },
    { stem: 'rest', warn: (each) => warnings.push(each) },
  );
  return { clips, warnings };
}

test.each([
  ['forward', 0, '012', true],
  ['reverse', 1, '210', false],
  ['pingpong', 0, '0121', true],
  ['pingpong', 1, '012', false],
  ['pingpong', 2, '01210', false],
  ['pingpong_reverse', 3, '2101', true],
])('a %s tag with the repeat %i plays %s', (direction, repeat, order, loop) => {
  const [clip] = read([tag(0, 2, direction, repeat)]).clips;
  expect([orderOf(clip), clip.loop]).toEqual([order, loop]);
});

test.each([
  ['a repeat', [tag(0, 4), tag(1, 2, 'forward', 3)], '012121234'],
  ['a reverse', [tag(0, 4), tag(0, 2, 'reverse', 2)], '21021034'],
  ['a ping-pong with no count', [tag(0, 4), tag(1, 3, 'pingpong')], '0123214'],
  ['a ping-pong of three passes', [tag(0, 4), tag(1, 3, 'pingpong', 3)], '012321234'],
  ['a ping-pong of one frame', [tag(0, 4), tag(1, 1, 'pingpong', 3)], '0111234'],
  ['a reverse in a reverse', [tag(0, 4, 'reverse'), tag(1, 3, 'reverse')], '41230'],
  ['a ping-pong in a ping-pong', [tag(0, 4, 'pingpong', 2), tag(1, 3, 'pingpong')], '0123214321230'],
  ['a tag at the turn of a ping-pong', [tag(0, 4, 'pingpong', 2), tag(3, 4, 'forward', 2)], '0123434210'],
  ['three levels', [tag(0, 4), tag(1, 3, 'forward', 2), tag(2, 2, 'forward', 2)], '0122312234'],
  ['inner tags that overlap', [tag(0, 4), tag(1, 2, 'forward', 2), tag(2, 3, 'reverse')], '01212324'],
  ['a tag that reaches outside', [tag(0, 2), tag(1, 4, 'reverse', 2)], '012'],
  ['a tag on the same frames', [tag(0, 2), tag(0, 2, 'reverse')], '012'],
])('the outer tag with %s', (_, tags, order) => {
  expect(orderOf(read(tags).clips[0])).toBe(order);
  expect(orderOf(read(tags.toReversed()).clips[tags.length - 1])).toBe(order);
});

test('tags are built from the frames that there are', () => {
  const frames = numbered(5).map((frame) => (frame.time === 1 ? undefined : frame));
  const { clips, warnings } = read([tag(0, 2), tag(1, 1), tag(4, 2 ** 31), tag(7, 8)], frames);
  expect(clips.map(orderOf)).toEqual(['02', '4', '3']);
  expect(warnings).toEqual([
    { key: 'import.emptyTags', params: { names: '1-1, 7-8' } },
    { key: 'import.untagged', params: { count: 1 } },
  ]);
});

test("a tag's events are on the frame that it starts with, and not in a tag that only shares it", () => {
  const { clips } = read([tag(0, 3), tag(1, 2, 'reverse', 2, 'step'), tag(2, 4)]);
  expect(clips.map(({ frames }) => frames.map(({ events }) => events?.length ?? 0).join(''))).toEqual([
    '010100',
    '10',
    '000',
  ]);
});

test.each([
  ['step', [['step', '']]],
  [' sound: sounds/big swing.wav ', [['sound', 'sounds/big swing.wav']]],
  ['sound=a=b', [['sound', 'a=b']]],
  [
    'effect dust.xml;; step\r\n소리：휙',
    [
      ['effect', 'dust.xml'],
      ['step', ''],
      ['소리', '휙'],
    ],
  ],
  ['event:Climb', [['Climb', '']]],
  [' ; : ', []],
])('the events of %j', (text, events) => {
  expect(eventsOfText(text).map(({ name, value }) => [name, value])).toEqual(events);
});

test('a key holds until the next, and the first slice with a pivot gives it', () => {
  const key = (frame, x, more) => ({ frame, x, y: 0, width: 1, height: 1, ...more });
  const slices = [
    { name: 'hit', keys: [key(3, 0, { width: 0 }), key(1, 5), key(4, 6)] },
    { name: 'pivot', keys: [key(0, 2, { pivot: { x: 1, y: 1 } })] },
    { name: 'pivot', keys: [key(0, 9, { pivot: { x: 1, y: 1 } })] },
  ];
  const [{ frames }] = read([], numbered(5), slices).clips;
  expect(frames.map(({ boxes }) => boxes?.map(({ x }) => x))).toEqual([undefined, [5], [5], undefined, [6]]);
  expect(frames[4].pivot).toEqual({ x: 3, y: 1 });
});

test('repeats and slices are counted before they are expanded', () => {
  const nested = [0, 1, 2, 3].map((from) => tag(from, 4, 'pingpong', 65_535));
  expect(() => read(nested)).toThrow('fault.tooManyKeyframes');
  const slices = Array(50_000).fill({ name: 'hit', keys: [{ frame: 0, x: 0, y: 0, width: 1, height: 1 }] });
  expect(() => read([], numbered(50_000), slices)).toThrow('format.tooManyMarks');
});
