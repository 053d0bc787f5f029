// A folder of animations as one table, a row a keyframe.
import Papa from 'papaparse';
import { NUMBER_FIELDS } from '../../animation/fields';
import type { Animation } from '../../animation/model';
import { Fault } from '../../basics/fault';
import { isXmlName, safeStem } from '../../basics/paths';
import type { Warn } from '../source';
import type { FileRows } from './apply';
import { FILE_COLUMNS, frameCells, frameColumnsFor, guardText, HEADINGS, unguardText } from './columns';
import { flagOf } from './flags';
import { cellFault, patchOf, readTable, type Row } from './rows';

/** Without it, Excel reads the file in the system's old code page. */
const BYTE_ORDER_MARK = '\ufeff';

export function writeCsv(files: readonly { file: string; animation: Animation }[]): string {
  const columns = frameColumnsFor(files.flatMap(({ animation }) => animation.keyframes));
  const rows = files.flatMap(({ file, animation: { name, loop, texturePath, keyframes } }) => {
    const start = [guardText(file), guardText(name), String(loop), guardText(texturePath)];
    // An animation with no keyframes still has a row, with no numbers.
    if (keyframes.length === 0) return [[...start, ...columns.map(() => '')]];
    return keyframes.map((keyframe) => [...start, ...frameCells(keyframe, columns)]);
  });
  const header = [...FILE_COLUMNS, ...columns].map((column) => HEADINGS[column]);
  // A spreadsheet set to split at semicolons would otherwise find a formula in `a;=b`.
  const quotes = (cell: string) => /[;\t]/.test(cell);
  return `${BYTE_ORDER_MARK}${Papa.unparse([header, ...rows], { quotes })}\r\n`;
}

export function readCsv(text: string, warn: Warn): FileRows[] {
  const table = readTable(text);
  if (!table) throw Fault.of('table.noHeader');
  for (const column of table.ignored) warn({ key: 'table.ignoredColumn', params: { column } });

  const byFile = new Map<string, Row[]>();
  let above: string | undefined;
  for (const row of table.rows) {
    const file = fileOf(row, above, byFile.get(above ?? '')?.[0]);
    if (!byFile.get(file)?.push(row)) byFile.set(file, [row]);
    above = file;
  }
  refuseFootnotes(byFile);
  return [...byFile].map(([file, rows]) => fileRowsOf(file, rows));
}

/** Among files named in full, a nameless row that starts with "Total" is a sum and no new animation. */
function refuseFootnotes(byFile: ReadonlyMap<string, Row[]>): void {
  if (![...byFile.keys()].some(isXmlName)) return;
  for (const [file, [row]] of byFile) {
    if (row && !isXmlName(file) && !row.cells.name) throw cellFault('table.notFile', row, 'file');
  }
}

/** With no file column the name serves. An empty cell is that above, as merged cells are saved. */
function fileOf(row: Row, above: string | undefined, firstAbove: Row | undefined): string {
  const { file, name } = row.cells;
  if (file) return unguardText(file);
  if (file === undefined && name === undefined)
    throw Fault.of('table.missingColumn', { column: HEADINGS.file });
  if (above !== undefined && (!name || name === firstAbove?.cells.name)) return above;
  if (name) return safeStem(unguardText(name));
  throw cellFault('table.empty', row, file === undefined ? 'name' : 'file');
}

function fileRowsOf(file: string, rows: readonly Row[]): FileRows {
  const text = (column: 'name' | 'sheet') => agreed(rows, column, unguardText);
  const loop = agreed(rows, 'loop', (cell, row) => {
    const value = flagOf(cell);
    if (value === undefined) throw cellFault('table.notFlag', row, 'loop');
    return value;
  });
  const [first] = rows;
  const hasNoKeyframes = rows.length === 1 && NUMBER_FIELDS.every((field) => first?.cells[field] === '');
  return {
    file,
    firstRow: first?.number ?? 0,
    properties: { name: text('name'), loop, texturePath: text('sheet') },
    frames: hasNoKeyframes ? [] : rows.map(patchOf),
  };
}

/** The one value that an animation's rows give in a column. Empty cells have no say. */
function agreed<Value extends string | boolean>(
  rows: readonly Row[],
  column: 'name' | 'loop' | 'sheet',
  read: (cell: string, row: Row) => Value,
): Value | undefined {
  let value: Value | undefined;
  for (const row of rows) {
    const cell = row.cells[column];
    if (!cell) continue;
    const next = read(cell, row);
    value ??= next;
    // An accent may be typed as one character or as two.
    if (String(next).normalize() !== String(value).normalize())
      throw cellFault('table.disagrees', row, column);
  }
  return value;
}
