// The ways of dividing one axis into cells that are worth scoring.
import type { Gutters } from './grid';
import type { Profile } from './profile';

export interface Division extends Gutters {
  readonly side: number;
  readonly count: number;
  /** What follows the last cell: the margin again, a spacing as well, nothing, or any blank rest. */
  readonly ending: 'margin' | 'spacing' | 'edge' | 'rest';
}

const SMALLEST_SIDE = 4;
const SMALLEST_FITTED_PITCH = 8;
const GUTTER_SIZES = [0, 1, 2, 3, 4, 5, 6, 8, 10, 16];

/** A margin of half the spacing is left out: pixels cannot tell it from larger cells with no gutters. */
export const GUTTERS: readonly Gutters[] = GUTTER_SIZES.flatMap((margin) =>
  GUTTER_SIZES.map((spacing) => ({ margin, spacing })),
).filter(({ margin, spacing }) => margin === 0 || spacing !== 2 * margin);

export const isPlain = ({ margin, spacing }: Gutters): boolean => margin === 0 && spacing === 0;

export const isRound = (side: number): boolean => side % 8 === 0;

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

/**
 * Divisions with whatever gutters make a pitch fill the axis: a margin at both ends, or one at the start alone.
 * Those that need no gutters are left to `divisionsOf`.
 */
export function fittedDivisions(profile: Profile): Division[] {
  const { length, ink } = profile;
  const blankStart = ink.findIndex((amount) => amount > 0);
  const divisions: Division[] = [];
  for (let pitch = SMALLEST_FITTED_PITCH; pitch <= length / 2 + blankStart; pitch++) {
    const most = Math.ceil(length / pitch);
    // Margins of a whole cell would be empty cells.
    for (let count = Math.max(2, most - 2); count <= most; count++) {
      const spare = length - count * pitch;
      if (spare === 0 || spare >= 2 * pitch) continue;
      const centered = centeredDivision(profile, pitch, count);
      if (centered) divisions.push(centered);
      if (spare > 1 && spare < pitch && spare <= blankStart) {
        divisions.push({ margin: spare, spacing: 0, side: pitch, count, ending: 'edge' });
      }
    }
  }
  return divisions;
}

/**
 * One more pixel of margin and two more of spacing give smaller cells around the same art, so pixels cannot tell them
 * apart. No margin is simplest. Where one is needed, the tightest round size is likeliest, and then the least gutters.
 */
function centeredDivision(profile: Profile, pitch: number, count: number): Division | undefined {
  const spare = profile.length - count * pitch;
  let chosen: Division | undefined;
  for (let margin = Math.max(0, Math.ceil(spare / 2)); ; margin++) {
    const spacing = 2 * margin - spare;
    const division = { margin, spacing, side: pitch - spacing, count, ending: 'margin' } as const;
    if (2 * spacing > pitch || !holdsAllInk(profile, division)) return chosen;
    if (margin === 0) return division;
    if (!chosen || isRound(division.side)) chosen = division;
  }
}

function holdsAllInk(profile: Profile, { margin, spacing, side, count }: Division): boolean {
  if (inkBetween(profile, 0, margin) > 0) return false;
  for (let cell = 0; cell < count; cell++) {
    const end = margin + cell * (side + spacing) + side;
    if (inkBetween(profile, end, cell === count - 1 ? profile.length : end + spacing) > 0) return false;
  }
  return true;
}
