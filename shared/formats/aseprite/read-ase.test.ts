import { describe, expect, test } from 'vitest';
import {
  aseFile,
  cel,
  celExtra,
  group,
  layer,
  link,
  oldPalette,
  palette,
  slice,
  squeezed,
  tags,
  TILE,
  tilemap,
  tileset,
  userData,
} from './ase.fixture';
import { PixelBudget } from '../budget';
import { readAse } from './read-ase';

const [RED, GREEN, BLUE, GREY] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
  [128, 128, 128, 255],
];
const CLEAR = [0, 0, 0, 0];
const [HIDDEN, BACKGROUND, REFERENCE] = [0, 9, 65];

const read = (bytes, warn = () => {}) =>
  readAse(bytes, { stem: 'a', warn, budget: new PixelBudget(Infinity) });
const framesOf = (header, ...frames) => read(aseFile(header, ...frames))[0].frames;
const flattened = (...file) => framesOf(...file).map(({ image }) => [...image.data]);

function warningsOf(...file) {
  const keys = [];
  read(aseFile(...file), ({ key }) => keys.push(key));
  return keys;
}

describe('colours', () => {
  const indexed = { depth: 8 };

  test('greyscale, with a linked cel and one that is not compressed', () => {
    const frames = [[layer(), cel(0, [7, 200])], [link(0, 0)], [cel(0, [9, 255], { type: 0 })]];
    expect(flattened({ depth: 16 }, ...frames)).toEqual([
      [7, 7, 7, 200],
      [7, 7, 7, 200],
      [9, 9, 9, 255],
    ]);
  });

  test('the transparent index is a colour only where a background shows', () => {
    const over = (flags) => [palette([RED, GREEN]), layer({ flags }), layer(), cel(0, [1]), cel(1, [1])];
    const header = { depth: 8, transparent: 1 };
    expect(flattened(header, over(BACKGROUND))).toEqual([GREEN]);
    expect(flattened(header, over(BACKGROUND - 1))).toEqual([CLEAR]);
    expect(flattened(header, over(1))).toEqual([CLEAR]);
  });

  test('both old palette chunks', () => {
    const withType = (type) =>
      flattened(indexed, [
        oldPalette(
          [
            [0, 0, 0],
            [63, 32, 1],
          ],
          type,
        ),
        layer(),
        cel(0, [1]),
      ]);
    expect(withType(0x04)).toEqual([[63, 32, 1, 255]]);
    expect(withType(0x11)).toEqual([[255, 130, 4, 255]]);
  });

  test('an old palette chunk never takes the alpha from a new one', () => {
    const old = oldPalette([
      [0, 0, 0],
      [1, 2, 3],
    ]);
    const first = [palette([RED, [1, 2, 3, 4]]), old, layer(), cel(0, [1])];
    expect(flattened(indexed, first, [old, link(0, 0)])).toEqual([
      [1, 2, 3, 4],
      [1, 2, 3, 4],
    ]);
  });

  test('a linked cel follows a palette that changes or shrinks', () => {
    const first = [palette([RED, GREEN]), layer(), cel(0, [1])];
    const later = [[palette([BLUE], 1), link(0, 0)], [link(0, 0)], [palette([RED]), link(0, 0)]];
    expect(flattened(indexed, first, ...later)).toEqual([GREEN, BLUE, BLUE, CLEAR]);
  });

  test('pixels that are not square warn, and a ratio of 0 is square', () => {
    expect(warningsOf({ shape: [2, 1] }, [layer()])).toEqual(['import.pixelShape']);
    expect(warningsOf({ shape: [0, 1] }, [layer()])).toEqual([]);
  });
});

