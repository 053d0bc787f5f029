import { expect, test } from 'vitest';
import { animationXml } from '../../../e2e/support/samples';
import { drag, openEditor } from '../../app/windowless.fixture';
import { isChecked } from '../../core/commands';
import { SheetPainter } from './sheet-painter';

async function openSheet(contents?) {
  const opened = await openEditor(['idle.xml', 'walk.xml'], contents);
  const painter = new SheetPainter(opened.editor);
  painter.layOut({ width: 800, height: 400 }, 1);
  const at = (x, y) => painter.camera.toView({ x, y, width: 0, height: 0 });
  return {
    ...opened,
    dragOver: ([x1, y1], [x2, y2], options?) => drag(painter, at(x1, y1), at(x2, y2), options),
    async savedRects() {
      await opened.run('save');
      return opened.saved().keyframes.map(({ x, y, width, height }) => [x, y, width, height]);
    },
  };
}

test('drawing snaps to other frames, unless Ctrl is held', async () => {
  const { press, dragOver, savedRects } = await openSheet();
  await press('End', 'R');
  dragOver([32.7, 32.7], [63.3, 50]);
  dragOver([64.7, 32.7], [95.3, 50], { mod: true });
  expect((await savedRects()).slice(4)).toEqual([
    [32, 32, 32, 18],
    [65, 33, 30, 17],
  ]);
});

test('a marquee selects what it touches, and a cancelled one nothing', async () => {
  const { press, dragOver, selected, savedRects } = await openSheet();
  dragOver([50, 50], [80, 20], { release: false }).cancel();
  expect(selected()).toEqual([1]);
  dragOver([50, 50], [80, 20]);
  expect(selected()).toEqual([2, 3]);
  await press('Delete');
  expect(await savedRects()).toEqual([
    [0, 0, 32, 32],
    [96, 0, 32, 32],
  ]);
});

test('Shift keeps a move level', async () => {
  const { dragOver, savedRects } = await openSheet();
  dragOver([48, 16], [58, 20], { shift: true });
  expect((await savedRects())[1]).toEqual([42, 0, 32, 32]);
});

test('in a new animation every drag draws, until a tool is chosen, and only there', async () => {
  const { editor, press, run, dragOver, savedRects } = await openSheet({
    'walk.xml': animationXml({ times: [] }),
  });
  for (const x of [0, 32, 64]) dragOver([x, 0], [x + 32, 32]);
  expect(isChecked(editor.state, 'drawTool')).toBe(true);
  await run('nextTab');
  expect(isChecked(editor.state, 'drawTool')).toBe(false);
  await run('nextTab');
  await press('V');
  dragOver([100, 40], [120, 60]);
  expect(await savedRects()).toEqual([0, 32, 64].map((x) => [x, 0, 32, 32]));
});
