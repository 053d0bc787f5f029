// From text as a spreadsheet saves or copies it to rows whose cells are known by column.
// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- so that every project that gets here has the types
/// <reference path="./papaparse.d.ts" />
import Papa from 'papaparse';
import { NUMBER_FIELDS, type NumberField } from '../../animation/fields';
import type { Frame } from '../../animation/model';
import { readNumber, toFloat } from '../../animation/values';
import { Fault } from '../../basics/fault';
import type { MessageKey } from '../../locales/message';
import { FRAME_COLUMNS, HEADINGS, type Column } from './columns';
import { headingOf, readHeader, type Heading } from './headings';

export interface Row {
  /** As the spreadsheet numbers it. */
  readonly number: number;
  /** Trimmed. A column that the table lacks is absent. */
  readonly cells: Partial<Record<Column, string>>;
  /** A table with no header is in seconds. */
  readonly timeHeading?: Heading;
}

/** Only what the table has columns for. A `pivot` that is present but undefined is an emptied one. */
export type FramePatch = Partial<Pick<Frame, NumberField | 'pivot'>>;

const DELIMITERS = ['\t', ';', ',', '|'];
/** How far down a header may lie, under titles and notes. */
const HEADER_SEARCH_ROWS = 100;
/** Few keyframes last this many seconds, and few last fewer milliseconds. */
const LIKELY_MILLISECONDS = 5;
const DECIMAL_COMMA = /\d,\d/;
const DOTTED_THOUSANDS = /^[+-]?[1-9]\d{0,2}\.\d{3}$/;

export const cellFault = (key: MessageKey, { number, cells }: Row, column: Column): Fault =>
  Fault.of('table.cell', {
    row: number,
    column: HEADINGS[column],
    cause: { key, params: { text: cells[column] ?? '' } },
  });

export function splitRecords(text: string, delimiter: string, preview = 0) {
  const { data, errors } = Papa.parse(text.replace(/\r\n?/g, '\n'), {
    delimiter,
    newline: '\n',
    preview,
  });
  return { records: data.map((record) => record.map((cell) => cell.trim())), error: errors[0] };
}

function isHeader(record: readonly string[]): boolean {
  const columns = record.map((cell) => headingOf(cell)?.column);
  const known = columns.filter(Boolean).length;
  const hasNumbers = record.some((cell) => cell !== '' && readNumber(cell).certain);
  return known >= 2 && !hasNumbers && NUMBER_FIELDS.some((field) => columns.includes(field));
}

/** The rows under the header, or nothing when there is no header. The delimiter is the one that shows it. */
export function readTable(text: string): { rows: Row[]; ignored: string[] } | undefined {
  for (const delimiter of DELIMITERS) {
    const start = splitRecords(text, delimiter, HEADER_SEARCH_ROWS).records.findIndex(isHeader);
    if (start < 0) continue;
    const { records, error } = splitRecords(text, delimiter);
    if (error) throw Fault.of('table.badQuotes', { row: (error.row ?? 0) + 1 });
    const header = records[start] ?? [];
    const headings = readHeader(header.slice(0, header.findLastIndex(Boolean) + 1));
    const timeHeading = headings.find((heading) => heading?.column === 'time');
    // Tables that were pasted one under another repeat the header.
    const isBody = (record: string[], index: number) => index > start && record.join() !== header.join();
    const body = records.map((record, index) => (isBody(record, index) ? record : []));
    const rows = rowsOf(
      body,
      headings.map((heading) => heading?.column),
    );
    const nameOf = (at: number) => header[at] || (body.some((record) => record[at]) ? columnLetters(at) : []);
    return {
      rows: rows.map((row) => ({ ...row, timeHeading })),
      ignored: headings.flatMap((heading, at) => (heading ? [] : nameOf(at))),
    };
  }
  return undefined;
}

/** As a spreadsheet calls a column: A to Z, then AA. */
const columnLetters = (index: number): string =>
  (index < 26 ? '' : columnLetters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

/** Passes over empty rows. */
export function rowsOf(records: readonly string[][], columns: readonly (Column | undefined)[]): Row[] {
  const rows = records.flatMap((record, index): Row[] => {
    if (record.slice(columns.length).some(Boolean)) throw Fault.of('table.tooManyCells', { row: index + 1 });
    const cells = columns.flatMap((column, at) => (column ? [[column, record[at] ?? ''] as const] : []));
    return cells.some(([, cell]) => cell) ? [{ number: index + 1, cells: Object.fromEntries(cells) }] : [];
  });
  refuseDottedThousands(rows);
  return rows;
}

/** Where the decimal mark is a comma, 1.024 may well be a thousand and twenty-four. */
function refuseDottedThousands(rows: readonly Row[]): void {
  const matching = (pattern: RegExp, row: Row) =>
    FRAME_COLUMNS.find((column) => pattern.test(row.cells[column] ?? ''));
  if (!rows.some((row) => matching(DECIMAL_COMMA, row))) return;
  for (const row of rows) {
    const column = matching(DOTTED_THOUSANDS, row);
    if (column) throw cellFault('table.notNumber', row, column);
  }
}

export function patchOf(row: Row): FramePatch {
  const { cells } = row;
  const number = (column: Column): number => {
    if (!cells[column]) throw cellFault('table.empty', row, column);
    const { value, certain } = readNumber(cells[column]);
    if (!certain) throw cellFault('table.notNumber', row, column);
    return value;
  };
  const fields = NUMBER_FIELDS.filter((field) => field in cells);
  const patch: FramePatch = Object.fromEntries(
    fields.map((field) => [field, field === 'time' ? secondsOf(number(field), row) : number(field)]),
  );
  if (!('pivotX' in cells || 'pivotY' in cells)) return patch;
  return {
    ...patch,
    pivot: cells.pivotX || cells.pivotY ? { x: number('pivotX'), y: number('pivotY') } : undefined,
  };
}

function secondsOf(time: number, row: Row): number {
  const { timeHeading } = row;
  if (timeHeading?.unit === 'milliseconds') return toFloat(time / 1000);
  if (timeHeading && !timeHeading.unit && time >= LIKELY_MILLISECONDS) {
    throw Fault.of('table.whichUnit', {
      row: row.number,
      column: timeHeading.text,
      text: row.cells.time ?? '',
    });
  }
  return time;
}
