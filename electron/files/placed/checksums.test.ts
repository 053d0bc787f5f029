import { expect, test } from 'vitest';
import { blankPixels } from '#shared/sheet/pixels';
import { fill, rect } from '#shared/sheet/sheets.fixture';
import { artChecksum, pictureChecksum } from './checksums';

const sheet = (x = 2) => fill(blankPixels({ width: 16, height: 8 }), rect(x, 2, 3, 3));

// They are stored in projects, so a release must not work them out in another way.
test('checksums are those of earlier releases', async () => {
  expect([await pictureChecksum(sheet()), await artChecksum(sheet(), rect(0, 0, 8, 8))]).toEqual([
    '986c68f3c234',
    '37f70f98',
  ]);
});

test('the colour under full transparency does not count, and the faintest pixel does', async () => {
  const [hidden, faint] = [sheet(), sheet()];
  hidden.data.set([255, 255, 255, 0]);
  faint.data.set([0, 0, 0, 1]);
  expect(await pictureChecksum(hidden)).toBe(await pictureChecksum(sheet()));
  expect(await pictureChecksum(faint)).not.toBe(await pictureChecksum(sheet()));
});

test('art is the same wherever it lies, and any rectangle has a checksum', async () => {
  expect(await artChecksum(sheet(10), rect(8, 0, 8, 8))).toBe(
    await artChecksum(sheet(), rect(0.5, 0, 7.25, 8)),
  );
  const odd = [rect(-50, 0, 8, 8), rect(4, 4, -2, 0), rect(1e30, 0, 1e30, 1)];
  expect(new Set(await Promise.all(odd.map((each) => artChecksum(sheet(), each)))).size).toBe(1);
});
