// Keyframes from the tab-separated rows that spreadsheets copy.
import { DEFAULT_TIME, type Frame } from '../../animation/model';
import { Fault } from '../../basics/fault';
import { refuseTooManyFrames } from '../budget';
import type { Warn } from '../source';
import { newFrame } from './apply';
import { FILE_COLUMNS, FRAME_COLUMNS, HEADINGS } from './columns';
import { patchOf, readTable, rowsOf, splitRecords, type Row } from './rows';

/** A rectangle; with its time; with its pivot. */
const FRAME_WIDTHS = [4, 5, 7];

/** Throws a `Fault` that names the cell, or says that the text is not keyframes. */
export function rowsToFrames(text: string, warn: Warn): Frame[] {
  const { rows, ignored } = readTable(text) ?? { rows: rowsWithoutHeader(text), ignored: [] };
  refuseTooManyFrames(rows.length);
  const frames = rows.map((row) => newFrame(patchOf(row)));
  const cells = rows[0]?.cells;
  const passedOver = [
    ...FILE_COLUMNS.flatMap((column) => (cells && column in cells ? HEADINGS[column] : [])),
    ...ignored,
  ];
  if (passedOver.length > 0)
    warn({ key: 'table.notPasted', params: { count: passedOver.length, columns: passedOver.join(', ') } });
  if (cells && !('time' in cells)) warn({ key: 'table.noTimes', params: { time: DEFAULT_TIME } });
  return frames;
}

/** The columns are then those that we write, with or without the four that a CSV starts with. */
function rowsWithoutHeader(text: string): Row[] {
  const { records } = splitRecords(text, '\t');
  const width = records.reduce((most, record) => Math.max(most, record.findLastIndex(Boolean) + 1), 0);
  const leading = width > FRAME_COLUMNS.length ? FILE_COLUMNS : [];
  if (!FRAME_WIDTHS.includes(width - leading.length)) throw Fault.of('table.notFrames');
  return rowsOf(records, [...leading, ...FRAME_COLUMNS].slice(0, width));
}
