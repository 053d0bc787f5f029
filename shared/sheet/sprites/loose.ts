import { rectOf, type Rect } from '../../basics/geometry';
import type { InkedSheet } from '../ink';
import { layoutOf } from '../page/layout';

/** The sprites of a sheet with no grid, as rows in reading order. */
export const findSprites = (sheet: InkedSheet): Rect[][] =>
  layoutOf(sheet).rows.map((row) => row.map(rectOf));
