// Changes to a character. Each keeps it fit to be written and read again, and gives the very same one if nothing changes.
import { Fault } from '../basics/fault';
import { LIMITS } from '../basics/limits';
import { patched } from '../basics/patched';
import { foldName, uniqueName } from '../basics/paths';
import type { Button } from '../engine/input-manager';
import { KEYS, SPARE_KEYS } from './guess/guess-moves';
import {
  boundKeys,
  chainTo,
  filesIn,
  JUMP,
  moveNamed,
  type Character,
  type Control,
  type ControlName,
  type Look,
  type Move,
  type Role,
  type View,
} from './model';

export const setControl = (character: Character, name: ControlName, changes: Partial<Control>): Character =>
  patched(character, {
    controls: patched(character.controls, { [name]: patched(character.controls[name], changes) }),
  });

/** A control with no key gets those of its usual ones that are free. */
function withUsualKeys(character: Character, name: ControlName): Character {
  const bound = boundKeys(character);
  const keys = KEYS[name].filter((key) => !bound.includes(key));
  return character.controls[name].keys.length > 0 ? character : setControl(character, name, { keys });
}

/** The first digit key that is free, if any is. */
export const spareKeys = (character: Character): Button[] =>
  SPARE_KEYS.filter((key) => !boundKeys(character).includes(key)).slice(0, 1);

/** A role with no file is removed. A new run or jump comes with keys. */
export function setRole(character: Character, role: Role, look: Look): Character {
  const { [role]: before, ...others } = character.roles;
  if (filesIn(look).length === 0) return before ? { ...character, roles: others } : character;
  const changed = { ...character, roles: { ...others, [role]: look } };
  return !before && (role === 'run' || role === 'jump') ? withUsualKeys(changed, role) : changed;
}

export function withFile(look: Look, direction: keyof Look, file: string | undefined): Look {
  if (file !== undefined) return { ...look, [direction]: file };
  return Object.fromEntries(Object.entries(look).filter(([each]) => each !== direction));
}

const takenNames = ({ view, moves }: Character): string[] => [
  ...(view === 'side' ? [JUMP] : []),
  ...moves.map(({ name }) => name),
];

export const freeName = (character: Character, name: string): string =>
  uniqueName(name.trim() || 'move', takenNames(character));

/** The new name of the move `from`. Throws a `Fault` that says what is wrong with it. */
export function parseMoveName(character: Character, from: string, text: string): string {
  // What names a move may end in `.xml`, which is then left out.
  const name = text.replace(/(\s*\.xml)*\s*$/i, '').trim();
  if (name === '') throw Fault.of('entry.empty');
  const isTaken = takenNames(character).some((each) => each !== from && foldName(each) === foldName(name));
  if (isTaken) throw Fault.of('moves.nameTaken', { name });
  return name;
}

export function setMove(character: Character, name: string, changes: Partial<Move>): Character {
  const moves = character.moves.map((move) => (move.name === name ? patched(move, changes) : move));
  return moves.every((move, index) => move === character.moves[index]) ? character : { ...character, moves };
}

/** What a `follows` or a cancel must say after a rename, so that it means the same move. */
export function afterRename({ moves }: Character, from: string, to: string, reference: string): string {
  const meant = moveNamed(moves, reference)?.name;
  if (meant === from) return to;
  return meant !== undefined && foldName(reference.trim()) === foldName(to) ? meant : reference;
}

export function renameMove(character: Character, from: string, to: string): Character {
  if (from === to) return character;
  const moves = character.moves.map((move) =>
    patched(move, {
      name: move.name === from ? to : move.name,
      follows: move.follows && afterRename(character, from, to, move.follows),
    }),
  );
  return { ...character, moves };
}

/** A floor needs keys for up and down. From the side, the name `jump` is the jump's own. */
export function setView(character: Character, view: View): Character {
  if (view === character.view) return character;
  const turned = { ...character, view };
  if (view === 'top') return withUsualKeys(withUsualKeys(turned, 'up'), 'down');
  const namesake = character.moves.find(({ name }) => foldName(name) === JUMP)?.name;
  return namesake === undefined ? turned : renameMove(turned, namesake, freeName(turned, namesake));
}

export const hasRoomForMove = ({ moves }: Character): boolean => moves.length < LIMITS.moves;

export const addMove = (character: Character, move: Move): Character =>
  hasRoomForMove(character)
    ? { ...character, moves: [...character.moves, { ...move, name: freeName(character, move.name) }] }
    : character;

/** The move that it follows, unless that is missing or the combo goes round. */
function leaderOf(moves: readonly Move[], move: Move): Move | undefined {
  const chain = chainTo(moves, move);
  return moveNamed(moves, chain.at(-1)?.follows ?? '') === move ? undefined : chain[1];
}

/** Its followers take its place in the combo, and keep the keys that they had from it. */
export function removeMove(character: Character, name: string): Character {
  const { moves } = character;
  const gone = moves.find((move) => move.name === name);
  if (!gone) return character;
  const follows = leaderOf(moves, gone)?.name;
  const movedUp = (move: Move): Move =>
    moveNamed(moves, move.follows ?? '') === gone
      ? { ...move, follows, keys: move.keys.length > 0 ? move.keys : gone.keys }
      : move;
  return { ...character, moves: moves.filter((move) => move !== gone).map(movedUp) };
}

/** A move that joins a combo takes the combo's key, and one that leaves it with none gets a spare one. */
export function setLeader(character: Character, name: string, follows: string | undefined): Character {
  const { keys = [], follows: before } = character.moves.find((move) => move.name === name) ?? {};
  if (follows !== undefined) return setMove(character, name, { follows, ...(!before && { keys: [] }) });
  return setMove(character, name, { follows, ...(keys.length === 0 && { keys: spareKeys(character) }) });
}

export interface OutlinedMove {
  readonly move: Move;
  readonly depth: number;
  /** The moves with the same leader that are just before and after it. */
  readonly earlier?: string;
  readonly later?: string;
}

/** Every move once, with its followers under it. */
export function outlineOf(moves: readonly Move[]): OutlinedMove[] {
  const leaders = new Map(moves.map((move) => [move, leaderOf(moves, move)]));
  const under = (leader: Move | undefined, depth: number): OutlinedMove[] =>
    moves
      .filter((move) => leaders.get(move) === leader)
      .flatMap((move, index, peers) => [
        { move, depth, earlier: peers[index - 1]?.name, later: peers[index + 1]?.name },
        ...under(move, depth + 1),
      ]);
  return under(undefined, 0);
}

/** Their followers go with them. */
export function swapMoves(character: Character, one: string, other: string): Character {
  const [a, b] = [one, other].map((name) => character.moves.find((move) => move.name === name));
  if (!a || !b) return character;
  const swapped = character.moves.map((move) => (move === a ? b : move === b ? a : move));
  return { ...character, moves: outlineOf(swapped).map(({ move }) => move) };
}
