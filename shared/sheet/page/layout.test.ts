import { describe, expect, test } from 'vitest';
import { union } from '../../basics/geometry';
import { proposeCut } from '../propose';
import { fill, rect, seeded } from '../sheets.fixture';
import { defiesColumns } from './agreement';
import { BLACK, FIRE, inked, MAGENTA, outline, page, pose, poses, read, TEAL, words } from './pages.fixture';

const XS = [10, 40, 70, 100];

describe('lines', () => {
  test('a ground line does not tie together the poses that stand on it', () => {
    const pixels = page(140, 60);
    const frames = poses(pixels, XS, 10);
    expect(read(fill(pixels, rect(0, 40, 140, 1), BLACK)).frames).toEqual(frames);
  });

  test.each([
    ['solid', 3],
    ['dashed', 5],
  ])('a %s divider parts two moves', (_, pitch) => {
    const pixels = page(140, 60);
    const frames = poses(pixels, XS, 15);
    for (let y = 0; y < 57; y += pitch) fill(pixels, rect(65, y, 1, 3), BLACK);
    expect(read(pixels)).toMatchObject({
      frames,
      moves: [
        [0, 1],
        [2, 3],
      ],
    });
  });

  test('outlined boxes are the frames', () => {
    const pixels = page(150, 60, MAGENTA);
    const boxes = [rect(5, 5, 30, 40), rect(42, 5, 36, 40), rect(90, 5, 30, 44)];
    for (const box of boxes) {
      outline(pixels, box);
      pose(pixels, box.x, box.y + 5);
    }
    expect(read(pixels).frames).toEqual(boxes);
  });

  test('a spear stays with its pose', () => {
    const pixels = page(180, 50);
    const frames = poses(pixels, XS, 10);
    fill(pixels, rect(120, 25, 30, 1), BLACK);
    expect(read(pixels).frames).toEqual([...frames.slice(0, 3), rect(100, 10, 50, 30)]);
  });
});

describe('words and pictures', () => {
  test('a caption is set aside, and names the row below', () => {
    const pixels = page(200, 100);
    const captions = [2, 52].map((y) => words(pixels, 10, y, 5));
    const frames = [9, 59].flatMap((y) => poses(pixels, XS, y));
    const reading = read(pixels);
    expect(reading).toMatchObject({ frames, ignored: captions });
    expect(reading.groups).toEqual([
      { frames: [0, 1, 2, 3], caption: captions[0] },
      { frames: [4, 5, 6, 7], caption: captions[1] },
    ]);
  });

  test('a paragraph is one rectangle, and names nothing', () => {
    const pixels = page(140, 80);
    const paragraph = [2, 9, 16].map((y) => words(pixels, 10, y, 12)).reduce(union);
    poses(pixels, XS, 30);
    const { ignored, groups } = read(pixels);
    expect([ignored, groups]).toEqual([[paragraph], [{ frames: [0, 1, 2, 3] }]]);
  });

  test('credits may have more ink than the sprites', () => {
    const pixels = page(260, 130);
    const frames = poses(pixels, XS, 5);
    for (let y = 50; y < 120; y += 7) words(pixels, 5, y, 60);
    expect(read(pixels).frames).toEqual(frames);
  });

  test('a credit box is set aside whole', () => {
    const [pixels, box] = [page(140, 130), rect(10, 90, 80, 30)];
    const frames = [5, 45].flatMap((y) => poses(pixels, XS, y));
    words(fill(pixels, box, TEAL), 14, 100, 15);
    expect(read(pixels)).toMatchObject({ frames, ignored: [box] });
  });

  test('a picture is a frame in an atlas, and not on a page with captions', () => {
    const [pixels, picture] = [page(220, 100), rect(140, 10, 60, 60)];
    for (const y of [10, 50]) poses(pixels, XS, y);
    FIRE.forEach((color, band) => fill(pixels, rect(140, 10 + 20 * band, 60, 20), color));
    expect(read(pixels).frames).toContainEqual(picture);
    words(pixels, 10, 2, 5);
    expect(read(pixels).ignored).toContainEqual(picture);
  });

  test('a row of like sparks is no word', () => {
    const pixels = page(140, 70);
    poses(pixels, XS, 5);
    poses(pixels, [10, 16, 22, 28, 34], 55, { width: 4, height: 9, colors: [TEAL, TEAL, TEAL] });
    expect(read(pixels).ignored).toEqual([]);
  });
});

