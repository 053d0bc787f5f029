// The anchor `feet` on real art, whose cells say where each pose belongs. It prints the figures in docs/anchors.md.
import { describe, expect, test } from 'vitest';
import { filledCells } from '#shared/sheet/grid/filled';
import { findInk, inkBounds } from '#shared/sheet/ink';
import { crop, seeded } from '#shared/sheet/sheets.fixture';
import { findAnchors } from '#shared/sheet/steady/anchors';
import { errorsOf, laidOut } from '#shared/sheet/steady/poses.fixture';
import { loadPixels } from '../files/pixels';
import { CORPUS, corpusSheets } from './corpus.fixture';

/** These have no character that stands. */
const EFFECTS = /slash|slam|wipe|spinner|coin|death|explosion|sparse|goose/;
const LONGEST_MOVE = 10;
const USUAL_MOVE = 6;

/** His first four rows: idle, walk, jump and attack. */
async function pip() {
  const pixels = await loadPixels('examples/pip/pip.png');
  const rows = filledCells(findInk(pixels), { width: 48, height: 48, margin: 0, spacing: 0 }).slice(0, 4);
  return { name: 'pip', pixels, rows };
}

async function gridSheets() {
  const sheets = await corpusSheets();
  return sheets.map(({ name, pixels, grid }) => ({ name, pixels, rows: filledCells(findInk(pixels), grid) }));
}

/** A narrow sheet is one move, and a long row is several. */
const movesIn = (rows) =>
  (rows.every(({ length }) => length < 3) ? [rows.flat()] : rows)
    .flatMap((row) =>
      row.length <= LONGEST_MOVE
        ? [row]
        : Array.from({ length: Math.ceil(row.length / USUAL_MOVE) }, (_, move) =>
            row.slice(move * USUAL_MOVE, (move + 1) * USUAL_MOVE),
          ),
    )
    .filter(({ length }) => length > 1);

function expectLeftAlone({ name, pixels, rows }) {
  const sheet = findInk(pixels);
  const clips = rows.map((row) =>
    row.map((frame) => ({ frame, art: inkBounds(sheet, frame), origin: frame })),
  );
  for (const together of [clips, ...clips.map((clip) => [clip])]) {
    const errors = errorsOf(together.flat(), findAnchors(sheet, 'feet', together));
    expect(
      errors.filter(({ x, y }) => x + y > 0),
      name,
    ).toEqual([]);
  }
}

test('Pip is steady already, move by move and all together', async () => expectLeftAlone(await pip()));

test('Pip’s walk, trimmed, is put back to the pixel', async () => {
  const { pixels, rows } = await pip();
  const { sheet, poses } = laidOut([rows[1].map((cell) => crop(pixels, cell))], 'by their tops', seeded(1));
  expect(errorsOf(poses[0], findAnchors(sheet, 'feet', poses))).toEqual(Array(8).fill({ x: 0, y: 0 }));
});

describe.skipIf(!CORPUS)('real grid sheets', () => {
  test('are steady already', async () => (await gridSheets()).forEach(expectLeftAlone));

  test.each([
    ['on a baseline', 0.7],
    ['by their tops', 1.3],
    ['in an atlas', 1.3],
    ['in cells', 1.3],
  ])('laid %s, are put back within %f px on average', async (layout, most) => {
    const random = seeded(1);
    const jitter = () => ({ x: random.whole(-2, 2), y: random.whole(-2, 2) });
    const sheets = [...(await gridSheets()), await pip()].filter(({ name }) => !EFFECTS.test(name));
    const errors = sheets.flatMap(({ pixels, rows }) =>
      movesIn(rows).flatMap((move) => {
        const { sheet, poses } = laidOut([move.map((cell) => crop(pixels, cell))], layout, random, jitter);
        return errorsOf(poses[0], findAnchors(sheet, 'feet', poses));
      }),
    );
    const meanOf = (measure) => errors.reduce((sum, error) => sum + measure(error), 0) / errors.length;
    const [across, down, close] = [({ x }) => x, ({ y }) => y, ({ x, y }) => x <= 1 && y <= 1].map(meanOf);
    console.log(layout, { sheets: sheets.length, poses: errors.length, across, down, close });
    expect(across + down).toBeLessThan(most);
  });
});
