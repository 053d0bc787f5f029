import { chmodSync } from 'node:fs';
import { expect, test } from 'vitest';
import { setTime } from '#shared/animation/timing';
import { fileNameOf } from '#shared/basics/paths';
import { isUnsaved } from '#shared/editing/document';
import { animationXml, character } from '../../e2e/support/samples';
import { edit } from '../animation/editing';
import { openEditor } from '../app/windowless.fixture';
import { activeTab, tabsOf } from './documents';
import { reloadFromDisk } from './outside-changes';

const lasting = (first) => animationXml({ times: [first, 0.1, 0.1, 0.1] });
const retime = (editor, seconds) =>
  edit(editor, 'step.retime', (animation, ids) => setTime(animation, ids, seconds));
const unsaved = (editor) => editor.state.documents.filter(isUnsaved).map(({ path }) => fileNameOf(path));

async function withTwoEdits() {
  const opened = await openEditor(['idle.xml', 'walk.xml']);
  retime(opened.editor, 0.25);
  await opened.run('nextTab');
  retime(opened.editor, 0.5);
  return opened;
}

test('a folder opens on its idle animation', async () => {
  const { editor, path } = await openEditor([''], { 'attack.xml': animationXml({ name: 'Attack' }) });
  expect(activeTab(editor.state).path).toBe(path('idle.xml'));
});

test('Save All saves all or none', async () => {
  const { editor, path, run, read, question, answer, writeOutside } = await withTwoEdits();
  chmodSync(path('walk.xml'), 0o444);
  await run('saveAll');
  expect(question()).toMatch(/walk.xml could not be saved.*read-only. The other files have not been saved/);
  await answer('Cancel');
  expect(read('idle.xml')).toBe(character()['idle.xml']);

  chmodSync(path('walk.xml'), 0o644);
  await writeOutside('walk.xml', animationXml({ name: 'Theirs' }));
  await run('saveAll');
  await answer('Overwrite');
  expect(editor.state.documents.filter((each) => isUnsaved(each) || each.conflict)).toEqual([]);
  expect([read('idle.xml'), read('walk.xml')]).toEqual([
    animationXml({ name: 'Idle', times: [0.5, 0.2] }),
    lasting(0.25),
  ]);
});

test('Save All goes on after a file that cannot be reloaded', async () => {
  const { editor, run, read, answer, writeOutside } = await withTwoEdits();
  await writeOutside('idle.xml', '<Animation');
  await run('saveAll');
  await answer('Reload');
  expect(editor.state.notices[0].text).toMatch(/^idle.xml:1: This is not well-formed XML/);
  expect([read('walk.xml'), unsaved(editor)]).toEqual([lasting(0.25), ['idle.xml']]);
});

test('a change on disk that has not been reported yet still stops a save', async () => {
  const { editor, run, read, question, writeOutside } = await openEditor();
  retime(editor, 0.25);
  await writeOutside('walk.xml', lasting(0.2), { isSeen: false });
  await run('save');
  expect([question(), read('walk.xml')]).toEqual([
    expect.stringContaining('changed by another program'),
    lasting(0.2),
  ]);
});

test('a conflict is settled by a reload, which can be undone', async () => {
  const { editor, press, keyframes, writeOutside } = await openEditor();
  retime(editor, 0.25);
  await writeOutside('walk.xml', lasting(0.2));
  expect(activeTab(editor.state).conflict).toBe('changed');
  await reloadFromDisk(editor, editor.state.activeId);
  expect([keyframes()[0].time, unsaved(editor), activeTab(editor.state).conflict]).toEqual([
    0.2,
    [],
    undefined,
  ]);
  await press('Mod+Z');
  expect(keyframes()[0].time).toBe(0.25);
});

test('the same edit made outside is no conflict, and leaves nothing to save', async () => {
  const { editor, writeOutside } = await openEditor();
  retime(editor, 0.25);
  await writeOutside('walk.xml', lasting(0.25));
  expect([activeTab(editor.state).conflict, unsaved(editor)]).toEqual([undefined, []]);
});

test.each([
  ['Cancel', 2, 0.2],
  ['Don’t Save', 1, 0.2],
  ['Save', 1, 0.5],
])('closing an unsaved tab, answered with %s', async (choice, tabs, time) => {
  const { editor, press, answer, saved } = await withTwoEdits();
  await press('Mod+W');
  await answer(choice);
  expect([tabsOf(editor.state).length, saved('idle.xml').keyframes[0].time]).toEqual([tabs, time]);
});
