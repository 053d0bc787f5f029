import { expect, test } from 'vitest';
import { activeKeyframes } from '../animation/active';
import { chosenShape } from '../animation/chosen-mark';
import { openEditor, strokeOf } from '../app/windowless.fixture';
import { playtesting } from '../features/playtest/entering';
import { toolOf } from '../features/sheet/tool';
import { isChecked, isEnabled } from './commands';
import { beginDrag, commandAt } from './contexts';
import { Slice } from './extending';
import { install } from './feature';
import { notify } from './notices';
import { shownIn, SLOTS } from './slots';

const commandsAt = (editor, ...chords) => chords.map((chord) => commandAt(editor, strokeOf(chord)));

test('the innermost context that has a key gets it, and the rest fall through', async () => {
  const { editor } = await openEditor();
  const inPanel = (focus) => (
    editor.set({ focus }),
    commandsAt(editor, 'ArrowDown', 'ArrowLeft', 'Enter', 'Mod+S')
  );
  expect(['timeline', 'sheet', 'library'].map(inPanel)).toEqual([
    [undefined, 'previousFrame', 'playPause', 'save'],
    ['nudgeDown', 'nudgeLeft', 'playPause', 'save'],
    ['nextFile', 'closeBranch', 'openSelected', 'save'],
  ]);
});

test('a text field keeps its letters and editing keys, and a button the keys that work it', async () => {
  const { editor } = await openEditor();
  const chords = ['N', 'Space', 'Mod+Z', 'Mod+ArrowLeft', 'Escape', 'Mod+S', 'F6'];
  editor.set({ inside: ['text'] });
  expect(commandsAt(editor, ...chords).filter(Boolean)).toEqual(['save', 'nextPanel']);
  editor.set({ inside: ['field', 'text'] });
  expect(commandsAt(editor, 'Mod+Z', 'Mod+A')).toEqual(['undo', undefined]);
  editor.finishTyping = () => undefined;
  expect(commandsAt(editor, 'Mod+Z')).toEqual([undefined]);
  editor.set({ inside: ['control'] });
  expect(commandsAt(editor, 'Space', 'ArrowLeft', 'N')).toEqual([undefined, undefined, 'addKeyframe']);
});

test('no key gets past a dialog', async () => {
  const { editor, run, answer } = await openEditor();
  await run('setRate');
  expect(commandsAt(editor, 'Delete', 'Escape', 'Mod+Z').filter(Boolean)).toEqual([]);
  await answer('10');
  expect(commandsAt(editor, 'Delete')).toEqual(['delete']);
});

test('Escape ends one thing at a time, from the innermost', async () => {
  const { editor, press, selected } = await openEditor();
  await press('R', 'Shift+X', 'T');
  notify(editor, 'Something');
  let isDragging = true;
  const endDrag = beginDrag(editor, () => ((isDragging = false), endDrag()));
  const standing = () =>
    Object.entries({
      drag: isDragging,
      notice: editor.state.notices.length,
      pointTool: isChecked(editor.state, 'pointTool'),
      box: chosenShape(editor.state),
      frameView: isChecked(editor.state, 'frameView'),
      drawTool: toolOf(editor.state) === 'draw',
      selection: selected().length,
    }).flatMap(([name, stands]) => (stands ? name : []));

  for (let left = standing(); left.length > 0; left = left.slice(1)) {
    expect(standing()).toEqual(left);
    await press('Escape');
  }
  expect(standing()).toEqual([]);
  expect.assertions(8);
});

test('with the stage alone, only the window’s commands hold', async () => {
  const { editor } = await openEditor();
  playtesting.set(editor, { place: 'alone' });
  const enabled = ['delete', 'addKeyframe', 'closeTab', 'save', 'quit', 'palette', 'darkTheme'].filter((id) =>
    isEnabled(editor.state, id),
  );
  expect(enabled).toEqual(['save', 'quit', 'palette', 'darkTheme']);
});

test('a context may pass a command on: Paste takes whatever was copied last', async () => {
  const { press, click, keyframes } = await openEditor();
  await press('Shift+X', 'Mod+C', 'Escape', 'Escape');
  click(2);
  await press('Mod+V');
  expect(keyframes().map(({ boxes }) => boxes?.length)).toEqual([1, 1, undefined, undefined]);
  await press('Mod+C', 'Mod+V');
  expect(keyframes()).toHaveLength(5);
});

test('a feature needs nothing but its entry', async () => {
  const { editor, press } = await openEditor();
  const count = new Slice({ presses: 0 });
  const counting = { run: () => count.set(editor, { presses: count.of(editor.state).presses + 1 }) };
  const component = () => null;
  install(editor, {
    contexts: [{ id: 'timeline', commands: { delete: counting } }],
    panels: [{ slot: SLOTS.bottom, component, shows: (state) => count.of(state).presses > 0 }],
  });
  const isShown = () => shownIn(editor.state, SLOTS.bottom).some((each) => each.component === component);
  expect(isShown()).toBe(false);
  await press('Delete');
  expect([isShown(), activeKeyframes(editor.state).length]).toEqual([true, 4]);
});
