import type { Rect } from '../../basics/geometry';
import type { InkedSheet } from '../ink';
import { readPage } from '../page/read';

/** The sprites of a sheet with no grid, as rows in reading order. */
export const findSprites = (sheet: InkedSheet): readonly (readonly Rect[])[] => readPage(sheet).reading.rows;
