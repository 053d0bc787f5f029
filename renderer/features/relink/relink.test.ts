import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { updateKeyframes } from '#shared/animation/edits';
import { rect } from '#shared/sheet/sheets.fixture';
import { blockSheet } from '../../../e2e/support/art';
import { keyreel, problemsIn, scratch } from '../../../electron/cli/console.fixture';
import {
  A,
  animationAt,
  B,
  blocksOf,
  C,
  cell,
  coatOn,
  magentaPng,
  NEW,
  strip,
  xmlOf,
} from '../../../electron/cli/sheet.fixture';
import { shown } from '../../../electron/jobs/pictures.fixture';
import { edit } from '../../animation/editing';
import { isStillChecking, listedProblems } from '../../animation/problems';
import { openEditor } from '../../app/windowless.fixture';
import { followMovedArt, keepAsTheyAre, takeClosestArt, takeOldImage } from './apply';
import { activeReview, isDeciding, relinking } from './state';

const PATIENCE = { timeout: 20_000 };

const named = (name, columns) => xmlOf('sheet.png', columns.map(cell)).replace('"a"', `"${name}"`);
const project = async () =>
  scratch({
    'sheet.png': await strip(A, B, C),
    'idle.xml': named('idle', [0]),
    'walk.xml': named('walk', [1, 2]),
  });

/** The editor on `walk.xml`, once it has looked at the sheet. */
async function open(path) {
  const app = await openEditor(['walk.xml'], {}, path);
  const changed = () =>
    listedProblems
      .of(app.editor.state)
      .files.flatMap(({ name, problems }) =>
        problems.flatMap(({ code, message }) =>
          code === 'changed-sheet' ? `${name} ${message.params.count}` : [],
        ),
      )
      .sort();
  /** Waits until the sheet is compared and the list says this: files, each with its count of changed keyframes. */
  const expectChanged = async (...expected) => {
    const isDone = () =>
      relinking.of(app.editor.state).followers.size > 0 && !isStillChecking(app.editor.state);
    await expect.poll(() => isDone() && changed(), PATIENCE).toEqual(expected);
    await app.settle();
  };
  return {
    ...app,
    expectChanged,
    columns: () => app.keyframes().map(({ x }) => Math.round(x / 32)),
    paint: async (...widths) => app.writeOutside('sheet.png', await strip(...widths)),
    async decide(how) {
      await how(app.editor, [...relinking.of(app.editor.state).reviews.values()][0]);
      await app.settle();
    },
  };
}

/** A project that was looked at, and whose sheet changed while the editor was closed. */
async function reopenedOn(...widths) {
  const path = await project();
  const first = await open(path);
  await first.expectChanged();
  await first.crash();
  writeFileSync(path('sheet.png'), await strip(...widths));
  return open(path);
}

test('a sheet that changed while the editor was closed is a problem, though looking wrote nothing', async () => {
  const { path, expectChanged } = await reopenedOn(NEW, A, B, C);
  await expectChanged('idle.xml 1', 'walk.xml 2');
  expect(existsSync(path('keyreel.json'))).toBe(false);
  expect(await problemsIn(path())).toEqual(['changed-sheet', 'changed-sheet']);
});

test('a save clears nothing, and a copy follows its original', async () => {
  const app = await reopenedOn(NEW, A, B, C);
  await app.expectChanged('idle.xml 1', 'walk.xml 2');
  app.click(1);
  await app.press('Mod+D', 'Mod+S');
  await app.crash();

  const again = await open(app.path);
  await again.expectChanged('idle.xml 1', 'walk.xml 3');
  again.click(3);
  await again.press('Mod+D');
  await again.decide(followMovedArt);
  expect(again.columns()).toEqual([2, 2, 3, 3]);
  await again.expectChanged();
  await again.run('saveAll');
  expect(await problemsIn(app.path())).toEqual([]);
});

test('Undo brings the problem back, even after a save, and so does not saving', async () => {
  const app = await reopenedOn(NEW, A, B, C);
  await app.expectChanged('idle.xml 1', 'walk.xml 2');
  await app.decide(followMovedArt);
  await app.run('saveAll');
  await app.expectChanged();
  await app.press('Mod+Z');
  await app.expectChanged('idle.xml 1', 'walk.xml 2');
  await app.run('saveAll');
  expect(await problemsIn(app.path())).toEqual(['changed-sheet', 'changed-sheet']);

  await app.decide(followMovedArt);
  await app.expectChanged();
  await app.run('closeTab');
  await app.answer('Don’t Save');
  await app.expectChanged('walk.xml 2');
});

