import { readdirSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { shiftPoses } from '#shared/animation/cells';
import { updateKeyframes } from '#shared/animation/edits';
import { keyreel, problemsIn, scratch } from '../../../electron/cli/console.fixture';
import { exported, save, seen } from '../../../electron/jobs/again/artist.fixture';
import { png } from '../../../electron/jobs/pictures.fixture';
import { edit } from '../../animation/editing';
import { activeOrigin, hasSourceNews } from '../../animation/origins';
import { isStillChecking, listedProblems } from '../../animation/problems';
import { openEditor } from '../../app/windowless.fixture';
import { importAgain } from './again';

const PATIENCE = { timeout: 20_000 };
const HIT = { name: 'hit', x: 14, y: 14, width: 6, height: 4 };

async function project(tags, layout) {
  const path = scratch(exported(tags, layout));
  await keyreel('import', path('art/hero.json'), '--out', path('hero'));
  return path;
}

/** The editor on `walk.xml`, once it has looked at the source. */
async function open(path, layout) {
  const app = await openEditor(['hero/walk.xml'], {}, path);
  const { editor } = app;
  await expect.poll(() => activeOrigin(editor.state), PATIENCE).toBeDefined();
  const problems = () =>
    !isStillChecking(editor.state) &&
    listedProblems.of(editor.state).files.flatMap((file) => file.problems.map(({ code }) => code));
  return {
    ...app,
    expectNews: (has) => expect.poll(() => hasSourceNews(editor.state), PATIENCE).toBe(has),
    expectNoProblems: () => expect.poll(problems, PATIENCE).toEqual([]),
    mark: (id, marks) =>
      edit(editor, 'step.move', (animation) => updateKeyframes(animation, new Set([id]), () => marks)),
    async artistSaves(tags, more) {
      for (const [name, content] of Object.entries(exported(tags, { ...layout, ...more })))
        await app.writeOutside(name, content);
    },
    async importAgain() {
      await importAgain(editor);
      await app.settle();
    },
    async savedPoses(name = 'walk') {
      await app.run('saveAll');
      return (await seen(path(`hero/${name}.xml`))).map(
        ({ arm, red, boxes }) => `${arm} ${red}${boxes?.length ? ' hit' : ''}`,
      );
    },
  };
}

describe.each([
  ['on the artist’s own image', { isTrimmed: false }],
  ['on a baked sheet', { isTrimmed: true }],
])('%s', (_, layout) => {
  const TAGS = { walk: [2, 6, 10], idle: [1] };

  test('one click brings a save in, over unsaved work, twice, and Undo takes each back', async () => {
    const app = await open(await project(TAGS, layout), layout);
    await app.expectNews(false);
    app.mark(1, { boxes: [HIT] });
    await app.artistSaves({ walk: [2, 4, 6, 10], idle: [1] }, { red: 10 });
    await app.expectNews(true);
    await app.importAgain();
    await app.expectNews(false);
    await app.expectNoProblems();
    expect(await app.savedPoses()).toEqual(['2 10', '4 10', '6 10 hit', '10 10']);
    expect(await app.savedPoses('idle')).toEqual(['1 10']);

    // Quite other art in the very same rectangles.
    await app.artistSaves({ walk: [2, 4, 6, 10], idle: [1] }, { red: 90, hat: 11, left: 8 });
    await app.expectNews(true);
    await app.importAgain();
    await app.expectNoProblems();
    expect(await app.savedPoses()).toEqual(['2 90', '4 90', '6 90 hit', '10 90']);
    expect(await problemsIn(app.path('hero'))).toEqual([]);

    await app.press('Mod+Z', 'Mod+Z');
    expect(app.keyframes().map(({ boxes }) => boxes?.length)).toEqual([undefined, 1, undefined]);
    await app.expectNews(true);
  });

  test('a save made while the editor was closed is noticed, and a moved pose stays put', async () => {
    const path = await project(TAGS, layout);
    const first = await open(path, layout);
    edit(first.editor, 'step.move', (animation) => shiftPoses(animation, new Set([1]), { x: 3, y: 0 }));
    await first.run('save');
    await first.crash();
    save(path, exported({ ...TAGS, walk: [1, 2, 6, 10], jump: [12] }, { ...layout, red: 10 }));

    const app = await open(path, layout);
    await app.expectNews(true);
    await app.importAgain();
    expect(await app.savedPoses()).toEqual(['1 10', '2 10', '6 10', '10 10']);
    expect((await seen(path('hero/walk.xml'))).map(({ foot }) => foot.x)).toEqual([8, 8, 11, 8]);
    expect(await app.savedPoses('jump')).toEqual(['12 10']);
    await app.expectNews(false);
    await app.expectNoProblems();
  });
});

test('every undo step keeps its art on a baked sheet', async () => {
  const layout = { isTrimmed: true };
  const app = await open(await project({ walk: [2] }, layout), layout);
  for (const red of [1, 2, 3, 4]) {
    await app.artistSaves({ walk: [2] }, { red });
    await app.importAgain();
    await app.run('save');
  }
  await app.press('Mod+Z', 'Mod+Z', 'Mod+Z');
  expect(await app.savedPoses()).toEqual(['2 1']);
});

test('a box that would be lost is shown first, and nothing changes until then', async () => {
  const app = await open(await project({ walk: [2, 6, 10] }));
  app.mark(1, { boxes: [HIT] });
  await app.artistSaves({ walk: [2, 10] });
  void app.importAgain();
  await expect.poll(() => app.editor.state.modals, PATIENCE).toHaveLength(1);
  expect(app.keyframes()).toHaveLength(3);
});

test('an animation that the designer has deleted is no news, and does not come back', async () => {
  const path = await project({ walk: [2], idle: [1] });
  rmSync(path('hero/idle.xml'));
  const app = await open(path);
  await app.expectNews(false);
  await app.artistSaves({ walk: [3], idle: [1] });
  await app.importAgain();
  expect(await app.savedPoses()).toEqual(['3 200']);
  expect(readdirSync(path('hero'))).not.toContain('idle.xml');
});

test('a source that has gone is said to have, and one that comes back is followed again', async () => {
  const path = await project({ walk: [2] }, { isTrimmed: true });
  rmSync(path('art/hero.json'));
  const app = await open(path, { isTrimmed: true });
  await expect(app.importAgain()).rejects.toThrow('again.notFound');
  await app.artistSaves({ walk: [3] });
  await app.expectNews(true);
});

test('a folder of frames shares one sheet, and a frame that is added to it comes in, with nothing else there', async () => {
  const frame = (red) => png(2, 2, () => [red, 0, 0, 255]);
  const path = scratch({
    'art/walk_1.png': frame(1),
    'art/walk_2.png': frame(2),
    'art/idle_1.png': frame(7),
    'art/idle_2.png': frame(8),
  });
  await keyreel('import', path('art'), '--out', path('hero'));
  const app = await open(path);
  await app.expectNews(false);
  save(path, { 'art/photo_1.png': 'damaged', 'art/photo_2.png': 'damaged' });
  await app.writeOutside('art/walk_3.png', frame(3));
  await app.expectNews(true);
  await app.importAgain();
  await app.run('saveAll');
  expect((await seen(path('hero/walk.xml'))).map(({ red }) => red)).toEqual([1, 2, 3]);
  expect(readdirSync(path('hero'))).toEqual(['art-sheet.png', 'idle.xml', 'keyreel.json', 'walk.xml']);
});
