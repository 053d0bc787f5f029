// A tour of every panel, dialog and broken state, in no particular language.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { exported } from '../../electron/jobs/again/artist.fixture';
import { decode, encode } from './art';
import { sisterGame } from './games';
import { APP_FOLDER } from './launch';

export const copyPip = (files) =>
  cpSync(join(APP_FOLDER, 'examples', 'pip'), files.path(), { recursive: true });

/** The sheet with its rows of pixels rolled down, as if the artist had moved the last row to the top. */
async function withRowsMoved(path, by) {
  const pixels = await decode(readFileSync(path));
  const cut = (pixels.height - by) * pixels.width * 4;
  return encode({
    ...pixels,
    data: Buffer.concat([pixels.data.subarray(cut), pixels.data.subarray(0, cut)]),
  });
}

/** Starts from the welcome screen, and awaits `look(name)` on each screen. */
export async function visitScreens(editor, files, look) {
  const { page } = editor;
  const show = async (name, selector) => {
    await expect(page.locator(selector).first()).toBeVisible();
    await expect(page.getByRole('progressbar')).toHaveCount(0);
    await editor.settle();
    await look(name);
  };
  const showDialog = async (name, selector = '') => {
    await show(name, `dialog ${selector}`);
    await editor.press('Escape');
    await expect(page.locator('dialog')).toHaveCount(0);
  };
  const showCommand = async (id, selector?) => {
    await editor.choose(id);
    await showDialog(id, selector);
  };
  /** In a small window the panel is folded, and its button opens it. */
  const showPanel = async (name, fold, selector) => {
    const button = page.locator(`[data-opens=${fold}]`);
    const isFolded = await button.isVisible();
    if (isFolded) await button.click();
    await show(name, selector);
    if (isFolded) await button.click();
  };

  await show('welcome', '.welcome');
  copyPip(files);
  await editor.drop(files.path());
  await expect(page.locator('.status-bar')).toBeVisible();
  await showPanel('folder', 'library', '.library [role=option]');
  await editor.drop(files.path('walk.xml'), files.path('attack.xml'));
  await expect(page.getByRole('tab', { name: 'attack.xml', selected: true })).toBeVisible();
  await show('editor', '[data-panel=sheet]');
  await editor.panel('timeline').click({ button: 'right', position: { x: 60, y: 40 } });
  await show('context-menu', '[role=menu]');
  await editor.press('Escape');
  if (await page.locator('[data-opens=inspector]').isVisible()) {
    await showPanel('preview', 'preview', '.surface[data-panel=preview]');
    await showPanel('inspector', 'inspector', '.inspector');
  }
  const more = page.locator('.timeline .more-button');
  if (await more.isVisible()) {
    await more.click();
    await show('more', '[role=menu]');
    await editor.press('Escape');
  }

  for (const id of ['palette', 'shortcuts', 'setRate', 'addEvent', 'rename', 'trash']) await showCommand(id);
  for (const id of ['gameSettings', 'findMarks', 'setCharacter']) await showCommand(id);
  await editor.choose('slice');
  await show('sprites', '.slice-side .empty-state');
  await editor.page.locator('.slice-side > .segmented input').last().check();
  await show('cut', '.slice-guesses');
  await editor.choose('slice');
  await showCommand('steady', 'canvas');
  await showCommand('export', 'select');
  await showCommand('useInGame', 'pre');
  files.write({ 'times.csv': 'File,OffsetX,OffsetY,SizeX,SizeY,Time,Note\nidle.xml,0,0,48,48,0.5,slow\n' });
  await editor.drop(files.path('times.csv'));
  await showDialog('import', 'li');

  await editor.choose('frameView');
  await editor.choose('playAsGame');
  await editor.choose('addBox');
  await show('marks', '[data-panel=sheet]');
  await editor.choose('copyMarksToAll');
  await show('notice', '.notice');
  await page.locator('.notice button').last().click();
  await editor.choose('motionTool');
  await show('motion', '[data-panel=sheet]');
  await showCommand('addEffect', 'select');
  await editor.choose('selectTool');
  await editor.choose('allowCancel');
  await show('lanes', '.lanes');
  await editor.choose('firstFrame');
  await editor.choose('frameView');
  await editor.choose('playAsGame');
  await editor.choose('playtest');
  await show('playtest', '.playtest-stage');
  const toggleMoves = () => page.locator('.playtest .toolbar button:has(.lucide-keyboard)').click();
  await toggleMoves();
  await show('moves', '.moves');
  for (const [name, place] of Object.entries({ roles: 1, 'frame-data': 2 })) {
    await page.locator('.moves .command-switch button').nth(place).click();
    await show(name, '.moves');
  }
  await toggleMoves();
  await editor.press('Escape');
  await showCommand('closeTab');

  files.write({ 'attack.xml': `${files.read('attack.xml')}<!-- edited outside -->\n` });
  files.write({
    'hurt.xml': '<Animation Loop="true" TexturePath="TODO"><Keyframe SizeX="48" Time="0,1"/></Animation>',
  });
  files.write({ 'pip.png': await withRowsMoved(files.path('pip.png'), 48) });
  // The marks' notice, the conflict and the moved art.
  await expect(page.locator('.banner')).toHaveCount(3);
  await editor.choose('showProblems');
  await show('outside-changes', '.problems button');
  await editor.choose('showProblems');
  await showCommand('relink', 'li');

  await editor.drop(files.path('hurt.xml'));
  await editor.choose('showConsole');
  await show('no-sheet-and-console', '.console');

  files.write(
    Object.fromEntries(Object.entries(sisterGame()).map(([name, content]) => [`../game/${name}`, content])),
  );
  await editor.choose('showConsole');
  await editor.drop(files.path('../game'));
  // The game's first animation opens a little later, and would close the wall.
  await expect(page.getByRole('tab', { name: 'Idle.xml', selected: true })).toBeVisible();
  await showPanel('game', 'library', '.library [role=treeitem]');
  await showCommand('useInGame', 'li');
  await editor.choose('showWall');
  await show('wall', '.wall canvas');

  cpSync(join(APP_FOLDER, 'examples', 'nib'), files.path('../nib'), { recursive: true });
  await editor.drop(files.path('../nib/attack_up.xml'));
  await expect(page.getByRole('tab', { name: 'attack_up.xml', selected: true })).toBeVisible();
  await showPanel('top-down', 'preview', '.compass-switch');
  for (const id of ['showCompass', 'allDirections', 'playtest']) await editor.choose(id);
  await showPanel('compass', 'preview', '.compass-tile');
  await editor.choose('playtest');
  await editor.press('Escape');

  const exportWalk = (arms) => files.write(exported({ walk: arms }, { isTrimmed: true }));
  exportWalk([2, 6, 10]);
  await editor.drop(files.path('art/hero.json'));
  await page.locator('dialog .button.primary').click();
  await expect(page.getByRole('tab', { name: 'walk', selected: true })).toBeVisible();
  exportWalk([1, 2, 6, 10]);
  await show('source-changed', '.banner.news');
  await showCommand('reviewImport', '.filmstrip');
}
