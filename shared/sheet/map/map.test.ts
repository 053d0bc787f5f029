import { describe, expect, test } from 'vitest';
import { plainReading } from '../cut';
import { bringingBack, drawing, ignoring, keeping, merging, replacing } from './edits';
import { layOut } from './layout';
import { movesOf, splitEvery, withMoves } from './moves';
import { neighborOf, spritesDraggedOver } from './picking';
import { BLANK_MAP, readSpriteMap, writeSpriteMap } from './sprite-map';

const rect = (x, y, width = 20, height = 20) => ({ x, y, width, height });
const rowAt = (y) => [0, 30, 60, 90].map((x) => rect(x, y));
const CAPTION = rect(0, 30, 40, 6);
const ROWS = [rowAt(0), rowAt(40), rowAt(80)];
const [TOP, MIDDLE, BOTTOM] = ROWS;
const PAGE = { ...plainReading({ rows: ROWS }), ignored: [CAPTION], doubtful: [1, 5] };
/** The same page with a lower tolerance: every sprite has a fringe. */
const FRINGED = plainReading({ rows: ROWS.map((row) => row.map(({ x, y }) => rect(x, y, 22, 21))) });

const edited = (...edits) => edits.reduce((map, edit) => edit(map, layOut(PAGE, map)), BLANK_MAP);
const groupsOf = (map, page = PAGE) => layOut(page, map).groups;
const moving =
  (...moves) =>
  (map, layout) =>
    withMoves(map, layout, moves);
const listed = (map, page = PAGE, used = []) =>
  movesOf(layOut(page, map), map.moves, new Set(used)).map(({ name, isSkipped, sprites }) =>
    [name, isSkipped && 'skipped', sprites.length].filter(Boolean).join(' '),
  );

describe('handwork', () => {
  test('a merge takes the place of its parts, also when the page is read with another tolerance', () => {
    const map = edited(merging([TOP[1], TOP[2]]));
    expect(groupsOf(map)[0]).toEqual([TOP[0], rect(30, 0, 50, 20), TOP[3]]);
    expect(groupsOf(map, FRINGED)[0]).toEqual([rect(0, 0, 22, 21), rect(30, 0, 50, 20), rect(90, 0, 22, 21)]);
  });

  test.each([
    ['split', [rect(30, 0, 8, 20), rect(42, 0, 8, 20)]],
    ['made smaller', [rect(32, 2, 5, 5)]],
    ['removed', []],
  ])('a sprite that was %s is not found again', (_what, added) => {
    const map = edited(replacing([TOP[1]], added));
    for (const page of [PAGE, FRINGED]) expect(groupsOf(map, page)[0].slice(1, -2)).toEqual(added);
  });

  test('removing a merged sprite does not bring its parts back', () => {
    const map = edited(merging([TOP[1], TOP[2]]), (now, layout) =>
      replacing([now.sprites[0]], [])(now, layout),
    );
    expect(groupsOf(map)[0]).toEqual([TOP[0], TOP[3]]);
  });

  test('a small sprite within the rectangle of a removed one stays', () => {
    const [large, small] = [rect(0, 0, 60, 60), rect(45, 2, 10, 10)];
    const atlas = plainReading({ rows: [[large, small]] });
    expect(layOut(atlas, replacing([large], [])(BLANK_MAP, layOut(atlas, BLANK_MAP))).sprites).toEqual([
      small,
    ]);
  });

  test('a drawn sprite replaces those within it, joins its row, or else is a move of its own', () => {
    const [around, beside, apart] = [rect(0, 0, 55, 22), rect(120, 42), rect(0, 200)];
    expect(groupsOf(edited(...[around, beside, apart].map(drawing)))).toEqual([
      [around, TOP[2], TOP[3]],
      [...MIDDLE, beside],
      BOTTOM,
      [apart],
    ]);
  });

  test('a region is set aside, and its sprites come back with it', () => {
    const map = edited(ignoring(rect(0, 75, 55, 30)));
    expect(layOut(PAGE, map)).toMatchObject({ ignored: [CAPTION, rect(0, 75, 55, 30)] });
    expect(groupsOf(map)[2]).toEqual(BOTTOM.slice(2));
    expect(groupsOf(bringingBack(map.ignored[0])(map, layOut(PAGE, map)))).toEqual(ROWS);
  });

  test('what was fixed in a region comes back fixed', () => {
    const halves = [rect(0, 80, 8, 20), rect(12, 80, 8, 20)];
    const map = edited(replacing([BOTTOM[0]], halves), ignoring(rect(0, 75, 25, 30)));
    expect(groupsOf(map)[2]).toEqual(BOTTOM.slice(1));
    expect(groupsOf(bringingBack(map.ignored[0])(map, layOut(PAGE, map)))[2]).toEqual([
      ...halves,
      ...BOTTOM.slice(1),
    ]);
  });

  test('a sprite that is drawn in a region shows, and nothing else of the region does', () => {
    const drawn = rect(2, 82, 10, 10);
    expect(groupsOf(edited(ignoring(rect(0, 75, 55, 30)), drawing(drawn)))[2]).toEqual([
      drawn,
      ...BOTTOM.slice(2),
    ]);
  });

  test('a caption that is brought back is a sprite', () => {
    const { sprites, ignored } = layOut(PAGE, edited(bringingBack(CAPTION)));
    expect([sprites.at(-1), ignored]).toEqual([CAPTION, []]);
  });

  test('a doubt ends when its sprite is kept or fixed', () => {
    expect(layOut(PAGE, edited(keeping([TOP[1]])))).toMatchObject({ groups: ROWS, doubtful: [MIDDLE[1]] });
    expect(layOut(PAGE, edited(merging(MIDDLE.slice(0, 2)))).doubtful).toEqual([TOP[1]]);
  });
});

