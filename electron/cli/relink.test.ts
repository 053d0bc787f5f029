import { expect, test } from 'vitest';
import { rect } from '#shared/sheet/sheets.fixture';
import { keyreel, scratch } from './console.fixture';
import { animationAt, magentaPng, xmlOf } from './sheet.fixture';

const rects = [rect(4, 4, 6, 20), rect(20, 4, 16, 9)];
const moved = rects.map((each) => ({ ...each, x: each.x + 30 }));

async function relinked(art) {
  const path = scratch({
    'old.png': await magentaPng(80, 30, rects),
    'new.png': await magentaPng(80, 30, art),
    'other.png': await magentaPng(50, 30, rects),
    'walk.xml': xmlOf('old.png', rects),
    'other.xml': xmlOf('other.png', rects),
  });
  return { path, ...(await keyreel('relink', path(), '--from', path('old.png'), '--to', path('new.png'))) };
}

test('keyframes follow their art, and files on other sheets are left alone', async () => {
  const { path, code } = await relinked(moved);
  expect(code).toBe(0);
  expect(animationAt(path('walk.xml'))).toMatchObject({ texturePath: 'new.png', keyframes: moved });
  expect(animationAt(path('other.xml'))).toMatchObject({ texturePath: 'other.png', keyframes: rects });
});

test('a frame that is not found stays, with exit code 1', async () => {
  const { path, code, err } = await relinked([moved[0]]);
  expect([code, err]).toEqual([1, expect.stringContaining('Keyframe 2 stays')]);
  expect(animationAt(path('walk.xml')).keyframes).toMatchObject([moved[0], rects[1]]);
});
