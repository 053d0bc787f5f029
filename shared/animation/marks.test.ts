import { expect, test } from 'vitest';
import { allIds, duplicate, insertFrames, movedBy, moveTo, pick, pingPong, recut, reverse } from './edits';
import { addMark, groupMarks, marksOf, moveEvent, PIVOT, putMarks, removeMark, renamedRef } from './marks';
import { SHAPE_KINDS, updateMark } from './marks';
import { colorOfName, freeName, setPivot, setPivotPreset } from './marks-defaults';
import { createAnimation } from './model';
import { readAnimation } from './read';
import { snapToUpdates } from './timing';
import { writeAnimation } from './write';

const box = (name, x = 1) => ({ name, x, y: 2, width: 3, height: 4 });
const boxRef = (name, nth = 0) => ({ kind: 'boxes', name, nth });
const cell = (index, more) => ({ x: index * 32, y: 0, width: 32, height: 32, time: 0.02, ...more });
const clip = (...mores) =>
  createAnimation(
    {},
    mores.map((more, index) => cell(index, more)),
  );
const only = (...ids) => new Set(ids);
const each = ({ keyframes }, field) => keyframes.map((keyframe) => keyframe[field]);

/** Every mark says which cell it belongs to. */
const signed = (index) => ({
  pivot: { x: index, y: 0 },
  boxes: [box('hit', index)],
  points: [{ name: 'tip', x: index, y: 0 }],
  events: [{ name: 'sound', value: String(index) }],
});

test.each([
  ['duplicate', (animation) => duplicate(animation, only(1)), [0, 1, 1, 2]],
  ['reverse', (animation) => reverse(animation, allIds(animation)), [2, 1, 0]],
  ['ping-pong', (animation) => pingPong(animation, allIds(animation)), [0, 1, 2, 1]],
  ['reorder', (animation) => moveTo(animation, only(0), 3), [1, 2, 0]],
  ['paste', (animation) => insertFrames(clip(), 0, pick(animation, only(0, 2))), [0, 2]],
  ['retime', (animation) => snapToUpdates(animation, allIds(animation), 60), [0, 1, 2]],
])('marks travel with their keyframe through %s, and into the file', (_name, edit, cells) => {
  const opened = readAnimation(writeAnimation(clip(signed(0), signed(1), signed(2))));
  expect(readAnimation(writeAnimation(edit(opened))).keyframes).toMatchObject(
    cells.map((index) => ({ x: index * 32, ...signed(index) })),
  );
});

test('marks stay on the art when the cut around it is adjusted', () => {
  const frame = cell(1, signed(10));
  const moved = { pivot: { x: 14, y: -1 }, boxes: [{ x: 14, y: 1 }], points: [{ x: 14, y: -1 }] };
  expect(recut(frame, { x: 28, y: 1, width: 36, height: 31 })).toMatchObject(moved);
  expect(movedBy(frame, -4, 1)).toMatchObject(moved);
  expect({ ...frame, ...recut(frame, { ...frame, width: 40 }) }).toMatchObject(signed(10));
});

test('marks go along when the rectangle is moved to another sprite', () => {
  const frame = cell(1, signed(10));
  expect({ ...frame, ...movedBy(frame, 30, 0) }).toMatchObject({ x: 62, ...signed(10) });
});

test('an edit reaches the mark of that name in each keyframe that has it', () => {
  const animation = clip({ boxes: [box('hit'), box('hurt')] }, {}, { boxes: [box('hurt', 5)] });
  const edited = updateMark(animation, allIds(animation), boxRef('hurt'), ({ x }) => ({ x: x + 1 }));
  expect(each(edited, 'boxes')).toEqual([[box('hit'), box('hurt', 2)], undefined, [box('hurt', 6)]]);
});

test('marks of one name are told apart by their order', () => {
  const animation = clip({ boxes: [box('hit', 1), box('hurt'), box('hit', 2)] });
  expect(each(removeMark(animation, only(0), boxRef('hit', 1)), 'boxes')).toEqual([
    [box('hit'), box('hurt')],
  ]);
  expect(renamedRef(animation.keyframes[0], boxRef('hurt'), 'hit')).toEqual(boxRef('hit', 1));
});

test('copying replaces marks of the same name, and keeps the others', () => {
  const animation = clip(
    { pivot: { x: 1, y: 1 }, boxes: [box('hit', 7), box('hit', 8)] },
    { boxes: [box('hurt'), box('hit')] },
  );
  expect(
    putMarks(animation, only(1), marksOf(animation.keyframes[0], SHAPE_KINDS)).keyframes[1],
  ).toMatchObject({
    id: 1,
    pivot: { x: 1, y: 1 },
    boxes: [box('hurt'), box('hit', 7), box('hit', 8)],
  });
});

test('an edit that changes nothing gives the same animation, and so no undo step', () => {
  const animation = clip({ pivot: { x: 16, y: 32 }, boxes: [box('hit')] });
  for (const same of [
    setPivotPreset(animation, only(0), 'bottom'),
    setPivot(animation, only(0), { x: 16, y: 32 }),
    putMarks(animation, only(0), [{ ref: boxRef('hit'), mark: box('hit') }]),
    removeMark(animation, only(0), boxRef('hurt')),
  ])
    expect(same).toBe(animation);
});

test('a preset fits each keyframe’s own size', () => {
  const animation = clip({}, { width: 15, height: 9 });
  expect(each(setPivotPreset(animation, allIds(animation), 'bottom'), 'pivot')).toEqual([
    { x: 16, y: 32 },
    { x: 7, y: 9 },
  ]);
});

test('an event moves to another keyframe, beside those of its name', () => {
  const moved = moveEvent(clip(signed(0), signed(1)), { kind: 'events', name: 'sound', nth: 0 }, 0, 1);
  expect(each(moved, 'events').map((events) => events.map(({ value }) => value))).toEqual([[], ['1', '0']]);
});

test('taking every mark away again leaves the file as it was', () => {
  const text = writeAnimation(clip({}));
  const marked = setPivot(addMark(readAnimation(text), only(0), 'boxes', box('hit')), only(0), {
    x: 1,
    y: 2,
  });
  const reopened = readAnimation(writeAnimation(marked));
  expect(writeAnimation(removeMark(removeMark(reopened, only(0), PIVOT), only(0), boxRef('hit')))).toBe(text);
});

test('marks are grouped by name, kind by kind', () => {
  const { keyframes } = clip({ boxes: [box('hit')] }, signed(1));
  expect(groupMarks(keyframes, SHAPE_KINDS).map(({ ref, marks }) => [ref.kind, marks.length])).toEqual([
    ['pivot', 1],
    ['boxes', 2],
    ['points', 1],
  ]);
});

test('new boxes get free names, and the usual ones differ in colour', () => {
  const names = [];
  while (names.length < 5) names.push(freeName([{ boxes: names.map((name) => box(name)) }], 'boxes'));
  expect(names).toEqual(['hit', 'hurt', 'body', 'box2', 'box3']);
  expect(new Set(names.map(colorOfName)).size).toBe(5);
});
