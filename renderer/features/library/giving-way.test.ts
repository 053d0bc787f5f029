import { expect, test } from 'vitest';
import { openFiles } from '../../animation/opening';
import { openEditor } from '../../app/windowless.fixture';

test.each(['.', 'End', 'N', 'L'])('after %s in the library, Delete is about keyframes', async (chord) => {
  const { editor, press, keyframes } = await openEditor();
  editor.set({ focus: 'library' });
  await press(chord);
  const { length } = keyframes();
  await press('Delete');
  expect([editor.state.modals, keyframes().length]).toEqual([[], length - 1]);
});

test('choosing, opening and retiming files leaves Delete to them', async () => {
  const { editor, path, press, run, answer, question } = await openEditor();
  editor.set({ focus: 'library' });
  await openFiles(editor, [path('idle.xml')]);
  await press('Mod+A');
  await run('setRate');
  await answer('4');
  await press('Delete');
  expect(question()).toContain('Move 2 files to the trash?');
});
