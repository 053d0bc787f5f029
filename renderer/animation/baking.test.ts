// From a nudge or a new move to the files that the game loads.
import { copyFileSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { createAnimation } from '#shared/animation/model';
import { isUnsaved } from '#shared/editing/document';
import { findInk, inkBounds } from '#shared/sheet/ink';
import { fill, rect } from '#shared/sheet/sheets.fixture';
import { blockSheet, decode, encode, xmlOf } from '../../e2e/support/art';
import { standardGame } from '../../e2e/support/games';
import { keyreel, problemsIn, scratch } from '../../electron/cli/console.fixture';
import { Games } from '../../electron/files/game/games';
import { loadPixels } from '../../electron/files/pixels';
import { shown } from '../../electron/jobs/pictures.fixture';
import { openEditor } from '../app/windowless.fixture';
import { createMoves } from './new-moves';
import { openFiles } from './opening';

/** Tight rectangles, with no room to move. */
const SPRITES = [
  [1, 12, 10, 20],
  [13, 10, 12, 22],
  [26, 12, 10, 20],
  [37, 12, 10, 20],
  [48, 2, 24, 30],
];
const sheet = (ground?) =>
  blockSheet(
    80,
    40,
    SPRITES.map((each, index) => [...each, [40 * index, 90, 200]]),
    ground,
  );
const crowded = () => ({
  'sheet.png': sheet(),
  'walk.xml': xmlOf('walk', SPRITES.slice(0, 2)),
  'idle.xml': xmlOf('idle', SPRITES.slice(2, 4)),
});
const inSister = (xml) =>
  xml
    .replace('Loop="true"', 'Type="1"')
    .replace('.png"', '.png" TextureSizeX="80" TextureSizeY="40"')
    .replaceAll('"0.1"', '"100"');

const open = (files, ...names) => openEditor(names, {}, scratch(files));
const imagesIn = (folder) => readdirSync(folder).filter((name) => name.endsWith('.png'));
const noticesOf = ({ state }) => state.notices.map(({ text }) => text);

/** Each keyframe's size, and where the game draws its art inside. */
async function drawn(path) {
  const { animation, sheet: found } = await new Games().load(path);
  const ink = findInk(await loadPixels(found.path));
  return animation.keyframes.map((frame) => {
    const art = inkBounds(ink, frame);
    return `${frame.width}x${frame.height}: ${art.width}x${art.height} at ${art.x - frame.x},${art.y - frame.y}`;
  });
}

test('over empty sheet a nudge only moves the rectangle, and a run is one step', async () => {
  const files = {
    'sheet.png': blockSheet(80, 40, [[20, 10, 8, 8, [9, 9, 9]]]),
    'walk.xml': xmlOf('walk', [[12, 4, 24, 24]]),
  };
  const { editor, press, read, path } = await open(files, 'walk.xml');
  // With no window there are no pixels to look at, so the cell grows to keep all of the rectangle.
  await press('A', 'ArrowDown', 'ArrowDown', 'Mod+S');
  expect(read('walk.xml')).toBe(xmlOf('walk', [[12, 2, 24, 26]]));
  expect(imagesIn(path())).toEqual(['sheet.png']);
  expect(editor.state.documents.some(isUnsaved)).toBe(false);
  await press('Mod+Z', 'Mod+S');
  expect(read('walk.xml')).toBe(files['walk.xml']);
});

test('crowded poses are baked, into one sheet however often, and undo works across saves', async () => {
  const { press, path, saved } = await open(crowded(), 'walk.xml');
  await press('A', 'ArrowRight', 'Mod+S');
  const first = ['12x22: 10x20 at 2,2', '12x22: 12x22 at 0,0'];
  expect(await drawn(path('walk.xml'))).toEqual(first);
  expect(saved()).toMatchObject({ texturePath: 'sheet-steady.png', bakedFrom: { path: 'sheet.png' } });

  await press('ArrowUp', 'ArrowUp', 'ArrowUp', 'Mod+S');
  expect(await drawn(path('walk.xml'))).toEqual(['12x23: 10x20 at 2,0', '12x23: 12x22 at 0,1']);
  await press('Mod+Z', 'Mod+S');
  expect(await drawn(path('walk.xml'))).toEqual(first);
  expect(imagesIn(path())).toEqual(['sheet-steady.png', 'sheet.png']);
  // The old art, for idle, and one band.
  expect(await loadPixels(path('sheet-steady.png'))).toMatchObject({ height: 40 + 2 + 22 });
});

test('the others on the sheet keep their art and get its new size, with their unsaved edits', async () => {
  const files = crowded();
  const { editor, press, path, saved, keyframes } = await open(
    { ...files, 'walk.xml': inSister(files['walk.xml']), 'idle.xml': inSister(files['idle.xml']) },
    'walk.xml',
  );
  await press('A', 'ArrowRight', 'Mod+S');
  copyFileSync(path('walk.xml'), path('copy.xml'));
  const walk = await shown(path('walk.xml'));
  await press('ArrowUp');
  await openFiles(editor, [path('idle.xml')]);
  await press('ArrowLeft', 'Mod+S');
  expect(await shown(path('walk.xml'))).toEqual(walk);

  await openFiles(editor, [path('walk.xml')]);
  expect(keyframes()[0].cutout.top).toBe(1);
  await press('Mod+S');
  expect((await drawn(path('walk.xml')))[0]).toBe('12x22: 10x20 at 2,1');
  expect(await shown(path('copy.xml'))).toEqual(walk);
  const { width, height } = await loadPixels(path('sheet-steady.png'));
  for (const name of ['walk.xml', 'idle.xml', 'copy.xml'])
    expect(saved(name).textureSize).toEqual({ width, height });
  expect(editor.state.documents.filter((each) => each.conflict || isUnsaved(each))).toEqual([]);
});

test('a sheet that someone has painted on is left alone', async () => {
  const { editor, press, path, saved } = await open(crowded(), 'walk.xml');
  await press('A', 'ArrowRight', 'Mod+S');
  const baked = readFileSync(path('sheet-steady.png'));
  // As an editor does that keeps the chunks which it does not know.
  const repainted = encode(fill(await decode(baked), rect(0, 0, 1, 1)));
  const painted = Buffer.concat([repainted.subarray(0, -12), baked.subarray(baked.indexOf('tEXt') - 4)]);
  writeFileSync(path('sheet-steady.png'), painted);
  await press('ArrowUp', 'Mod+S', 'ArrowUp', 'Mod+S');
  expect(readFileSync(path('sheet-steady.png'))).toEqual(painted);
  expect(saved().texturePath).toBe('sheet-steady-2.png');
  expect(imagesIn(path())).toHaveLength(3);
  expect(noticesOf(editor).join()).toContain('sheet-steady.png is not as Keyreel baked it');
});

test('with the source missing, the baked sheet plays and saves, and the cause is said', async () => {
  const path = scratch({ 'sheet.png': sheet(), 'walk.xml': xmlOf('walk', SPRITES.slice(3)) });
  await keyreel('steady', path('walk.xml'), '--out', path(), '--force');
  const before = await drawn(path('walk.xml'));
  renameSync(path('sheet.png'), path('elsewhere.png'));
  const { editor, press, saved } = await openEditor(['walk.xml'], {}, path);
  await press('Mod+D', 'Mod+S', 'A', 'ArrowUp');
  expect(saved().keyframes).toHaveLength(3);
  expect(await drawn(path('walk.xml'))).toEqual([before[0], ...before]);
  expect(noticesOf(editor).join()).toContain('their source, sheet.png, is missing');
  expect(await problemsIn(path())).toContain('missing-source');
});

test('a baked sheet that has gone is made again for all its animations', async () => {
  const { editor, press, path } = await open(crowded(), 'walk.xml');
  await press('A', 'ArrowRight', 'Mod+S');
  const walk = await shown(path('walk.xml'));
  await openFiles(editor, [path('idle.xml')]);
  await press('ArrowLeft', 'Mod+S');
  rmSync(path('sheet-steady.png'));
  await press('ArrowUp', 'Mod+S');
  expect(await shown(path('walk.xml'))).toEqual(walk);
});

async function cutter(files, image, folder = '') {
  const window = await open(files, '');
  const cut = (name, sprites) =>
    createMoves(window.editor, {
      folder: window.path(folder),
      image: window.path(image),
      moves: [
        {
          path: window.path(`${folder}/${name}.xml`),
          animation: createAnimation(
            { name },
            sprites.map((each) => ({ ...rect(...each), time: 0.1 })),
          ),
        },
      ],
    });
  return { ...window, cut };
}

test('moves made one after another share a sheet, a cell and a ground line', async () => {
  const { editor, path, cut, press, keyframes, saved } = await cutter(
    { 'CMakeLists.txt': '', 'sheet.png': sheet([255, 0, 255]) },
    'sheet.png',
  );
  await cut('idle', SPRITES.slice(2, 4));
  expect(await drawn(path('idle.xml'))).toEqual(Array(2).fill('12x21: 10x20 at 1,1'));
  await openFiles(editor, [path('idle.xml')]);
  await press('Shift+T', 'Mod+S');
  const [
    {
      points: [point],
    },
  ] = keyframes();

  await cut('smash', SPRITES.slice(4));
  expect(await drawn(path('smash.xml'))).toEqual(['26x31: 24x30 at 1,1']);
  expect(await drawn(path('idle.xml'))).toEqual(Array(2).fill('26x31: 10x20 at 8,11'));
  expect(keyframes()[0]).toMatchObject({
    width: 26,
    ground: 31,
    points: [{ x: point.x + 7, y: point.y + 10 }],
  });
  expect(saved('idle.xml').keyframes[0].points).toMatchObject([{ x: point.x + 7 }]);

  await cut('crouch', SPRITES.slice(0, 1));
  expect(await drawn(path('crouch.xml'))).toEqual(['26x31: 10x20 at 8,11']);
  expect(imagesIn(path())).toEqual(['sheet-steady.png', 'sheet.png']);
  expect(editor.state.documents.some(isUnsaved)).toBe(false);
  expect(await problemsIn(path())).toEqual([]);
});

test('a cell that a stray move has grown shrinks when that is undone', async () => {
  const { editor, path, cut, press } = await cutter({ 'sheet.png': sheet() }, 'sheet.png');
  await cut('idle', SPRITES.slice(2, 4));
  await cut('smash', SPRITES.slice(4));
  const smash = await shown(path('smash.xml'));
  await openFiles(editor, [path('idle.xml')]);
  await press('M', 'Shift+ArrowUp', 'Shift+ArrowUp', 'Mod+S');
  expect(await drawn(path('smash.xml'))).toEqual(['26x40: 24x30 at 1,10']);
  await press('Mod+Z', 'Mod+S');
  expect(await shown(path('smash.xml'))).toEqual(smash);
});

test('a copy of an animation gets its unsaved moves, and the original its own cells', async () => {
  const { press, run, path } = await open(crowded(), 'walk.xml');
  await press('A', 'ArrowRight', 'Mod+S');
  const walk = await shown(path('walk.xml'));
  await press('ArrowUp');
  await run('duplicateFile');
  expect((await drawn(path('walk-2.xml')))[0]).toBe('12x22: 10x20 at 2,1');
  expect(await shown(path('walk.xml'))).toEqual(walk);
});

test('where the code chooses the sheet, the character follows and the designer is told once', async () => {
  const hero = Object.entries(crowded()).map(([name, content]) => [`assets/hero/${name}`, content]);
  const { editor, path, cut, saved } = await cutter(
    { ...standardGame(), ...Object.fromEntries(hero) },
    'assets/hero/sheet.png',
    'assets/hero',
  );
  const idle = await shown(path('assets/hero/idle.xml'));
  await cut('smash', SPRITES.slice(4));
  expect(noticesOf(editor)).toEqual([
    expect.stringContaining('must now load sheet-steady.png in place of sheet.png'),
  ]);
  editor.set({ notices: [] });
  await cut('crouch', SPRITES.slice(0, 1));
  expect(noticesOf(editor)).toEqual([]);
  expect(saved('assets/hero/idle.xml')).toMatchObject({
    texturePath: 'sheet-steady.png',
    bakedFrom: { path: 'sheet.png' },
  });
  expect(await shown(path('assets/hero/idle.xml'))).toEqual(idle);
  expect(imagesIn(dirname(path('assets/hero/idle.xml')))).toHaveLength(2);
});
