import { expect, test } from 'vitest';
import { COMMAND_IDS, commandOf } from './catalog';
import { chordOf, commandFor } from './keys';

const commandAt = (stroke, panel = 'timeline', isMac = false) =>
  commandFor(chordOf(stroke, isMac), panel, isMac);

test.each([
  ['German Z', { key: 'z', code: 'KeyY', ctrlKey: true }, 'undo'],
  ['Korean', { key: 'ㅋ', code: 'KeyZ', ctrlKey: true }, 'undo'],
  ['an input method', { key: 'Process', code: 'Period' }, 'nextFrame'],
  ['a Chinese question mark', { key: '？', code: 'Slash', shiftKey: true }, 'shortcuts'],
  ['a French digit', { key: '1', code: 'Digit1', shiftKey: true }, 'actualSize'],
  ['Caps Lock', { key: 'O', code: 'KeyO' }, 'onionSkin'],
  ['Aseprite’s redo', { key: 'r', code: 'KeyR', ctrlKey: true }, 'redo'],
  ['space', { key: ' ', code: 'Space' }, 'playPause'],
])('%s', (_name, stroke, id) => expect(commandAt(stroke)).toBe(id));

test('arrows belong to the focused panel', () => {
  const left = { key: 'ArrowLeft', code: 'ArrowLeft' };
  expect([commandAt(left, 'timeline'), commandAt(left, 'sheet')]).toEqual(['previousFrame', 'nudgeLeft']);
});

test('macOS uses Cmd', () => {
  const save = (modifier) => commandAt({ key: 's', code: 'KeyS', [modifier]: true }, 'timeline', true);
  expect([save('metaKey'), save('ctrlKey')]).toEqual(['save', undefined]);
});

test('no chord has two meanings', () => {
  const chords = COMMAND_IDS.flatMap((id) => {
    const { keys = [], keysIn = {} } = commandOf(id);
    return [
      ...keys,
      ...Object.entries(keysIn).flatMap(([panel, each]) => each.map((key) => `${panel} ${key}`)),
    ];
  });
  expect(chords.filter((chord, index) => chords.indexOf(chord) !== index)).toEqual([]);
});