describe('layers', () => {
  test('opacity counts if the header says so, and never for a background', () => {
    const chunks = (flags) => [layer({ flags, opacity: 51 }), cel(0, RED)];
    expect(flattened({}, chunks(1))).toEqual([[255, 0, 0, 51]]);
    expect(flattened({ flags: 0 }, chunks(1))).toEqual([RED]);
    expect(flattened({}, chunks(BACKGROUND))).toEqual([RED]);
  });

  test('hidden layers, reference layers and all in a hidden group are left out', () => {
    const hidden = [group({ flags: HIDDEN }), group({ level: 1 }), layer({ level: 2 })];
    const layers = [...hidden, layer({ opacity: 51 }), layer({ flags: HIDDEN }), layer({ flags: REFERENCE })];
    const cels = [cel(2, GREEN), cel(3, RED), cel(4, GREEN), cel(5, GREEN)];
    expect(flattened({}, [layers, cels])).toEqual([[255, 0, 0, 51]]);
  });

  test('a shade multiplies, and an unknown mode warns', () => {
    const shaded = (mode) => [layer(), layer({ mode }), cel(0, [255, 200, 0, 255]), cel(1, GREY)];
    expect(flattened({}, shaded('multiply'))).toEqual([[128, 100, 0, 255]]);
    expect(warningsOf({}, shaded('multiply'))).toEqual([]);
    expect(flattened({}, shaded('new'))).toEqual([GREY]);
    expect(warningsOf({}, shaded('new'))).toEqual(['import.blendMode']);
  });

  test('a group fades as a whole, if the header says so', () => {
    const layers = [group({ opacity: 51 }), layer({ level: 1 }), layer({ level: 1 })];
    const cels = [cel(1, [...RED, ...RED], { x: 1, width: 2 }), cel(2, [...GREEN, ...GREEN], { width: 2 })];
    expect(flattened({ width: 3, flags: 3 }, [layers, cels])).toEqual([
      [0, 255, 0, 51, 0, 255, 0, 51, 255, 0, 0, 51],
    ]);
    expect(flattened({ width: 3 }, [layers, cels])).toEqual([[...GREEN, ...GREEN, ...RED]]);
  });

  test('groups inside groups keep their places', () => {
    const layers = [group({ opacity: 51 }), layer({ level: 1 }), group({ level: 1 }), layer({ level: 2 })];
    const cels = [cel(1, RED, { x: 1 }), cel(3, BLUE, { x: 2 })];
    expect(flattened({ width: 3, flags: 3 }, [layers, cels])).toEqual([
      [...CLEAR, 255, 0, 0, 51, 0, 0, 255, 51],
    ]);
  });

  test('a composed group has a mode of its own, and keeps those of its layers inside', () => {
    const chunks = (outer, inner) => [
      layer(),
      group(outer),
      layer({ level: 1, ...inner }),
      cel(0, RED),
      cel(2, GREY),
    ];
    const [mode, darkRed] = [{ mode: 'multiply' }, [128, 0, 0, 255]];
    expect(flattened({ flags: 3 }, chunks(mode, {}))).toEqual([darkRed]);
    expect(flattened({ flags: 1 }, chunks(mode, {}))).toEqual([GREY]);
    expect(flattened({ flags: 3 }, chunks({}, mode))).toEqual([GREY]);
    expect(flattened({ flags: 1 }, chunks({}, mode))).toEqual([darkRed]);
  });

  test('a z-index counts empty layers, and stays before the background', () => {
    const chunks = (z, flags) => [layer({ flags }), layer(), layer(), cel(0, RED), cel(2, GREEN, { z })];
    expect(flattened({}, chunks(-1, 1), [link(0, 0), link(2, 0, { z: -2 })])).toEqual([GREEN, RED]);
    expect(flattened({}, chunks(-9, BACKGROUND))).toEqual([GREEN]);
  });

  test('among composed groups, a z-index counts neighbours and stays in its group', () => {
    const layers = [layer(), group(), layer({ level: 1 }), layer({ level: 1 }), layer()];
    const frames = [
      [layers, cel(0, RED), cel(2, GREEN, { z: -9 })],
      [cel(0, RED, { z: 1 }), cel(2, GREEN)],
    ];
    expect(flattened({ flags: 3 }, ...frames)).toEqual([GREEN, RED]);
    expect(flattened({ flags: 1 }, ...frames)).toEqual([RED, GREEN]);
  });

  test('frames of the same cels share one picture', () => {
    const [first, moved, again] = framesOf({}, [layer(), cel(0, RED)], [link(0, 0, { x: 1 })], [link(0, 0)]);
    expect(again.image).toBe(first.image);
    expect([...moved.image.data]).toEqual(CLEAR);
  });
});

