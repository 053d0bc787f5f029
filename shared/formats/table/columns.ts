// The columns of a keyframe table, and how values are written in them.
import { NUMBER_FIELDS } from '../../animation/fields';
import type { Frame } from '../../animation/model';
import { formatFloat } from '../../animation/values';

export const HEADINGS = {
  file: 'File',
  name: 'Name',
  loop: 'Loop',
  sheet: 'Sheet',
  x: 'OffsetX',
  y: 'OffsetY',
  width: 'SizeX',
  height: 'SizeY',
  time: 'Time',
  pivotX: 'PivotX',
  pivotY: 'PivotY',
} as const;

export type Column = keyof typeof HEADINGS;

export const FILE_COLUMNS = ['file', 'name', 'loop', 'sheet'] as const;
export const FRAME_COLUMNS = [...NUMBER_FIELDS, 'pivotX', 'pivotY'] as const;

/** The pivot's columns are there only when some frame has one. */
export const frameColumnsFor = (frames: readonly Frame[]) =>
  frames.some(({ pivot }) => pivot) ? FRAME_COLUMNS : NUMBER_FIELDS;

export function frameCells(frame: Frame, columns: ReturnType<typeof frameColumnsFor>): string[] {
  const values = { ...frame, pivotX: frame.pivot?.x, pivotY: frame.pivot?.y };
  return columns
    .map((column) => values[column])
    .map((value) => (value === undefined ? '' : formatFloat(value)));
}

/** For the clipboard: tab-separated, under a header. */
export function framesToRows(frames: readonly Frame[]): string {
  const columns = frameColumnsFor(frames);
  const rows = [
    columns.map((column) => HEADINGS[column]),
    ...frames.map((frame) => frameCells(frame, columns)),
  ];
  return rows.map((cells) => `${cells.join('\t')}\n`).join('');
}

/** What a spreadsheet would run as a formula or turn into a number, a date or a truth value, and that behind apostrophes. */
const NOT_TAKEN_AS_TEXT = /^'*(?:\s*[=+@-]|[\t\r]|(?:\d[\d.,:/e%+-]*|true|false)$)/i;

export const guardText = (text: string): string => (NOT_TAKEN_AS_TEXT.test(text) ? `'${text}` : text);

export const unguardText = (cell: string): string =>
  cell.startsWith("'") && NOT_TAKEN_AS_TEXT.test(cell) ? cell.slice(1) : cell;
