// Keyframes from the tab-separated rows that spreadsheets copy.
import type { Frame } from '../../animation/model';
import { Fault } from '../../fault';
import { refuseTooManyFrames } from '../budget';
import { newFrame } from './apply';
import { FILE_COLUMNS, FRAME_COLUMNS } from './columns';
import { patchOf, readTable, rowsOf, splitRecords, type Row } from './rows';

/** A rectangle; with its time; with its pivot. */
const FRAME_WIDTHS = [4, 5, 7];

/** Throws a `Fault` that names the cell, or says that the text is not keyframes. */
export function rowsToFrames(text: string): Frame[] {
  const rows = readTable(text)?.rows ?? rowsWithoutHeader(text);
  refuseTooManyFrames(rows.length);
  return rows.map((row) => newFrame(patchOf(row)));
}

/** The columns are then those that we write, with or without the four that a CSV starts with. */
function rowsWithoutHeader(text: string): Row[] {
  const { records } = splitRecords(text, '\t');
  const width = records.reduce((most, record) => Math.max(most, record.findLastIndex(Boolean) + 1), 0);
  const leading = width > FRAME_COLUMNS.length ? FILE_COLUMNS : [];
  if (!FRAME_WIDTHS.includes(width - leading.length)) throw Fault.of('table.notFrames');
  return rowsOf(records, [...leading, ...FRAME_COLUMNS].slice(0, width));
}
