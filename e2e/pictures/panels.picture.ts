// The editor's panels, with Pip or Nib open.
import { goToKeyframe, stageOf } from './parts';
import { expect, test } from './test';

test('window', async ({ open, keep }) => {
  const editor = await open(['pip/idle.xml', 'pip/walk.xml', 'pip/attack.xml'], { size: [1320, 860] });
  await goToKeyframe(editor, 3);
  await keep(editor.page.locator('body'));
});

test('library', async ({ open, keep }) => {
  const editor = await open(['pip/attack2.xml'], { size: [1280, 720] });
  await goToKeyframe(editor, 1);
  await keep(editor.page.locator('.library'));
});

test('sheet', async ({ open, keep }) => {
  const editor = await open(['pip/attack.xml']);
  await goToKeyframe(editor, 3);
  await keep(stageOf(editor, 'sheet'));
});

test('timeline', async ({ open, keep }) => {
  const editor = await open(['pip/idle.xml'], { size: [1000, 720] });
  await goToKeyframe(editor, 4);
  await keep(editor.page.locator('.timeline'));
});

test('lanes', async ({ open, keep }) => {
  const editor = await open(['pip/attack3.xml'], { size: [1000, 800] });
  await goToKeyframe(editor, 4);
  await keep(editor.page.locator('.timeline'), editor.page.locator('.lanes'));
});

test('preview', async ({ open, keep }) => {
  const editor = await open(['pip/attack.xml'], { size: [1280, 1000] });
  await goToKeyframe(editor, 3);
  await editor.choose('onionSkin');
  await keep(stageOf(editor, 'preview'));
});

test('inspector', async ({ open, keep }) => {
  const editor = await open(['pip/attack.xml'], { size: [1280, 1560] });
  await goToKeyframe(editor, 3);
  await keep(editor.page.locator('.inspector'));
});

test('frame', async ({ open, keep }) => {
  const editor = await open(['pip/attack3.xml']);
  await goToKeyframe(editor, 4);
  await editor.choose('frameView');
  await editor.choose('nextMark');
  await keep(stageOf(editor, 'sheet'));
});

test('motion', async ({ open, keep }) => {
  const editor = await open(['pip/attack3.xml']);
  await goToKeyframe(editor, 5);
  await editor.choose('motionTool');
  await keep(stageOf(editor, 'sheet'));
});

test('directions', async ({ open, keep }) => {
  const editor = await open(['nib/attack_right.xml'], { size: [1280, 1000] });
  await editor.choose('showCompass');
  await goToKeyframe(editor, 2);
  await expect(editor.page.locator('.compass-tile').first()).toBeVisible();
  await keep(stageOf(editor, 'preview'));
});

test('problems', async ({ open, keep, files }) => {
  const change = (name, from, to) => files.write({ [name]: files.read(name).replace(from, to) });
  change('../pip/walk.xml', 'OffsetX="336"', 'OffsetX="360"');
  change('../pip/walk.xml', 'Time="0.05"', 'Time="0,05"');
  change('../pip/walk.xml', 'sounds/step.wav', 'sounds/footstep.wav');
  const editor = await open(['pip/walk.xml']);
  await editor.choose('showProblems');
  await expect(editor.page.locator('.problem').nth(2)).toBeVisible();
  await keep(editor.page.locator('.problems'));
});
