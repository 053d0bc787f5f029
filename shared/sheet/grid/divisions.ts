// The ways of dividing one axis into cells that are worth scoring.
import type { Gutters } from './grid';
import type { Profile } from './profile';

export interface Division extends Gutters {
  readonly side: number;
  readonly count: number;
  /** What follows the last cell: the margin again, a spacing as well, or any blank rest. */
  readonly ending: 'margin' | 'spacing' | 'rest';
}

const SMALLEST_SIDE = 4;
const GUTTER_SIZES = [0, 1, 2, 3, 4, 5, 6, 8, 10, 16];

/** A margin of half the spacing is left out: pixels cannot tell it from larger cells with no gutters. */
export const GUTTERS: readonly Gutters[] = GUTTER_SIZES.flatMap((margin) =>
  GUTTER_SIZES.map((spacing) => ({ margin, spacing })),
).filter(({ margin, spacing }) => margin === 0 || spacing !== 2 * margin);

export const inkBetween = ({ inkBefore, length }: Profile, start: number, end: number): number =>
  (inkBefore[Math.min(end, length)] ?? 0) - (inkBefore[start] ?? 0);

/** Those that leave no ink outside their cells. */
export function divisionsOf(profile: Profile, { margin, spacing }: Gutters): Division[] {
  const { length } = profile;
  if (inkBetween(profile, 0, margin) > 0) return [];
  const inner = length - 2 * margin;
  const divisions: Division[] = [];
  for (let side = SMALLEST_SIDE; side <= inner; side++) {
    const pitch = side + spacing;
    const count = Math.floor((length - margin + spacing) / pitch);
    const ending =
      count * pitch === inner + spacing ? 'margin' : count * pitch === inner ? 'spacing' : 'rest';
    // With gutters and a free end as well, some grid would fit any sheet at all.
    if (ending === 'rest' && (margin > 0 || spacing > 0 || count < 2)) continue;
    const division = { margin, spacing, side, count, ending } as const;
    if (holdsAllInk(profile, division)) divisions.push(division);
  }
  // A strip may be thinner than any cell worth guessing.
  if (length < SMALLEST_SIDE && margin === 0) {
    divisions.push({ margin, spacing, side: length, count: 1, ending: 'margin' });
  }
  return divisions;
}

function holdsAllInk(profile: Profile, { margin, spacing, side, count }: Division): boolean {
  for (let cell = 0; cell < count; cell++) {
    const end = margin + cell * (side + spacing) + side;
    if (inkBetween(profile, end, cell === count - 1 ? profile.length : end + spacing) > 0) return false;
  }
  return true;
}
