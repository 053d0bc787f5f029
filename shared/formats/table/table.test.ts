import { expect, test } from 'vitest';
import { createAnimation } from '../../animation/model';
import { createTranslator } from '../../locales/translator';
import { applyRows } from './apply';
import { describeChanges } from './changes';
import { rowsToFrames } from './clipboard';
import { framesToRows } from './columns';
import { readCsv, writeCsv } from './csv';
import { findDoubts } from './doubts';

const frame = (x, more = {}) => ({ x, y: 0, width: 8, height: 8, time: 0.5, ...more });
const read = (text) => readCsv(text, () => {});

function causeOf(work) {
  try {
    return work();
  } catch (error) {
    return createTranslator()(error.report.cause);
  }
}

test.each([
  '\ufeffFile,OffsetX,Time\r\na.xml,8,0.5\r\n',
  'Timings, final\n\nTIME;file;offset x\n;;\n0,5;a.xml; 8\n',
  'sep=\t\rFile\tx\tTime (s)\ra.xml\t8\t"0,5"',
])('%j reads as a clean table does', (text) => {
  expect(read(text)).toMatchObject([{ file: 'a.xml', frames: [{ x: 8, time: 0.5 }] }]);
});

test.each([
  ['File,Time\na,100ms', 'Row 2, column Time'],
  ['File,Time\na.xml,1\nTotal,1', 'Row 3, column File'],
  ['File,Time\na.xml,', 'The cell is empty'],
  ['File,Time\na,0,5', 'Row 2 has more cells'],
  ['File;X;Time\na;1.024;0,5', 'Row 2, column OffsetX'],
  ['File,Loop,Time\na,true,1\n\na,false,1', 'Row 4, column Loop'],
])('%j is named as ambiguous', (text, cause) => {
  expect(causeOf(() => read(text))).toContain(cause);
});

test.each(['=1+1', "'=1", '007', 'True', 'a,"b"\nc'])('the name %j stays text', (name) => {
  const text = writeCsv([{ file: 'a.xml', animation: createAnimation({ name }, [frame(0)]) }]);
  expect(text).not.toMatch(/,=|,007|,True/);
  expect(read(text)[0].properties.name).toBe(name);
});

test('events follow their rows when rows are moved, added and deleted', () => {
  const animation = createAnimation(
    {},
    [0, 8, 16].map((x) => frame(x, { events: [{ name: `at ${x}` }] })),
  );
  const { keyframes } = applyRows(animation, {
    properties: {},
    frames: [frame(16), frame(99), frame(0, { time: 1 })],
  });
  expect(keyframes.map(({ events }) => events?.[0].name)).toEqual(['at 16', undefined, 'at 0']);
});

test('the changes of a table are said in its own terms', () => {
  const before = createAnimation({ name: 'a' }, [frame(0), frame(8), frame(16)]);
  const changesBy = (properties, frames) =>
    describeChanges(before, applyRows(before, { properties, frames })).map((each) =>
      createTranslator()(each),
    );
  expect(changesBy({ name: 'a' }, [frame(0), frame(8), frame(16)])).toEqual([]);
  expect(changesBy({ loop: false }, [frame(16), frame(0, { time: 1, pivot: { x: 0, y: 2 } })])).toEqual([
    'Loop: true → false',
    '1 keyframe is removed',
    'The keyframes change order',
    'Keyframe 2, Time: 0.5 → 1',
    'Keyframe 2, PivotX: – → 0',
    'Keyframe 2, PivotY: – → 2',
  ]);
});

test('copied frames paste back, with or without their header', () => {
  const frames = [frame(0, { pivot: { x: 1, y: 2 } }), frame(8)];
  expect(rowsToFrames(framesToRows(frames), () => {})).toEqual(frames);
  expect(rowsToFrames('8\t0\t8\t8\t0,5\r\n', () => {})).toEqual([frame(8)]);
  expect(causeOf(() => rowsToFrames('hello'))).toContain('not keyframes');
});

const [A, B, C] = [0, 96, 144];
const timed = (...cells) => cells.map(([x, time]) => frame(x, { time }));
const punch = createAnimation({ texturePath: 'pip.png' }, [
  frame(A, { time: 0.1 }),
  frame(B, { time: 0.05, events: [{ name: 'swing', value: '' }] }),
  frame(C, { time: 0.05 }),
  frame(B, { time: 0.1 }),
]);