describe('moves', () => {
  const named = moving({ sprites: TOP, isSkipped: true }, { sprites: BOTTOM, name: 'walk' });

  test('names and ticks stay with their sprites through a merge of rows and a new tolerance', () => {
    const map = edited(named, merging([TOP[0], TOP[1]]), replacing(MIDDLE, []));
    for (const page of [PAGE, FRINGED]) expect(listed(map, page)).toEqual(['skipped 3', 'walk 4']);
  });

  test('used sprites leave their move, and a move that is all used is not listed', () => {
    expect(listed(edited(named), PAGE, [MIDDLE[1], ...BOTTOM])).toEqual(['skipped 4', '1', '2']);
  });

  test('splitting every N frames goes across rows', () => {
    expect(listed(edited(named, moving(...splitEvery([...TOP, ...MIDDLE], 3))))).toEqual([
      '3',
      '3',
      '2',
      'walk 4',
    ]);
  });

  test('columns can stand in for the groups', () => {
    expect(listed({ ...BLANK_MAP, groupBy: 'columns' })).toEqual(['3', '3', '3', '3']);
  });
});

describe('picking', () => {
  const layout = layOut(PAGE, BLANK_MAP);
  const dragged = (from, to, on = layout) => spritesDraggedOver(on, rect(...from), rect(...to));

  test('one line goes the way of the drag, and several as one reads', () => {
    expect(dragged([5, 5], [65, 5])).toEqual(TOP.slice(0, 3));
    expect(dragged([65, 8], [5, 5])).toEqual(TOP.slice(0, 3).reverse());
    expect(dragged([5, 90], [5, 5])).toEqual([BOTTOM[0], MIDDLE[0], TOP[0]]);
    expect(dragged([35, 45], [5, 5])).toEqual([TOP[0], TOP[1], MIDDLE[0], MIDDLE[1]]);
  });

  test('a jump that climbs and falls is one line', () => {
    const jump = [rect(0, 40), rect(30, 15), rect(60, 0), rect(90, 30)];
    expect(dragged([0, 0], [100, 60], layOut(plainReading({ rows: [jump] }), BLANK_MAP))).toEqual(jump);
  });

  test('arrows go on to the next row, and stop at the edge', () => {
    const steps = [
      [TOP[3], 1, 0],
      [TOP[2], 0, 1],
      [TOP[2], 0, -1],
    ];
    expect(steps.map(([from, x, y]) => neighborOf(layout, from, { x, y }))).toEqual([
      MIDDLE[0],
      MIDDLE[2],
      TOP[2],
    ]);
  });
});

describe('the file', () => {
  test('has a line for each rectangle, and reads back whole with fields that it does not know', () => {
    const map = {
      ...edited(merging([TOP[1], TOP[2]]), moving({ sprites: [BOTTOM[0]], name: '"걷기"' })),
      later: [1],
    };
    const text = writeSpriteMap(map);
    expect(text.split('\n')).toContain('    "30,0 50x20"');
    expect(readSpriteMap(text)).toEqual(map);
  });

  test('takes a rectangle as people type it', () => {
    expect(readSpriteMap('{"version":1,"sprites":[" 3, 4  5 X 6"]}').sprites).toEqual([rect(3, 4, 5, 6)]);
  });

  test.each([
    ['{"version":1,"sprites":["3,4 0x6"]}', 'fault.badSetting'],
    ['{"version":2}', 'fault.newerVersion'],
    ['<<<<<<< HEAD', 'fault.badJson'],
  ])('%s is refused', (text, key) => {
    expect(() => readSpriteMap(text)).toThrow(key);
  });
});
