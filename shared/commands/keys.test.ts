import { expect, test } from 'vitest';
import { COMMAND_IDS, commandOf, homeOf, keysOf } from './catalog';
import { keyGroups } from './key-groups';
import { commandIn } from './keys';

/** With each command's own handler, and no other. */
const commandAt = (stroke, panel = 'timeline', isMac = false) =>
  [panel, 'editor', 'window']
    .map((context) => commandIn(context, stroke, isMac, (id) => homeOf(id) === context))
    .find(Boolean);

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

test('the stage goes by position, whatever the layout', () => {
  expect(commandAt({ key: 'l', code: 'KeyP' }, 'stage')).toBe('pauseStage');
});

test('no chord has two meanings in one context', () => {
  const chords = COMMAND_IDS.flatMap((id) => {
    const { keys = [], keysIn = {} } = commandOf(id);
    const home = homeOf(id) === 'window' ? 'editor' : homeOf(id);
    return [[home, keys], ...Object.entries(keysIn)].flatMap(([context, each]) =>
      each.map((key) => `${context} ${key}`),
    );
  });
  expect(chords.filter((chord, index) => chords.indexOf(chord) !== index)).toEqual([]);
});

test('the key help lists every key of every command', () => {
  const listed = keyGroups().flatMap(({ commands }) =>
    commands.flatMap(({ id, keys }) => keys.map((key) => `${id} ${key}`)),
  );
  expect(listed.sort()).toEqual(COMMAND_IDS.flatMap((id) => keysOf(id).map((key) => `${id} ${key}`)).sort());
});
