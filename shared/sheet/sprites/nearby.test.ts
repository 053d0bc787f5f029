import { expect, test } from 'vitest';
import { rect, seeded } from '../sheets.fixture';
import { Nearby } from './nearby';
import { gapAcross, gapDown } from './spacing';

test('finds once each rectangle that a look at all of them finds', () => {
  const { whole } = seeded(1);
  const rects = Array.from({ length: 200 }, () =>
    rect(whole(0, 300), whole(0, 300), whole(1, 60), whole(1, 60)),
  );
  const nearby = new Nearby(rects);
  for (const area of rects) {
    const reach = whole(-1, 40);
    const near = rects.filter(
      (other) => other !== area && Math.max(gapAcross(area, other), gapDown(area, other)) <= reach,
    );
    expect(nearby.around(area, reach).sort((a, b) => rects.indexOf(a) - rects.indexOf(b))).toEqual(near);
  }
});
