// The animations that a character does not play, each with the place that the guess would give it.
import { foldName } from '../basics/paths';
import { clipOf, effectPathsIn, type Clips } from './clips';
import { turnaroundsOf } from './guess/directions';
import { addMove, freeName, hasRoomForMove, setMove, setRole, setView, spareKeys } from './edits';
import { guessCharacter } from './guess/guess';
import {
  chainTo,
  filesIn,
  filesOf,
  PLAIN_MOVE,
  rolesIn,
  withLooks,
  type Character,
  type Look,
  type Move,
  type Role,
} from './model';
import { findCharacterProblems } from './problems';

export interface Unused {
  readonly files: readonly string[];
  /** Where it would go, unless it becomes a move with a key of its own. */
  readonly role?: Role;
  readonly follows?: string;
  readonly addTo: (character: Character) => Character;
}

const shareFile = (a: Look | undefined, b: Look): boolean =>
  filesIn(a).some((file) => filesIn(b).some((other) => foldName(other) === foldName(file)));

/** The move of a list that plays the same animation. */
const twinIn = (moves: readonly Move[], { look }: Move): Move | undefined =>
  moves.find((move) => shareFile(move.look, look));

/** Whatever plays some directions of `whole` gets the others. */
const withDirections = (character: Character, whole: Look): Character =>
  withLooks(character, (look) => (shareFile(look, whole) ? { ...whole, ...look } : look));

const leaderFor = ({ moves }: Character, guess: Character, move: Move): string | undefined =>
  chainTo(guess.moves, move)
    .slice(1)
    .flatMap((link) => twinIn(moves, link) ?? [])[0]?.name;

/** Its last move loses each key that something else has, and gets a spare one if none is left. */
function withoutClash(character: Character, clips: Clips): Character {
  const { name, keys, follows } = character.moves.at(-1) ?? PLAIN_MOVE;
  const clashing = findCharacterProblems(character, clips, []).flatMap(({ part, clash }) =>
    clash && [part, clash.other].some((each) => each.kind === 'Move' && each.name === name) ? clash.key : [],
  );
  if (follows !== undefined && clashing.length === 0) return character;
  const free = keys.filter((key) => !clashing.includes(key));
  return setMove(character, name, { keys: free.length > 0 ? free : spareKeys(character) });
}

function withGuessedMove(character: Character, guess: Character, move: Move, clips: Clips): Character {
  if (!hasRoomForMove(character)) return character;
  const [name, follows] = [freeName(character, move.name), leaderFor(character, guess, move)];
  // One that belongs before a step of a combo takes that step's place and keys.
  const next = character.moves.find((each) => {
    const twin = twinIn(guess.moves, each);
    return twin && each.follows === follows && chainTo(guess.moves, twin).includes(move);
  });
  const makesWay = (each: Move): Move => {
    if (each === next) return { ...each, follows: name, keys: [] };
    const twin = twinIn(guess.moves, each);
    const sharesKey = twin && chainTo(guess.moves, twin).at(-1)?.keys === move.keys;
    return move.where === 'air' && sharesKey && each.where === 'both' ? { ...each, where: twin.where } : each;
  };
  const placed = { ...move, name, follows, keys: next?.keys ?? move.keys };
  return withoutClash(addMove({ ...character, moves: character.moves.map(makesWay) }, placed), clips);
}

export function findUnused(character: Character, clips: Clips): Unused[] {
  const seen = new Set([...filesOf(character), ...effectPathsIn(clips.values())].map(foldName));
  const isNew = (file: string) => !seen.has(foldName(file)) && clipOf(clips, file) !== undefined;
  if (![...clips.keys()].some(isNew)) return [];
  const guess = guessCharacter(clips);
  const found: Unused[] = [];
  const offer = (look: Look | undefined, place: Omit<Unused, 'files'>) => {
    const files = filesIn(look).filter(isNew);
    if (!look || files.length === 0) return;
    for (const file of files) seen.add(foldName(file));
    const isDirection = filesOf(character).some((file) => shareFile({ any: file }, look));
    const addDirections = (now: Character) =>
      setView(withDirections(now, look), guess.view === 'top' ? 'top' : now.view);
    found.push(isDirection ? { files, addTo: addDirections } : { files, ...place });
  };

  for (const role of rolesIn(character.view))
    offer(guess.roles[role], { role, addTo: (now) => setRole(now, role, guess.roles[role] ?? {}) });
  for (const move of guess.moves) {
    const { look, leadsInto } = move;
    const twin = twinIn(character.moves, move);
    offer(look, {
      follows: leaderFor(character, guess, move),
      addTo: (now) => withGuessedMove(now, guess, move, clips),
    });
    if (twin && !twin.leadsInto)
      offer(leadsInto, { follows: twin.name, addTo: (now) => setMove(now, twin.name, { leadsInto }) });
  }
  for (const { name, look } of turnaroundsOf([...clips.keys()], character.view)) {
    const move = { ...PLAIN_MOVE, name, look, interruptible: true };
    offer(look, { addTo: (now) => addMove(now, { ...move, keys: spareKeys(now) }) });
  }
  return found;
}
