import { existsSync, readdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { hasEdits } from '#shared/editing/document';
import { blockSheet, xmlOf } from '../../../e2e/support/art';
import { sisterGame } from '../../../e2e/support/games';
import { COLORS, GREY } from '../../../e2e/support/samples';
import { scratch } from '../../../electron/cli/console.fixture';
import { openEditor } from '../../app/windowless.fixture';
import { beginDrag } from '../../core/contexts';
import { saveCompanions } from '../../workspace/companions';
import { activeTab, tabsOf } from '../../workspace/documents';
import { cutterOf } from './cutter';
import { merge, recut } from './handwork';
import { leave } from './leaving';
import { changeMap } from './map-document';
import { openImages } from './open';
import { createPicked } from './outcomes';
import { pick, toggleSkipped } from './picks';
import { isCut, layoutOf, movesIn, picksOf, usesIn } from './seen';
import { isSlicing, showsSprites, slicing } from './state';

const MAP = 'page.png.sprites.json';
const GRID = { width: 32, height: 32, margin: 0, spacing: 0 };
const page = blockSheet(
  128,
  96,
  [0, 1, 2].flatMap((row) =>
    [0, 1, 2, 3].map((column) => [32 * column + 6, 32 * row + 6, 20, 20, COLORS[row]]),
  ),
  GREY,
);

async function visit(contents = {}, path?, names = ['page.png']) {
  const app = await openEditor(names, { 'page.png': page, ...contents }, path);
  const { editor } = app;
  const cut = () => vi.waitFor(() => expect(isCut(editor.state)).toBe(true), { timeout: 20_000 });
  await cut();
  return {
    ...app,
    cut,
    sprites: () => layoutOf(editor.state).sprites,
    listed: () =>
      movesIn(editor.state).map(({ name, isSkipped, sprites }) =>
        [name, isSkipped && 'skipped', sprites.length].filter(Boolean).join(' '),
      ),
    type: (typed) => slicing.set(editor, { typed }),
  };
}

test('names typed faster than files are written each get their own sprites', async () => {
  const { editor, type, saved, path } = await visit();
  const writing = ['idle', 'attack', 'death'].map((name) => (type(name), createPicked(editor)));
  await Promise.all(writing);
  const made = ['idle', 'attack', 'death'].map((name) => saved(`${name}.xml`));
  // The folder has an idle already.
  expect(
    [saved('idle-2.xml'), ...made.slice(1)].map(({ loop, keyframes }) => [loop, keyframes[0].y]),
  ).toEqual([
    [true, 0],
    [false, 32],
    [false, 64],
  ]);
  expect([isSlicing(editor.state), tabsOf(editor.state).length, existsSync(path(MAP))]).toEqual([
    false,
    1,
    false,
  ]);
});

test('of several names that were taken, only the last has a notice', async () => {
  const { editor, type } = await visit();
  for (const name of ['idle', 'idle', 'idle']) {
    type(name);
    await createPicked(editor);
  }
  expect(editor.state.notices.map(({ text }) => text.split(' ')[0])).toEqual(['idle-4.xml']);
});

test('used sprites are named and no longer listed, also on the next visit', async () => {
  const first = await visit();
  pick(first.editor, first.sprites().slice(1, 3));
  first.type('blink');
  await createPicked(first.editor);
  expect(picksOf(first.editor.state)).toEqual([first.sprites()[3]]);
  await first.crash();

  const { editor, listed, press, path } = await visit({}, first.path);
  expect(usesIn(editor.state).map(({ name, sprites }) => [name, sprites.length])).toEqual([['blink', 2]]);
  expect(listed()).toEqual(['1', '1', '4', '4']);
  await press('Mod+Enter');
  await vi.waitFor(() => expect(isSlicing(editor.state)).toBe(false));
  expect(readdirSync(path('')).filter((name) => name.startsWith('blink'))).toEqual(['blink.xml']);
});

test('handwork lasts through a new tolerance and a crash, and shifts no name or tick', async () => {
  const first = await visit();
  const { editor } = first;
  recut(editor, { cut: 'sprites', groupBy: 'rows' });
  await first.cut();
  toggleSkipped(editor, movesIn(editor.state)[1]);
  pick(editor, movesIn(editor.state)[2].sprites);
  first.type('walk');
  pick(editor, []);
  merge(editor, first.sprites().slice(0, 2));
  changeMap(editor, 'step.changeBackground', (map) => ({ ...map, key: '#808080', tolerance: 30 }));
  await cutterOf(editor).settled();
  expect(first.listed()).toEqual(['3', 'skipped 4', 'walk 4']);
  await saveCompanions(editor);
  await first.crash();
  expect((await visit({}, first.path)).listed()).toEqual(['3', 'skipped 4', 'walk 4']);
});

test('a step is undone after another tab has opened, and on a later visit, but never unseen', async () => {
  const { editor, sprites, press, type, cut, read } = await visit();
  merge(editor, sprites().slice(8, 10));
  pick(editor, sprites().slice(0, 4));
  type('run');
  await createPicked(editor);
  await press('Escape');
  await press('Mod+Z');
  expect([isSlicing(editor.state), JSON.parse(read(MAP)).sprites]).toEqual([false, ['0,64 64x32']]);
  await press('Mod+G');
  await cut();
  await press('Mod+Z');
  expect([sprites().length, JSON.parse(read(MAP))]).toEqual([12, { version: 1 }]);
});

test('the keyboard alone picks, merges, sets aside and removes', async () => {
  const { editor, press, listed } = await visit();
  await press('ArrowDown', 'ArrowDown', 'Shift+ArrowRight', 'Shift+ArrowRight');
  expect(picksOf(editor.state).map(({ x, y }) => [x, y])).toEqual([0, 32, 64].map((x) => [x, 32]));
  await press('M', 'ArrowDown', 'Delete');
  expect(listed()).toEqual(['4', '2', '3']);
  await press('ArrowRight', 'Shift+I');
  expect([listed(), layoutOf(editor.state).ignored.length]).toEqual([['3', '2', '3'], 1]);
});

test('the sprites of the last cut cannot be picked while the next is worked out', async () => {
  const { editor, cut, listed } = await visit();
  recut(editor, { cut: { ...GRID, width: 64 } });
  expect([listed(), picksOf(editor.state)]).toEqual([[], []]);
  await cut();
  expect(listed()).toEqual(['2', '2', '2']);
});

test('a damaged map is reported and left as it is', async () => {
  const { editor, sprites, settle, read, listed } = await visit({ [MAP]: '<<<<<<< HEAD' });
  expect(editor.state.notices[0].text).toContain('The sprite map cannot be read');
  merge(editor, sprites().slice(0, 2));
  await settle();
  expect([listed(), read(MAP)]).toEqual([['3', '4', '4'], '<<<<<<< HEAD']);
});

test('a map that a teammate has changed is taken in', async () => {
  const { writeOutside, listed } = await visit();
  await writeOutside(MAP, JSON.stringify({ version: 1, cleared: ['0,0 128x32'] }));
  expect(listed()).toEqual(['4', '4']);
});

test('the frame view covers the sprites, and Ctrl+G brings them back', async () => {
  const { editor, type, run, press } = await visit();
  type('run');
  await createPicked(editor);
  await run('frameView');
  expect([isSlicing(editor.state), showsSprites(editor.state)]).toEqual([true, false]);
  await press('Mod+G');
  expect(showsSprites(editor.state)).toBe(true);
});

test.each([
  [['idle', 'attack'], 'Hero/Sword', ['attack.xml', 'idle.xml']],
  [['attack', 'death'], 'Hero', ['Idle.xml', 'Walk.xml', 'attack.xml', 'death.xml']],
])('in a game, %j from a new sheet of the hero go to %s', async (names, home, expected) => {
  const path = scratch({ ...sisterGame(), 'Assets/Texture/hero_Sword.png': page });
  const { editor, type } = await visit({}, path, ['', 'Assets/Texture/hero_Sword.png']);
  await Promise.all(names.map((name) => (type(name), createPicked(editor))));
  const files = readdirSync(path(`Assets/Animation/${home}`));
  expect(files.filter((name) => name.endsWith('.xml')).sort()).toEqual(expected);
});

test('a sheet from outside is copied into the game once, and dropping it again shows its map', async () => {
  const game = Object.entries({ ...sisterGame(), 'Assets/Texture/page.png': blockSheet(8, 8, [], GREY) });
  const files = Object.fromEntries(game.map(([name, content]) => [`game/${name}`, content]));
  const path = scratch({ ...files, 'Downloads/page.png': page });
  const pages = () => readdirSync(path('game/Assets/Texture')).filter((name) => name.startsWith('page'));

  const first = await visit({}, path, ['game', 'Downloads/page.png']);
  expect(pages()).toEqual(['page.png']);
  merge(first.editor, first.sprites().slice(0, 2));
  await first.settle();
  await first.crash();

  const second = await visit({}, path, ['game', 'Downloads/page.png']);
  expect(second.listed()).toEqual(['3', '4', '4']);
  expect(pages()).toEqual(['page-2.png', 'page-2.png.sprites.json', 'page.png']);
  expect(readdirSync(path('Downloads'))).toEqual(['page.png']);
});

test('a move that is written meanwhile does not cancel the drag over the next', async () => {
  const { editor, type, settle, path } = await visit();
  type('run');
  const writing = createPicked(editor);
  const cancel = vi.fn();
  const endDrag = beginDrag(editor, cancel);
  await vi.waitFor(() => expect(tabsOf(editor.state)).toHaveLength(1), { timeout: 20_000 });
  await settle();
  endDrag();
  await writing;
  expect([cancel.mock.calls, activeTab(editor.state).path]).toEqual([[], path('run.xml')]);
});

test('letters that miss the name field leave the open animation alone', async () => {
  const { editor, type, press } = await visit();
  type('run');
  await createPicked(editor);
  await press('L', 'E', 'A', 'P');
  expect([hasEdits(activeTab(editor.state)), showsSprites(editor.state)]).toEqual([false, true]);
});

test('a move that is written after another sheet has opened leaves that one alone', async () => {
  const { editor, type, path, saved, cut } = await visit({ 'other.png': page }, undefined, [
    'page.png',
    'other.png',
  ]);
  type('run');
  const writing = createPicked(editor);
  leave(editor);
  await writing;
  await cut();
  expect([slicing.of(editor.state).image, saved('run.xml').keyframes.length]).toEqual([path('other.png'), 4]);
});

test('a sheet that opens while a written move waits to be shown stays open', async () => {
  const { editor, type, path } = await visit({ 'other.png': page });
  type('run');
  const writing = createPicked(editor);
  // A drag holds the move back, as a slow disk does.
  const endDrag = beginDrag(editor, () => {});
  await vi.waitFor(() => expect(tabsOf(editor.state)).toHaveLength(1), { timeout: 20_000 });
  void openImages(editor, [path('other.png')]);
  await vi.waitFor(() => expect(slicing.of(editor.state).image).toBe(path('other.png')), { timeout: 20_000 });
  endDrag();
  await writing;
  expect([isSlicing(editor.state), slicing.of(editor.state).image]).toEqual([true, path('other.png')]);
});

test('a sheet outside the game that its files name keeps its place, and its map', async () => {
  const files = Object.fromEntries(
    Object.entries(sisterGame()).map(([name, text]) => [`game/${name}`, text]),
  );
  const run = xmlOf('run', [[0, 0, 32, 32]]).replace('sheet.png', '../art/page.png');
  const path = scratch({ ...files, 'game/run.xml': run, 'art/page.png': page });
  const { editor, press, settle } = await openEditor(['game/run.xml'], {}, path);
  await press('Mod+G');
  await vi.waitFor(() => expect(isCut(editor.state)).toBe(true), { timeout: 20_000 });
  merge(editor, layoutOf(editor.state).sprites.slice(4, 6));
  await settle();
  expect([isSlicing(editor.state), readdirSync(path('art'))]).toEqual([true, ['page.png', MAP]]);
});