test.each([
  ['doubled', timed([A, 0.2], [B, 0.1], [C, 0.1], [B, 0.2]), 2, []],
  ['doubled, with only a Time column', [0.2, 0.1, 0.1, 0.2].map((time) => ({ time })), 2, []],
  ['given each other’s times', timed([A, 0.1], [B, 0.1], [C, 0.05], [B, 0.05]), 2, ['table.twins']],
  ['doubled, less the last', timed([A, 0.2], [B, 0.1], [C, 0.1]), 2, ['table.twins']],
  ['doubled, less the first', timed([B, 0.1], [C, 0.1], [B, 0.2]), 1, ['table.twins']],
  ['less the one with the event', timed([A, 0.1], [C, 0.05], [B, 0.05]), 0, ['table.twins']],
  ['reversed', timed([B, 0.1], [C, 0.05], [B, 0.05], [A, 0.1]), 3, ['table.otherOrder', 'table.twins']],
  [
    'from before a relink',
    timed([1, 0.1], [2, 0.05], [3, 0.05], [2, 0.1]),
    2,
    ['table.otherRectangles', 'table.twins'],
  ],
])('with the rows of a punch %s, the event is on the right keyframe', (_, frames, number, doubts) => {
  const after = applyRows(punch, { properties: {}, frames });
  expect(after.keyframes.findIndex(({ events }) => events) + 1).toBe(number);
  expect(findDoubts(punch, after, frames).map(({ key }) => key)).toEqual(doubts);
});

test.each([[[0, 16, 16, 24]], [[8, 8, 16, 24]], [[0, 8, 16, 0]], [[0, 24, 16, 24]]])(
  'a row that is given another’s pose, as in %j, leaves every event in its place',
  (xs) => {
    const names = ['a', 'b', 'c', 'd'];
    const before = createAnimation(
      {},
      names.map((name, at) => frame(at * 8, { events: [{ name, value: '' }] })),
    );
    const frames = xs.map((x) => frame(x));
    const after = applyRows(before, { properties: {}, frames });
    expect(after.keyframes.map(({ x, events }) => [x, events?.[0].name])).toEqual(
      xs.map((x, at) => [x, names[at]]),
    );
    expect(findDoubts(before, after, frames)).toEqual([{ key: 'table.otherRectangles' }]);
  },
);

test('a table for another sheet is doubted', () => {
  const after = applyRows(punch, { properties: { texturePath: 'slime.png' }, frames: punch.keyframes });
  expect(findDoubts(punch, after, punch.keyframes)).toMatchObject([{ key: 'table.otherSheet' }]);
});

test.each([
  ['FALSCH', false],
  ['WAHR', true],
  ['Faux', false],
  ['ЛОЖЬ', false],
  ['YANLIŞ', false],
  ['VERDADERO', true],
])('a spreadsheet’s %s is %s', (cell, loop) => {
  expect(read(`File;Loop;Time\na.xml;${cell};1`)[0].properties.loop).toBe(loop);
});

function paste(headings, cells) {
  const warnings = [];
  const [{ time }] = rowsToFrames(
    `X\tY\tWidth (px)\tHeight\t${headings}\n0\t0\t8\t8\t${cells}\n`,
    (warning) => warnings.push(createTranslator()(warning)),
  );
  return [time, ...warnings];
}

test.each([
  ['Duration', '0.25'],
  ['Time (ms)', '250'],
  ['duration_ms', '250'],
  ['Frame time [sec]', '0,25'],
  ['Delay in milliseconds', '250'],
  ['ms', '250'],
  ['Durations (ms)', '250'],
  ['시간(초)', '0.25'],
  ['时长（毫秒）', '250'],
])('a column headed %s is the time', (heading, cell) => expect(paste(heading, cell)).toEqual([0.25]));

test('a paste names the columns that it passes over, and a time that it cannot be sure of', () => {
  expect(paste('Name\t\tTime\tDuration', 'a\tb\t0.5\t2')).toEqual([
    0.5,
    'These columns were not pasted: Name, F, Duration.',
  ]);
  expect(paste('Time (frames)', '6')).toEqual([
    0.1,
    'The column Time (frames) was not pasted.',
    expect.stringContaining('no Time column'),
  ]);
  for (const heading of ['Duration', 'Durations', 'Frame delays']) {
    expect(causeOf(() => paste(heading, '100'))).toContain('Row 2: is 100 in seconds or milliseconds?');
  }
});
