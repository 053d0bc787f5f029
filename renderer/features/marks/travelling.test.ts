// Motion, cancels, blows and an effect's point stay with their keyframe, whatever is done to it.
import { expect, test } from 'vitest';
import { createAnimation } from '#shared/animation/model';
import { writeAnimation } from '#shared/animation/write';
import { renameMarks } from '#shared/project/mark-names';
import { rect } from '#shared/sheet/sheets.fixture';
import { keyreel, scratch } from '../../../electron/cli/console.fixture';
import { animationAt, magentaPng, xmlOf } from '../../../electron/cli/sheet.fixture';
import { inSister } from '../../animation/baking.fixture';
import { openFiles } from '../../animation/opening';
import { openEditor } from '../../app/windowless.fixture';

const RECTS = [rect(2, 4, 6, 20), rect(9, 4, 16, 9), rect(26, 4, 9, 14)];

/** Every value says which keyframe it belongs to. */
const signed = (number, point = 'tip') => ({
  moveX: number,
  moveY: -number,
  boxes: [
    { name: 'hit', width: 3, height: 3, damage: number, hitStop: number / 4, stun: number / 2, push: number },
  ],
  points: [{ name: point }],
  events: [{ name: 'effect', value: `${number}.xml`, point, follows: true }],
  cancels: [{ into: `move${number}`, onHit: true }],
});

const placed = (marks) => marks.map((mark) => ({ ...mark, x: 1, y: 1 }));
const ATTACK = createAnimation(
  { name: 'attack', texturePath: 'old.png' },
  RECTS.map((each, index) => {
    const { boxes, points, ...rest } = signed(index + 1);
    return { ...each, time: 0.1, ...rest, boxes: placed(boxes), points: placed(points) };
  }),
);

const project = async () =>
  scratch({
    'old.png': await magentaPng(80, 40, RECTS),
    'new.png': await magentaPng(
      80,
      40,
      RECTS.map((each) => ({ ...each, x: each.x + 40 })),
    ),
    'attack.xml': writeAnimation(ATTACK),
    'times.csv': 'File,Time\nattack.xml,0.2\nattack.xml,0.3\nattack.xml,0.4\n',
  });

const expectOrder = ({ keyframes }, numbers) =>
  expect(keyframes).toMatchObject(numbers.map((each) => signed(each)));

test.each([
  ['duplicate', [1, 1, 2, 3]],
  ['reverse', [3, 2, 1]],
  ['pingPong', [1, 2, 3, 2]],
])('through %s', async (command, numbers) => {
  const { run, saved } = await openEditor(['attack.xml'], {}, await project());
  await run(command);
  await run('save');
  expectOrder(saved('attack.xml'), numbers);
});

test('through copy and paste into a file of another dialect', async () => {
  const { editor, press, path, saved, writeOutside } = await openEditor(['attack.xml'], {}, await project());
  await press('Mod+A', 'Mod+C');
  await writeOutside('other.xml', inSister(xmlOf('old.png', [])));
  await openFiles(editor, [path('other.xml')]);
  await press('Mod+V', 'Mod+S');
  expect(saved('other.xml').dialect).toBe('sister');
  expectOrder(saved('other.xml'), [1, 2, 3]);
});

test.each([
  ['a bake', (path) => ['steady', path('attack.xml'), '--out', path(), '--force'], { width: 16 }],
  ['relink', (path) => ['relink', path(), '--from', path('old.png'), '--to', path('new.png')], { x: 42 }],
  ['a table', (path) => ['import', path('times.csv'), '--out', path(), '--force'], { time: 0.2 }],
])('through %s', async (_name, call, changed) => {
  const path = await project();
  expect((await keyreel(...call(path))).code).toBe(0);
  expect(animationAt(path('attack.xml')).keyframes[0]).toMatchObject(changed);
  expectOrder(animationAt(path('attack.xml')), [1, 2, 3]);
});

test.each([
  ['boxes', ['Shift+L']],
  ['cancels', ['Shift+L', 'Shift+L']],
  ['events', ['Shift+E']],
])('through copying one of the %s to another keyframe', async (kind, choosing) => {
  const { press, click, keyframes } = await openEditor(['attack.xml'], {}, await project());
  await press('Space', 'Home', ...choosing, 'Mod+C');
  click(3);
  await press('Mod+V');
  expect(keyframes()[2][kind].at(-1)).toMatchObject(signed(1)[kind][0]);
});

test('a renamed point takes along the effects that name it', async () => {
  expect(renameMarks(ATTACK, 'points', 'tip', 'end').keyframes).toMatchObject(
    [1, 2, 3].map((each) => signed(each, 'end')),
  );
  const { press, answer, keyframes } = await openEditor(['attack.xml'], {}, await project());
  await press('/', '/', 'Shift+F2');
  await answer('end');
  expect(keyframes()).toMatchObject([signed(1, 'end'), signed(2), signed(3)]);
});