test('a keyframe is on the sheet that showed when it was put there', async () => {
  const app = await open(await project());
  await app.expectChanged();
  const put = (id, column) =>
    edit(app.editor, 'step.move', (animation) =>
      updateKeyframes(animation, new Set([id]), () => cell(column)),
    );
  put(0, 0);
  await app.paint(NEW, A, B, C);
  await app.expectChanged('idle.xml 1', 'walk.xml 2');
  put(1, 0);
  await app.decide(followMovedArt);
  expect(app.columns()).toEqual([1, 0]);
});

test('flags last through a restart, and are kept together in one step', async () => {
  const app = await reopenedOn(0, 0, B);
  await app.expectChanged('idle.xml 1', 'walk.xml 2');
  await app.decide(followMovedArt);
  await app.run('saveAll');
  await app.crash();

  const again = await open(app.path);
  await again.expectChanged('idle.xml 1', 'walk.xml 1');
  await again.decide(keepAsTheyAre);
  await again.expectChanged();
  expect([again.columns(), await problemsIn(app.path())]).toEqual([[2, 2], []]);
  await again.press('Mod+Z');
  await again.expectChanged('idle.xml 1', 'walk.xml 1');
});

test('the closest art is taken for all in one step, whether it has moved or not', async () => {
  const app = await open(await project());
  await app.expectChanged();
  const blocks = blocksOf(A, B, 0, C);
  await app.writeOutside('sheet.png', await magentaPng(160, 32, [...blocks, ...blocks.slice(1).map(coatOn)]));
  await app.expectChanged('walk.xml 2');
  await app.decide(takeClosestArt);
  await app.expectChanged();
  expect(app.columns()).toEqual([1, 3]);
  await app.press('Mod+Z');
  await app.expectChanged('walk.xml 2');
});

test('a keyframe is not offered again while the decision about it is carried out', async () => {
  const { editor, expectChanged } = await reopenedOn(A, 0, 0);
  await expectChanged('walk.xml 2');
  const offered = () => (isDeciding(editor.state) ? [] : activeReview(editor.state).findings);
  const [first, second] = offered();
  const seen = new Set();
  const decided = keepAsTheyAre(editor, activeReview(editor.state), first);
  const look = () => offered().forEach(({ keyframe }) => seen.add(keyframe.id));
  editor.observe((state) => state, look);
  await decided;
  expect([...seen]).toEqual([second.keyframe.id]);
});

test('art that was only touched up needs no word, and is then no problem for check', async () => {
  const app = await open(await project());
  await app.expectChanged();
  app.click(1);
  await app.press('Mod+D', 'Mod+S');
  const blocks = [...blocksOf(A, B, C), rect(40, 8, 2, 2)];
  writeFileSync(app.path('sheet.png'), await magentaPng(160, 32, blocks));
  expect(await problemsIn(app.path())).toEqual(['changed-sheet']);
  await app.writeOutside('sheet.png', await magentaPng(160, 32, blocks));
  await app.expectChanged();
  expect(await problemsIn(app.path())).toEqual([]);
});

test('on a machine without the old picture the problem shows, and only that picture is taken for it', async () => {
  const path = scratch({
    'sheet.png': await strip(A, B),
    'old.png': await strip(A, B),
    'wrong.png': await strip(C),
  });
  await keyreel('slice', path('sheet.png'), '--grid', '32x32', '--out', path('walk.xml'));
  rmSync(process.env.KEYREEL_DATA, { recursive: true });
  writeFileSync(path('sheet.png'), await strip(NEW, A, B));
  const app = await open(path);
  await app.expectChanged('walk.xml 2');
  const choosing = (name) => async (editor, review) => {
    await editor.call('lookUpSheet', { file: path('walk.xml'), texturePath: name });
    await takeOldImage(editor, review, path(name));
  };
  await expect(app.decide(choosing('wrong.png'))).rejects.toMatchObject({
    report: { cause: { key: 'relink.notThatImage' } },
  });
  await app.decide(choosing('old.png'));
  await app.decide(followMovedArt);
  expect(app.columns()).toEqual([1, 2]);
});

test('what the console accepts is no longer a problem in the window', async () => {
  const app = await reopenedOn(NEW, A, B, C);
  await app.expectChanged('idle.xml 1', 'walk.xml 2');
  await keyreel('relink', app.path('walk.xml'), '--accept');
  await app.writeOutside('keyreel.json', app.read('keyreel.json'));
  await app.expectChanged('idle.xml 1');
});

