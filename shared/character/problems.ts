// What keeps a part of a character from playing. The rest plays all the same.
import type { Button } from '../engine/input-manager';
import { foldName } from '../basics/paths';
import type { MessageParams } from '../locales/message';
import type { Clips } from './clips';
import {
  chainTo,
  controlsIn,
  filesIn,
  isJump,
  keysOfMove,
  moveNamed,
  ROLES,
  type Character,
  type ControlName,
  type Keys,
  type Move,
  type Role,
} from './model';

export type Part =
  | { readonly kind: 'Control'; readonly name: ControlName }
  | { readonly kind: 'Role'; readonly name: Role }
  | { readonly kind: 'Move'; readonly name: string };

export interface CharacterProblem {
  readonly code: 'missing-move-animation' | 'combo-loop' | 'unreachable-move' | 'key-bound-twice';
  readonly part: Part;
  readonly params: MessageParams;
  /** The key that it is about, and the other part that has it. */
  readonly clash?: { readonly key: Button; readonly other: Part };
}

const partOf = ({ name }: Move): Part => ({ kind: 'Move', name });

function missingAnimations({ roles, moves }: Character, files: readonly string[]): CharacterProblem[] {
  const present = new Set(files.map(foldName));
  const users: [Part, string[]][] = [
    ...ROLES.map((name): [Part, string[]] => [{ kind: 'Role', name }, filesIn(roles[name])]),
    ...moves.map((move): [Part, string[]] => [
      partOf(move),
      [...filesIn(move.look), ...filesIn(move.leadsInto)],
    ]),
  ];
  return users.flatMap(([part, named]) =>
    [...new Set(named)]
      .filter((file) => !present.has(foldName(file)))
      .map((file) => ({ code: 'missing-move-animation', part, params: { name: part.name, file } })),
  );
}

interface Binding extends Keys, Pick<Move, 'where'> {
  readonly part: Part;
  readonly follows?: Move | string;
}

/** In the order in which they get a press. */
function bindingsOf({ view, controls, moves }: Character): Binding[] {
  const ofMoves = moves.map((move) => ({
    ...move,
    part: partOf(move),
    keys: keysOfMove(moves, move),
    follows: move.follows && (moveNamed(moves, move.follows) ?? move.follows),
  }));
  const ofControls = controlsIn(view).map((name): Binding => ({
    ...controls[name],
    part: { kind: 'Control', name },
    where: name === 'jump' ? 'ground' : 'both',
  }));
  return [...ofMoves, ...ofControls];
}

/** The steps of a combo share a key by design, and so do a move on the ground and one in the air. */
const compete = (a: Binding, b: Binding): boolean =>
  a.follows === b.follows &&
  (a.trigger === 'released') === (b.trigger === 'released') &&
  (a.where === b.where || a.where === 'both' || b.where === 'both');

const isHiddenBy = (own: Binding, earlier: readonly Binding[]): boolean =>
  own.keys.every((key) =>
    earlier.some(
      (other) =>
        compete(own, other) &&
        other.trigger === own.trigger &&
        ['both', own.where].includes(other.where) &&
        other.keys.includes(key),
    ),
  );

function keysBoundTwice(bindings: readonly Binding[]): CharacterProblem[] {
  return bindings.flatMap((own, index) => {
    const rivals = bindings.slice(0, index).filter((other) => compete(own, other));
    return own.keys.flatMap((key): CharacterProblem[] => {
      const other = rivals.find(({ keys }) => keys.includes(key))?.part;
      const params = { key, name: own.part.name, other: other?.name ?? '' };
      return other ? [{ code: 'key-bound-twice', part: own.part, params, clash: { key, other } }] : [];
    });
  });
}

type Cause = 'followsNothing' | 'noKey' | 'noAnimation' | 'neverInAir' | 'hidden';

function stuckMoves(character: Character, clips: Clips, bindings: readonly Binding[]): CharacterProblem[] {
  const { view, controls, moves } = character;
  const keyframes = [...clips.values()].flatMap((clip) => clip.keyframes);
  const intos = new Set(keyframes.flatMap(({ cancels = [] }) => cancels.map(({ into }) => into)));
  const cancelled = new Set([...intos].map((into) => moveNamed(moves, into)));
  const leavesGround =
    view === 'side' &&
    (controls.jump.keys.length > 0 ||
      moves.some(({ movement }) => isJump(movement)) ||
      keyframes.some(({ moveY = 0 }) => moveY < 0));

  const causeOf = (move: Move): Cause | undefined => {
    const index = moves.indexOf(move);
    const own = bindings[index];
    if (typeof own?.follows === 'string' && !cancelled.has(move)) return 'followsNothing';
    if (!own?.keys.length) return 'noKey';
    if (filesIn(move.look).length === 0 && !move.movement) return 'noAnimation';
    if (move.where === 'air' && !leavesGround) return 'neverInAir';
    return !cancelled.has(move) && isHiddenBy(own, bindings.slice(0, index)) ? 'hidden' : undefined;
  };
  const causes = new Map(moves.map((move) => [move, causeOf(move)]));
  return moves.flatMap((move): CharacterProblem[] => {
    const [part, chain] = [partOf(move), chainTo(moves, move)];
    const { name, follows: other = '' } = move;
    const afterLast = moveNamed(moves, chain.at(-1)?.follows ?? '');
    if (afterLast === move) return [{ code: 'combo-loop', part, params: { name } }];
    const entry = chain.findIndex((link) => cancelled.has(link));
    const needed = entry < 0 ? chain : chain.slice(0, entry + 1);
    const isCutOff = (entry < 0 && afterLast !== undefined) || needed.some((link) => causes.get(link));
    const cause = causes.get(move) ?? (isCutOff ? 'followsStuck' : undefined);
    return cause
      ? [
          {
            code: 'unreachable-move',
            part,
            params: { name, cause: { key: `character.stuck.${cause}`, params: { other } } },
          },
        ]
      : [];
  });
}

/** `files` are the names of all the folder's animations, also those that cannot be read. */
export function findCharacterProblems(
  character: Character,
  clips: Clips,
  files: readonly string[],
): CharacterProblem[] {
  const bindings = bindingsOf(character);
  return [
    ...missingAnimations(character, files),
    ...stuckMoves(character, clips, bindings),
    ...keysBoundTwice(bindings),
  ];
}
