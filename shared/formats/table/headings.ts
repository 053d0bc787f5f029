// What the headings of a table mean, as people type them.
import { Fault } from '../../basics/fault';
import { HEADINGS, type Column } from './columns';

export interface Heading {
  readonly text: string;
  readonly column: Column;
  /** Of a time. Undefined where the heading leaves it open, as `Duration` does. */
  readonly unit?: 'seconds' | 'milliseconds';
  /** Not one of Keyreel's own, and so passed over where the table has that too. */
  readonly isSynonym?: boolean;
}

const fold = (heading: string): string =>
  heading
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_/,.()[\]-]/g, '');

const COLUMN_BY_NAME = new Map<string, Column>([
  ...(Object.keys(HEADINGS) as Column[]).flatMap((column) =>
    [column, HEADINGS[column]].map((heading) => [fold(heading), column] as const),
  ),
  ['texturepath', 'sheet'],
]);

const COLUMN_BY_LETTER = new Map<string, Column>([
  ['w', 'width'],
  ['h', 'height'],
]);

const TIME_WORD =
  '(?:frame)?(?:time|duration|delay)|zeit|dauer|durée|duración|시간|지속시간|时间|时长|持续时间';
const SECONDS = 's|secs?|seconds?|초|秒';
const MILLISECONDS = 'ms|msecs?|millis|milliseconds?|밀리초|毫秒';
const TIME_HEADING = new RegExp(`^(?=.)(?:${TIME_WORD})?(?:in)?(?:(${SECONDS})|(${MILLISECONDS}))?$`);

const IN_PIXELS = /[([]\s*(px|pixels?)\s*[)\]]/i;
/** Its `s` does not mean seconds. */
const PLURAL = /(duration|delay)s(?![a-z])/i;

export function headingOf(text: string): Heading | undefined {
  const name = fold(text.replace(IN_PIXELS, '').replace(PLURAL, '$1'));
  const own = COLUMN_BY_NAME.get(name === 'times' ? 'time' : name);
  if (own) return { text, column: own, unit: 'seconds' };
  const lettered = COLUMN_BY_LETTER.get(name);
  if (lettered) return { text, column: lettered, isSynonym: true };
  const time = name !== 'in' && TIME_HEADING.exec(name);
  if (!time) return undefined;
  return {
    text,
    column: 'time',
    unit: time[1] ? 'seconds' : time[2] ? 'milliseconds' : undefined,
    isSynonym: true,
  };
}

/** One for each cell of the header; undefined for a column that is passed over. */
export function readHeader(header: readonly string[]): (Heading | undefined)[] {
  const found = header.map(headingOf);
  const isOutranked = ({ column, isSynonym }: Heading) =>
    isSynonym && found.some((other) => other?.column === column && !other.isSynonym);
  const headings = found.map((heading) => (heading && isOutranked(heading) ? undefined : heading));
  const columns = headings.map((heading) => heading?.column);
  const repeated = columns.find((column, index) => column && columns.indexOf(column) < index);
  if (repeated) throw Fault.of('table.repeatedColumn', { column: HEADINGS[repeated] });
  return headings;
}
