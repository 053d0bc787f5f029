// A whole game, opened at its root.
import { existsSync, readdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { loadInGame, playInGame } from './game/game';
import { expectAccessible } from './support/access';
import { sisterGame, sisterXml, slashSheet } from './support/games';
import { COLORS } from './support/samples';
import { expect, test } from './support/test';

const HERO = 'Assets/Animation/Hero';

const row = (editor, name) =>
  editor.page.getByRole('treeitem').filter({ has: editor.page.getByText(name, { exact: true }) });

test('a move sliced in a sister game lands beside its character, and loads and plays there', async ({
  files,
  start,
}) => {
  files.write(sisterGame());
  const editor = await start(['']);
  for (const name of ['Hero', 'Bat', 'Slime']) await expect(row(editor, name)).toBeVisible();
  await expect(editor.page.getByText('No problems').first()).toBeVisible();
  await expectAccessible(editor);

  await row(editor, 'hero_slash.png').click();
  await editor.field('Name of animation 1').fill('Slash');
  await editor.press('ControlOrMeta+Enter');
  await expect(editor.page).toHaveTitle(/^Slash\.xml/);
  await expect(row(editor, 'Unused sheets')).toHaveCount(0);

  const engine = { dialect: 'sister', root: files.path() };
  expect(loadInGame(`${HERO}/Slash.xml`, engine)).toEqual({
    name: 'Slash',
    loop: false,
    sheet: { opens: true, width: 96, height: 32 },
    keyframes: [0, 32, 64].map((x) => [x, 0, 32, 32, 100]),
  });
  const updatesAFrame = playInGame(`${HERO}/Slash.xml`, 60, 60, engine).indexOf(1) + 1;
  await expect(
    editor.page.getByText(`game ${((3 * updatesAFrame) / 60).toFixed(3)} s`).first(),
  ).toBeVisible();
  expect(existsSync(files.path('keyreel.json'))).toBe(false);
});

test('a sheet from outside is copied into the game, and what comes later is listed', async ({
  files,
  start,
}) => {
  files.write({ ...sisterGame(), '../Downloads/Wizard.png': slashSheet() });
  const editor = await start(['Scene']);
  await expect(row(editor, 'Hero')).toBeVisible();
  await editor.drop(files.path('../Downloads/Wizard.png'));
  await editor.button('Create Animation').click();
  await expect(row(editor, 'Wizard').first()).toBeVisible();
  const [made] = readdirSync(files.path('Assets/Animation/Wizard')).filter((name) => name.endsWith('.xml'));
  expect(files.read(`Assets/Animation/Wizard/${made}`)).toContain('TexturePath="Assets/Texture/Wizard.png"');
  expect(existsSync(files.path('Assets/Texture/Wizard.png'))).toBe(true);

  files.write({ 'Assets/Animation/Boss/Roar.xml': sisterXml('Roar', 'Assets/Texture/monsters.png') });
  await expect(row(editor, 'Boss')).toBeVisible();
  files.write({ 'Scene/Boss.cpp': 'Load("Assets/Animation/Boss/Bite.xml");' });
  await editor.choose('showProblems');
  await expect(editor.page.locator('.problems')).toContainText('Assets/Animation/Boss/Bite.xml');
});

test('rename and trash warn of the source, which stays as it is', async ({ files, start }) => {
  files.write(sisterGame());
  const editor = await start([`${HERO}/Walk.xml`]);
  const dialog = editor.page.getByRole('dialog');
  await editor.choose('trash');
  await expect(dialog).toContainText('Player.cpp:3, Player.cpp:4');
  await editor.press('Escape');

  await editor.choose('rename');
  await expect(dialog).toContainText('Player.cpp:3');
  await dialog.getByRole('switch').check();
  await expect(dialog).toContainText('Player.cpp:4');
  await editor.enter('File name', 'Stroll');
  await expect
    .poll(() => existsSync(files.path(`${HERO}/Stroll.xml`)) && files.read(`${HERO}/Stroll.xml`))
    .toContain('Name="Stroll"');
  expect(files.read('Scene/Player.cpp')).toBe(sisterGame()['Scene/Player.cpp']);
});

test('the review page plays with no other file, and a name stays text in it', async ({ files, start }) => {
  const name = '</style><img src=x onerror=alert(1)>';
  files.write({
    ...sisterGame(),
    [`${HERO}/Walk.xml`]: sisterXml('Walk', 'Assets/Texture/hero.png').replace(
      'Time="150"/>',
      `Time="150"><Event Name="${name.replaceAll('<', '&lt;')}"/></Keyframe>`,
    ),
  });
  const editor = await start(['']);
  await editor.choose('exportReview');
  await editor.page
    .getByRole('dialog')
    .getByRole('button', { name: /^Export/ })
    .click();
  await editor.answerFileDialog('Export', files.path('../review.html'));
  await expect.poll(() => existsSync(files.path('../review.html'))).toBe(true);

  const opened = editor.app.waitForEvent('window');
  await editor.inMain(
    ({ BrowserWindow }, url) => {
      void new BrowserWindow({ webPreferences: { partition: 'review' } }).loadURL(url);
    },
    pathToFileURL(files.path('../review.html')).href,
  );
  const page = await opened;
  await expect(page.getByRole('navigation').getByRole('link')).toHaveText(['Hero', 'Bat', 'Slime']);
  await expect(page.getByText(name)).toBeVisible();
  await expect(page.locator('img, script')).toHaveCount(0);
  const player = Object.assign(Object.create(editor), { page, panel: () => page.locator('.player').nth(1) });
  for (const color of COLORS.slice(0, 2)) await player.whereIs('player', color);
});