describe('tilemaps', () => {
  const { flipX, flipY, flipDiagonal } = TILE;
  const shades = palette([0, 1, 2, 3, 4, 5, 6].map((shade) => [shade, 0, 0, 255]));
  const tiles = [
    [5, 5, 5, 5],
    [1, 2, 3, 4],
  ];

  function drawn(rows, { canvas = 2, place, ...options } = {}) {
    const chunks = [shades, tileset(options.tiles ?? tiles, { id: 3, width: 2, height: 2, ...options })];
    const [bytes] = flattened({ depth: 8, width: canvas, height: 2 }, [
      chunks,
      layer({ tileset: 3 }),
      tilemap(0, rows, place),
    ]);
    return bytes.filter((_, index) => index % 4 === 0).join('');
  }

  test.each([
    [0, '1234'],
    [flipX, '2143'],
    [flipY, '3412'],
    [flipX | flipY, '4321'],
    [flipDiagonal, '1324'],
    [flipDiagonal | flipX, '3142'],
    [flipDiagonal | flipY, '2413'],
    [flipDiagonal | flipX | flipY, '4231'],
  ])('a tile with the flags %i is drawn as %s', (flags, pixels) => {
    expect(drawn([[1 | flags]])).toBe(pixels);
  });

  test('an oblong tile that is turned keeps the square that fits', () => {
    expect(
      drawn([[1 | flipDiagonal]], { canvas: 3, width: 3, tiles: [Array(6).fill(0), [1, 2, 3, 4, 5, 6]] }),
    ).toBe('140250');
  });

  test('tiles are cut at the edge of the canvas', () => {
    expect(
      drawn(
        [
          [1, 1 | flipX],
          [0, 1],
        ],
        { place: { x: -1, y: -1 } },
      ),
    ).toBe('4401');
  });

  test('tile 0 is empty except in early files, and so is a tile that the set lacks', () => {
    expect(drawn([[0, 2]], { canvas: 4 })).toBe('00000000');
    expect(drawn([[0, -1]], { canvas: 4, flags: 2 })).toBe('55005500');
  });

  test('tiles in another file are refused if they would show', () => {
    expect(() => drawn([[1]], { flags: 5 })).toThrow('format.externalTileset');
    expect(drawn([[1]], { flags: 7 })).toBe('1234');
    const hidden = [tileset([], { flags: 5 }), layer({ tileset: 0, flags: HIDDEN }), tilemap(0, [[1]])];
    expect(flattened({}, hidden)).toEqual([CLEAR]);
  });
});

describe('user data', () => {
  const namesIn = (...frames) =>
    read(aseFile({}, ...frames)).map((clip) =>
      clip.frames.map(({ events = [] }) => events.map(({ name }) => name).join()),
    );

  test('that of cels and tags becomes events, and that of layers and slices does not', () => {
    const list = tags({ name: 'idle', from: 0, to: 0 }, { name: 'hit', from: 1, to: 2, data: 'shout' });
    const layers = [layer(), userData('note'), layer({ flags: HIDDEN })];
    const first = [list, layers, cel(0, RED), slice('box', [0, 0, 0, 1, 1]), userData('note')];
    const second = [cel(0, RED), celExtra(), userData('step'), cel(1, RED), userData('sound: swing.wav')];
    expect(namesIn(first, second, [])).toEqual([[''], ['shout,step,sound', '']]);
  });

  test('a held cel fires when it appears, and where a tag begins', () => {
    const list = tags({ name: 'a', from: 0, to: 3 }, { name: 'b', from: 4, to: 5 });
    const held = [link(0, 0)];
    expect(namesIn([list, layer(), cel(0, RED), userData('step')], held, [], held, held, held)).toEqual([
      ['step', '', '', 'step'],
      ['step', ''],
    ]);
  });
});