test('a baked animation follows its source, moved or repainted, and is baked again when saved', async () => {
  const poses = [rect(2, 2, A, 20), rect(9, 2, B, 9)];
  const art = (right, ...more) =>
    magentaPng(
      80,
      30,
      [...poses, ...more].map((each) => ({ ...each, x: each.x + right })),
    );
  const path = scratch({ 'sheet.png': await art(0), 'walk.xml': xmlOf('sheet.png', poses) });
  await keyreel('steady', path('walk.xml'), '--out', path(), '--force');
  const played = await shown(path('walk.xml'));
  writeFileSync(path('sheet.png'), await art(30));
  const app = await open(path);
  const relink = async (problem) => {
    await app.expectChanged(problem);
    await app.decide(followMovedArt);
    await app.expectChanged();
    expect(await problemsIn(path())).toEqual(['changed-sheet']);
    await app.press('Mod+S');
    await app.expectChanged();
    expect(await problemsIn(path())).toEqual([]);
  };
  await relink('walk.xml 2');
  expect(await shown(path('walk.xml'))).toEqual(played);

  await app.writeOutside('sheet.png', await art(30, rect(12, 4, 2, 2)));
  await relink('walk.xml 1');
  expect(await shown(path('walk.xml'))).not.toEqual(played);
});

test('a pose that is nudged before the relink keeps its picture, or else the save is refused', async () => {
  const poses = [rect(2, 2, A, 20), rect(9, 2, B, 9)];
  const path = scratch({
    'sheet.png': await magentaPng(80, 30, poses),
    'walk.xml': xmlOf('sheet.png', poses),
  });
  await keyreel('steady', path('walk.xml'), '--out', path(), '--force');
  const [before, played] = [animationAt(path('walk.xml')), await shown(path('walk.xml'))];
  const moved = poses.map((each) => ({ ...each, x: each.x + 30 }));
  writeFileSync(path('sheet.png'), await magentaPng(80, 30, moved));
  const app = await open(path);
  await app.expectChanged('walk.xml 2');
  await app.press('A', 'ArrowRight', 'Mod+S');
  expect(animationAt(path('walk.xml')).keyframes[0].cutout.left).toBe(before.keyframes[0].cutout.left + 1);
  await app.press('ArrowLeft', 'Mod+S');
  expect(await shown(path('walk.xml'))).toEqual(played);
  await app.expectChanged('walk.xml 2');
  expect(await problemsIn(path())).toEqual(['changed-sheet']);

  rmSync(path('sheet-steady.png'));
  await app.press('ArrowRight', 'Mod+S');
  expect(app.question()).toContain('Relink first');
  expect(existsSync(path('sheet-steady.png'))).toBe(false);
});

test('a relink that a crash left unsaved is not made twice', async () => {
  const app = await reopenedOn(A, C, B);
  await app.expectChanged('walk.xml 2');
  await app.decide(followMovedArt);
  await expect
    .poll(() => existsSync(app.path('.backups')) && readdirSync(app.path('.backups')).join(), PATIENCE)
    .toMatch(/\.json/);
  await app.crash();

  const again = await open(app.path);
  await again.expectChanged();
  await again.press('Mod+S');
  expect([again.columns(), await problemsIn(app.path())]).toEqual([[2, 1], []]);
});

test('a background of another colour becomes the key, and is a problem until that is saved', async () => {
  const on = (ground) => blockSheet(64, 32, [[4, 4, 9, 9, [9, 9, 9]]], ground);
  const path = scratch({ 'sheet.png': on([255, 0, 255]) });
  await keyreel('slice', path('sheet.png'), '--grid', '32x32', '--out', path('walk.xml'));
  writeFileSync(path('sheet.png'), on([0, 255, 0]));
  const app = await open(path);
  await app.expectChanged('walk.xml 1');
  await app.decide(followMovedArt);
  await app.expectChanged();
  expect(await problemsIn(path())).toEqual(['changed-sheet']);
  await app.press('Mod+S');
  expect([app.saved().colorKey, await problemsIn(path())]).toEqual(['#00ff00', []]);
});

test('the problem goes along with a file that is renamed or duplicated', async () => {
  const app = await reopenedOn(NEW, A, B, C);
  await app.expectChanged('idle.xml 1', 'walk.xml 2');
  app.click(1);
  await app.press('Mod+D', 'Mod+S');
  await app.writeOutside('keyreel.json', app.read('keyreel.json'));
  await app.run('rename');
  await app.answer('stroll');
  await app.expectChanged('idle.xml 1', 'stroll.xml 3');
  expect(Object.keys(JSON.parse(app.read('keyreel.json')).placedOn)).toEqual(['stroll.xml']);
  app.editor.set({ focus: 'library' });
  await app.run('duplicate');
  await app.expectChanged('idle.xml 1', 'stroll-2.xml 3', 'stroll.xml 3');
});
