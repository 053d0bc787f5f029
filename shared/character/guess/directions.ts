// Which files are one move seen from several directions: `walk_up`, `WalkLeft`, `walk_ne`.
import type { Point } from '../../basics/geometry';
import { groupBy } from '../../basics/group-by';
import { foldName, stemOf } from '../../basics/paths';
import { DIRECTIONS, type Direction, type Look, type View } from '../model';
import { meaningOf } from './names';
import { POINTING } from '../rules/facing';

/** One thing that a character does, with its files. */
export interface Turnaround {
  /** The files' name, without the direction. */
  readonly name: string;
  readonly look: Look;
}

/** The second of each may mean something else, and counts only beside another direction of the same move. */
const WORDS: [Point, plain: RegExp, doubtful: RegExp][] = [
  [POINTING.left, /^(left|west|왼쪽|左)$/, /^[lw좌]$/],
  [POINTING.right, /^(right|east|오른쪽|右)$/, /^[re우]$/],
  [POINTING.up, /^(up|north|위|上)$/, /^([un상뒤后背]|back)$/],
  [POINTING.down, /^(down|south|아래|下)$/, /^([ds하앞前]|front)$/],
  [{ x: 0, y: 0 }, /^side$/, /^[옆侧]$/],
];

const SIDES = 'left|right|west|east';
const ENDS = 'up|down|north|south';
/** Words, numbers and what stands between them. Korean and Chinese have no spaces, so directions are cut out. */
const ASIAN = '왼쪽|오른쪽|위(?:쪽|로)?|아래(?:쪽|로)?|向?[上下左右前后]';
const PIECE = new RegExp(
  String.raw`${ASIAN}|(?:(?!${ASIAN})\p{Lo})+|\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\d+|[^]`,
  'gu',
);
const RUN_TOGETHER = new RegExp(`^(.*?)(${ENDS})?(${SIDES})?$`, 'i');

/** `walkup`, `northeast` and `ne` are each two words. */
function piecesOf(stem: string): string[] {
  return (stem.normalize().match(PIECE) ?? []).flatMap((piece) => {
    if (/^([ns][ew]|[ud][lr]|[상하][좌우]|[좌우][상하])$/i.test(piece)) return [...piece];
    const [, rest = '', end, side] = RUN_TOGETHER.exec(piece) ?? [];
    return rest === '' || meaningOf(rest) ? [rest, end ?? '', side ?? ''].filter(Boolean) : piece;
  });
}

interface Reading {
  readonly file: string;
  readonly name: string;
  readonly direction?: Direction | 'any';
  readonly isPlain: boolean;
}

function read(file: string): Reading {
  let [x, y, name, isPlain, isDirected] = [0, 0, '', true, false];
  for (const piece of piecesOf(stemOf(file))) {
    const word = piece.toLowerCase().replace(/^向|(?<=위|아래)[쪽로]$/, '');
    const [pointing, plain] = WORDS.find(([, ...patterns]) => patterns.some((each) => each.test(word))) ?? [];
    if (!pointing || !plain) name += piece;
    else {
      [x, y, isDirected] = [pointing.x || x, pointing.y || y, true];
      isPlain &&= plain.test(word);
      name = name.replace(/[_\-. ]+$/, '');
    }
  }
  const direction = DIRECTIONS.find((each) => POINTING[each].x === x && POINTING[each].y === y) ?? 'any';
  name = name.replace(/^[_\-. ]+/, '');
  return isDirected ? { file, name, direction, isPlain } : { file, name: stemOf(file), isPlain };
}

const isVertical = ({ direction = 'any' }: Reading): boolean =>
  direction !== 'any' && POINTING[direction].y !== 0;

const hasCompany = (group: readonly Reading[]): boolean =>
  new Set(group.flatMap(({ direction }) => direction ?? [])).size > 1;

const readAll = (files: readonly string[]): Reading[][] => [
  ...groupBy(files.map(read), ({ name }) => foldName(name)).values(),
];

/** A walk or run that goes up or down makes it top-down. `stand_up` and `jump_down` do not. */
export function viewOf(files: readonly string[]): View {
  const isOnFloor = (group: readonly Reading[]) => {
    const name = group[0]?.name ?? '';
    const meaning = name === '' ? 'idle' : meaningOf(name);
    if (meaning !== 'idle' && meaning !== 'walk' && meaning !== 'run') return false;
    return group.some(
      (each) => isVertical(each) && (hasCompany(group) || (each.isPlain && meaning !== 'idle')),
    );
  };
  return readAll(files).some(isOnFloor) ? 'top' : 'side';
}

/** Every file is in exactly one. From the side, only left and right are directions. */
export function turnaroundsOf(files: readonly string[], view: View): Turnaround[] {
  return readAll(files).flatMap((group) => {
    const counts = (each: Reading) =>
      isVertical(each)
        ? view === 'top' && (hasCompany(group) || (each.isPlain && meaningOf(each.name) !== undefined))
        : each.isPlain || hasCompany(group);
    const look: Partial<Record<keyof Look, string>> = {};
    const apart: Turnaround[] = [];
    for (const each of group) {
      const { file, direction = 'any' } = each;
      if (counts(each) && look[direction] === undefined) look[direction] = file;
      // Beside `D` for down, `S` is the side and not the south.
      else if (counts(each) && direction === 'down' && !each.isPlain && !look.any) look.any = file;
      else apart.push({ name: stemOf(file), look: { any: file } });
    }
    // Files that are named for their directions alone are a walk.
    const name = group[0]?.name === '' ? 'walk' : (group[0]?.name ?? '');
    return Object.keys(look).length > 0 ? [{ name, look }, ...apart] : apart;
  });
}
