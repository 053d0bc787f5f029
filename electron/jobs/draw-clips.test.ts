import { expect, test } from 'vitest';
import { movePoses } from '#shared/animation/cells';
import { wholeOf } from '#shared/basics/geometry';
import { findInk, inkBounds } from '#shared/sheet/ink';
import { rect } from '#shared/sheet/sheets.fixture';
import { scratch } from '../cli/console.fixture';
import { animationAt, magentaPng, xmlOf } from '../cli/sheet.fixture';
import { drawClips } from './draw-clips';
import { makeExport } from './export';

async function unsavedMove() {
  const path = scratch({
    'a.png': await magentaPng(40, 16, [rect(2, 4, 12, 10), rect(16, 4, 12, 10)]),
    'walk.xml': xmlOf('a.png', [rect(0, 0, 16, 16), rect(16, 0, 16, 16)]),
  });
  const animation = movePoses(animationAt(path('walk.xml')), new Set([0]), { x: -2, y: -1 }, () =>
    rect(2, 4, 12, 10),
  );
  return { path, item: { animation, path: path('walk.xml'), sheet: path('a.png'), source: path('a.png') } };
}

test('an export shows a pose where it has been moved, without the neighbour, before it is saved', async () => {
  const { item } = await unsavedMove();
  const [{ frames }] = await drawClips(
    [item],
    { scale: 1 },
    () => undefined,
    () => undefined,
  );
  expect(frames.map(({ picture }) => inkBounds(findInk(picture), wholeOf(picture)))).toEqual([
    rect(0, 3, 12, 10),
    rect(0, 4, 12, 10),
  ]);
});

test('a packed sheet is no product, so its animations name no source', async () => {
  const { path, item } = await unsavedMove();
  const { files } = await makeExport({ items: [item], format: 'sheet', out: path('out') });
  const xml = files.find((file) => file.path.endsWith('.xml')).content;
  expect(xml).toContain('<Keyframe');
  expect(xml).not.toMatch(/Source|Place/);
});