describe('damage', () => {
  const art = Array.from({ length: 64 }, (_, at) => [(at * 37) % 5, at % 7, at >> 3, 255]).flat();
  const withStored = (stored) =>
    flattened({ width: 8, height: 8 }, [layer(), cel(0, [], { width: 8, height: 8, stored })]);

  test('no flipped bit of a cel gives other pixels', () => {
    const stored = squeezed(art);
    const outcomes = new Set();
    for (let bit = 0; bit < stored.length * 8; bit++) {
      try {
        outcomes.add(withStored(stored.with(bit >> 3, stored[bit >> 3] ^ (1 << (bit & 7)))).join());
      } catch (error) {
        outcomes.add(error.message);
      }
    }
    outcomes.delete(art.join());
    expect([...outcomes]).toEqual(['format.damagedCel']);
  });

  test.each([
    ['too short', squeezed(art.slice(4))],
    ['too long', squeezed([...art, 0])],
    ['cut off', squeezed(art).subarray(0, -2)],
    ['missing', []],
  ])('a cel whose data is %s', (_, stored) => {
    expect(() => withStored(stored)).toThrow('format.damagedCel');
  });

  test.each([
    ['a cel with no layer', [cel(1, RED)], 'format.damaged'],
    ['two cels in one place', [cel(0, RED), cel(0, RED)], 'format.damaged'],
    ['a link to nothing', [link(0, 0)], 'format.damaged'],
    ['tiles on an ordinary layer', [tilemap(0, [[1]])], 'format.damaged'],
    ['a cel of an unknown kind', [cel(0, RED, { type: 4 })], 'format.unknownLayer'],
    ['a tag past the end', tags({ name: 'a', from: 0, to: 1 }), 'format.badTag'],
  ])('%s', (_, chunks, key) => {
    expect(() => flattened({}, [layer(), chunks])).toThrow(key);
  });
});

// The cels hold no data, so any other fault would show that drawing had begun.
describe('work is counted first', () => {
  const large = { width: 4096, height: 4096 };
  const many = (length, make) => Array.from({ length }, (_, index) => make(index));
  const hollow = (index, size = large) => cel(index, [], { ...size, stored: [] });

  test.each([
    ['large cels on a small canvas', {}, [many(20, () => layer()), many(20, hollow)]],
    [
      'groups',
      { ...large, flags: 3 },
      [many(20, (level) => group({ level })), layer({ level: 20 }), hollow(20)],
    ],
    ['deep groups', { flags: 3 }, [many(100, (level) => group({ level }))]],
    [
      'tiles',
      large,
      [tileset([[]], large), many(20, () => layer({ tileset: 0 })), many(20, (at) => tilemap(at, [[1]]))],
    ],
  ])('%s', (_, header, chunks) => {
    expect(() => flattened(header, chunks)).toThrow('format.tooMuchDrawing');
  });

  test('linked cels count once, unless their frames differ', () => {
    const size = { width: 1024, height: 1024 };
    const first = [many(10, () => layer()), many(10, (index) => hollow(index, size))];
    const links = (z) => many(10, (index) => link(index, 0, { z }));
    expect(() => flattened(size, first, ...many(200, () => links(0)))).toThrow('format.damagedCel');
    expect(() => flattened(size, first, ...many(200, links))).toThrow('format.tooMuchDrawing');
  });
});
