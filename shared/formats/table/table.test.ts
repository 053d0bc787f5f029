import { expect, test } from 'vitest';
import { createAnimation } from '../../animation/model';
import { createTranslator } from '../../locales/translator';
import { applyRows } from './apply';
import { describeChanges } from './changes';
import { rowsToFrames } from './clipboard';
import { framesToRows } from './columns';
import { readCsv, writeCsv } from './csv';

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

test.each(['=1+1', "'=1", '007', 'a,"b"\nc'])('the name %j stays text', (name) => {
  const text = writeCsv([{ file: 'a.xml', animation: createAnimation({ name }, [frame(0)]) }]);
  expect(text).not.toMatch(/,=|,007/);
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
  expect(rowsToFrames(framesToRows(frames))).toEqual(frames);
  expect(rowsToFrames('8\t0\t8\t8\t0,5\r\n')).toEqual([frame(8)]);
  expect(causeOf(() => rowsToFrames('hello'))).toContain('not keyframes');
});
