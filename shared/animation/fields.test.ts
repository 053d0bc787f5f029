import { expect, test } from 'vitest';
import { insertFrames } from './edits';
import { FIELDS, remeasured } from './fields';
import { findProblems } from './problems/find';
import { readAnimation } from './read';
import { writeAnimation } from './write';

/** A frame with a value of its own in every attribute that the table knows, so that a new entry is tested too. */
function fullFrame() {
  let count = 0;
  const valueOf = (entry) => {
    if (entry.holds === 'flag') return true;
    if (!entry.parts) return entry.holds === 'text' ? `text ${++count}` : ++count;
    const item = Object.fromEntries(Object.entries(entry.parts).map(([part, each]) => [part, valueOf(each)]));
    return entry.element ? [item] : item;
  };
  return Object.fromEntries(Object.entries(FIELDS).map(([name, entry]) => [name, valueOf(entry)]));
}

test.each(['standard', 'fork', 'sister'])(
  'every field is saved and read back in the %s dialect',
  (dialect) => {
    const frame = fullFrame();
    const empty = readAnimation(`<Animation Name="A" ${dialect === 'sister' ? 'Type="1"' : 'Loop="true"'}/>`);
    const read = readAnimation(writeAnimation(insertFrames({ ...empty, dialect }, 0, [frame])));
    expect(read).toMatchObject({ dialect, keyframes: [frame] });
    expect(findProblems(read).filter(({ severity }) => severity !== 'note')).toEqual([]);
  },
);

test('what is measured on the art follows it, and nothing else does', () => {
  const frame = {
    pivot: { x: 1, y: 2 },
    boxes: [{ name: 'hit', x: 3, y: 4, width: 5, height: 6 }],
    events: [{ name: 'sound', value: '7' }],
  };
  expect(remeasured(frame, { x: (x) => x + 10, y: (y) => y + 20, length: (length) => 2 * length })).toEqual({
    pivot: { x: 11, y: 22 },
    boxes: [{ name: 'hit', x: 13, y: 24, width: 10, height: 12 }],
    events: frame.events,
  });
});
