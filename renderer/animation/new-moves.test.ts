import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { createAnimation } from '#shared/animation/model';
import { isUnsaved } from '#shared/editing/document';
import { rect } from '#shared/sheet/sheets.fixture';
import { xmlOf } from '../../e2e/support/art';
import { standardGame } from '../../e2e/support/games';
import { keyreel, problemsIn } from '../../electron/cli/console.fixture';
import { readProduct } from '../../electron/files/product';
import { shown } from '../../electron/jobs/pictures.fixture';
import { createMoves } from './new-moves';
import { openFiles } from './opening';
import { SPRITES, sheet, crowded, open, imagesIn, noticesOf, drawn } from './baking.fixture';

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
  expect(noticesOf(editor).join()).not.toContain('Cells are now');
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
    expect.stringContaining('must now load sheet-steady.png instead of sheet.png'),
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

test('a new move joins the others on their sheet after the source has got another name', async () => {
  const { path, cut } = await cutter({ 'sheet.png': sheet(), 'v2.png': sheet() }, 'v2.png');
  writeFileSync(path('walk.xml'), xmlOf('walk', SPRITES.slice(3)));
  await keyreel('steady', path('walk.xml'), '--out', path(), '--force');
  await keyreel('relink', path(), '--from', path('sheet.png'), '--to', path('v2.png'));
  await cut('idle', SPRITES.slice(2, 4));
  expect(imagesIn(path())).toEqual(['sheet-steady.png', 'sheet.png', 'v2.png']);
  expect((await readProduct(path('sheet-steady.png'))).source).toBe('v2.png');
});

test('a baked sheet that is out of step is made again for all, once it is deleted', async () => {
  const { editor, path, cut, press } = await cutter({ 'sheet.png': sheet() }, 'sheet.png');
  await cut('smash', SPRITES.slice(4));
  const older = readFileSync(path('sheet-steady.png'));
  await cut('idle', SPRITES.slice(2, 4));
  const idle = await shown(path('idle.xml'));
  writeFileSync(path('sheet-steady.png'), older);
  expect(await shown(path('idle.xml'))).not.toEqual(idle);
  await openFiles(editor, [path('smash.xml')]);
  rmSync(path('sheet-steady.png'));
  await press('A', 'ArrowRight', 'Mod+S', 'ArrowLeft', 'Mod+S');
  expect(await shown(path('idle.xml'))).toEqual(idle);
});