describe('small things', () => {
  test('a row of small sprites is not the sparks of the poses above', () => {
    const pixels = page(140, 60);
    const large = poses(pixels, XS, 5);
    const small = poses(pixels, [10, 22, 34, 46, 58], 38, { width: 8, height: 8, colors: FIRE });
    expect(read(pixels).rows).toEqual([large, small]);
  });

  test('effects between poses join them, however large', () => {
    const pixels = page(340, 60);
    const frames = [10, 90, 170, 250].map((x) =>
      union(pose(pixels, x, 15), pose(pixels, x + 28, 8, { width: 14, height: 44, colors: FIRE })),
    );
    expect(read(pixels).frames).toEqual(frames);
  });

  test('a flash of other colours is a frame of its own', () => {
    const pixels = page(170, 50);
    const frames = [10, 40, 70, 100, 130].map((x, at) => pose(pixels, x, 10, at % 2 ? { colors: FIRE } : {}));
    expect(read(pixels).frames).toEqual(frames);
  });

  test('a shadow goes with the pose that jumps above it', () => {
    const pixels = page(140, 70);
    poses(pixels, XS, 5);
    for (const x of XS) fill(pixels, rect(x, 52, 20, 4), BLACK);
    expect(read(pixels).frames).toEqual(XS.map((x) => rect(x, 5, 20, 51)));
  });

  test('poses that touch are cut apart, and marked as doubtful', () => {
    const pixels = page(170, 50);
    const frames = poses(pixels, [10, 40, 70, 90, 120], 10);
    expect(read(pixels)).toMatchObject({ frames, doubtful: [2, 3] });
  });
});

describe('moves', () => {
  test('a wide gap parts a row', () => {
    const pixels = page(200, 50);
    poses(pixels, [5, 30, 55, 105, 130, 155], 10);
    expect(read(pixels).moves).toEqual([
      [0, 1, 2],
      [3, 4, 5],
    ]);
  });

  test('so does a change of subject', () => {
    const pixels = page(140, 50);
    poses(pixels, [10, 40], 10);
    poses(pixels, [70, 100], 10, { colors: FIRE });
    expect(read(pixels).moves).toEqual([
      [0, 1],
      [2, 3],
    ]);
  });

  test('a jump is one move, in its order, though it leaves its row', () => {
    const pixels = page(170, 90);
    const jump = [50, 30, 8, 30, 50].map((y, at) => pose(pixels, 10 + 30 * at, y));
    const { frames, moves } = read(pixels);
    expect(moves.map((move) => move.map((index) => frames[index]))).toEqual([jump]);
  });

  test('a captioned row that fills the page goes on below', () => {
    const pixels = page(130, 140);
    words(pixels, 10, 2, 5);
    [XS, [10, 40], [10, 40]].forEach((xs, row) => poses(pixels, xs, 10 + 40 * row));
    expect(read(pixels).moves).toEqual([
      [0, 1, 2, 3, 4, 5],
      [6, 7],
    ]);
  });

  test('two captions share a row', () => {
    const pixels = page(140, 50);
    for (const x of [10, 70]) words(pixels, x, 2, 5);
    poses(pixels, XS, 10);
    expect(read(pixels).moves).toEqual([
      [0, 1],
      [2, 3],
    ]);
  });
});

describe('grid or none', () => {
  test('a grid that would slice the poses is neither taken nor offered', () => {
    const pixels = page(256, 32);
    poses(pixels, [2, 26, 50, 82, 120, 150, 176, 215], 1);
    expect(proposeCut(inked(pixels))).toMatchObject({ runnersUp: [], unsure: false, ignored: [] });
    expect(proposeCut(inked(pixels)).grid).toBeUndefined();
  });

  test('many sprites defy columns only if they are in none', () => {
    const random = seeded(1);
    const rowsAt = (xOf) =>
      Array.from({ length: 12 }, (_, row) =>
        Array.from({ length: 12 }, (_, at) => rect(xOf(row, at), 40 * row, 20, 30)),
      );
    expect(defiesColumns(rowsAt((row, at) => 5 * row + 23 * at))).toBe(true);
    expect(defiesColumns(rowsAt((_, at) => 7 + 33 * at + random.whole(0, 12)))).toBe(false);
  });

  test('a sparse grid is still a grid', () => {
    const pixels = page(384, 192);
    [
      [0, 1, 4, 7],
      [0, 3],
      [2, 5, 6],
      [0, 7],
    ].forEach((columns, row) =>
      poses(
        pixels,
        columns.map((column) => 48 * column + 14),
        48 * row + 12,
      ),
    );
    expect(proposeCut(inked(pixels)).grid).toMatchObject({ width: 48, height: 48 });
  });

  test('one frame with most of the sheet is never sure', () => {
    const pixels = page(40, 40);
    pose(pixels, 10, 5);
    expect(proposeCut(inked(pixels)).unsure).toBe(true);
  });
});
