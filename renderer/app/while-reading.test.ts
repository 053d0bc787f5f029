// A file shows before the rest of its project has been read. What is done to them all must still miss none.
import { expect, test } from 'vitest';
import { standardGame } from '../../e2e/support/games';
import { animationXml, character, squaresSheet } from '../../e2e/support/samples';
import { scratch } from '../../electron/cli/console.fixture';
import { activeDocument } from '../animation/active';
import { assignSheet } from '../animation/naming-sheets';
import { showSteady } from '../features/steady/SteadyDialog';
import { openEditor } from './windowless.fixture';

const UNNAMED = animationXml({ texture: 'TODO' });

/** The editor in the moment when this file shows. */
async function justOpened(name, files) {
  const app = await openEditor([], {}, scratch(files));
  void app.drop(app.path(name));
  await app.editor.until((state) => activeDocument(state) !== undefined);
  return app;
}

test('Write to All reaches every file of the folder', async () => {
  const app = await justOpened('walk.xml', { ...character(), 'jump.xml': UNNAMED });
  await app.run('writeSheetToFolder');
  await app.run('saveAll');
  expect(app.saved('jump.xml').texturePath).toBe('sheet.png');
});

test('a chosen sheet goes to the whole character', async () => {
  const app = await justOpened('assets/Snake/Idle.xml', {
    ...standardGame(),
    'assets/Snake/Idle.xml': UNNAMED,
    'assets/Snake/Walk.xml': UNNAMED,
    'assets/Snake/Snake.png': squaresSheet(),
  });
  await assignSheet(app.editor, activeDocument(app.editor.state), app.path('assets/Snake/Snake.png'));
  const { sheets } = JSON.parse(app.read('assets/Snake/keyreel.json'));
  expect(Object.keys(sheets)).toEqual(['Idle.xml', 'Walk.xml']);
});

test('Steady offers every animation on the sheet', async () => {
  const { editor } = await justOpened('walk.xml', {
    ...character(),
    'more/run.xml': animationXml({ texture: '../sheet.png' }),
    'Game.sln': '',
  });
  void showSteady(editor);
  await editor.until(({ modals }) => modals.length > 0);
  expect(editor.state.modals[0].props.children.props.scopes.at(-1)).toMatchObject({
    kind: 'sheet',
    count: 3,
  });
});
