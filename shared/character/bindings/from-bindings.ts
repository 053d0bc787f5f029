// The bindings of `keyreel.json` as a character, with the same keys, speeds and triggers.
import { stemOf, uniqueName } from '../../basics/paths';
import type { Binding, Controls } from './bindings';
import { clipOf, type Clips } from '../clips';
import { gravityFor } from '../guess/guess';
import {
  filesIn,
  isJump,
  JUMP,
  lasts,
  PLAIN_CHARACTER,
  type Character,
  type Control,
  type Look,
  type Move,
} from '../model';
import { isNamedLeft } from '../guess/names';

const lookOf = (file: string | undefined): Look =>
  file === undefined ? {} : isNamedLeft(file) ? { left: file } : { any: file };

const jumps = ({ movement }: Binding): boolean => isJump(movement);

/** Of two bindings with one key the later plays, and of two moves the earlier. */
const inOrderOfMoves = (bindings: readonly Binding[]): Binding[] =>
  bindings.reduce<Binding[]>((ordered, binding) => {
    const rival = ordered.findIndex(({ keys }) => keys.some((key) => binding.keys.includes(key)));
    return ordered.toSpliced(rival < 0 ? ordered.length : rival, 0, binding);
  }, []);

const differsOnlyInKeys = (a: Binding, b: Binding): boolean =>
  a.trigger === b.trigger &&
  a.animation === b.animation &&
  a.movement?.kind === b.movement?.kind &&
  a.movement?.amount === b.movement?.amount &&
  a.interruptible === b.interruptible;

function moveOf(binding: Binding, name: string): Move {
  const { keys, trigger, animation, movement, interruptible } = binding;
  const sprint = lasts(binding) ? 'steered' : 'forward';
  return {
    name,
    keys,
    trigger,
    where: lasts(binding) || jumps(binding) ? 'ground' : 'both',
    look: lookOf(animation),
    ...(movement && {
      movement: { kind: movement.kind === 'sprint' ? sprint : movement.kind, amount: movement.amount },
    }),
    interruptible,
  };
}

/** The first bindings that walk, sprint and jump become the controls and roles. Every other becomes a move. */
export function characterOfBindings(
  { rest, facesLeft = false, bindings }: Controls,
  clips: Clips,
): Character {
  let others = [...bindings];
  const take = (isWanted: (binding: Binding) => boolean): Binding | undefined => {
    const first = others.find(isWanted);
    const alike = others.filter((each) => first && differsOnlyInKeys(first, each));
    others = others.filter((each) => !alike.includes(each));
    return first && { ...first, keys: alike.flatMap(({ keys }) => keys) };
  };
  const steers = (kind: string) => (each: Binding) =>
    each.movement?.kind === kind && lasts(each) && each.interruptible;
  const right = take(steers('right'));
  // A left walk of its own fits the role only if it is drawn facing left.
  const fitsWalk = ({ animation }: Binding) =>
    !right ||
    animation === right.animation ||
    (isNamedLeft(animation ?? '') && !facesLeft && !isNamedLeft(right.animation ?? ''));
  const left = take((each) => steers('left')(each) && fitsWalk(each));
  const run = take((each) => each.movement?.kind === 'sprint' && lasts(each));
  const jump = take(jumps);

  const { walkSpeed: usualSpeed, controls: unbound } = PLAIN_CHARACTER;
  const walkSpeed = (right ?? left)?.movement?.amount ?? usualSpeed;
  const jumpHeight = jump?.movement?.amount ?? PLAIN_CHARACTER.jumpHeight;
  const jumpClip = clipOf(clips, jump?.animation);
  const crouchesToJump = jump?.movement?.kind === 'leap' && (jumpClip?.keyframes.length ?? 0) >= 3;
  const controlOf = (binding: Binding | undefined, absent: Control): Control =>
    binding ? { keys: binding.keys, trigger: binding.trigger } : absent;
  const leftSpeed = left?.movement?.amount ?? walkSpeed;
  const walk = { ...lookOf(right?.animation), ...lookOf(left?.animation) };
  const looks = {
    idle: lookOf(rest),
    // Else the run would stand in for a walk with no animation.
    walk: filesIn(walk).length === 0 && run?.animation ? lookOf(rest) : walk,
    run: lookOf(run?.animation),
    jump: lookOf(jump?.animation),
  };
  const names = [JUMP];
  return {
    ...PLAIN_CHARACTER,
    facesLeft,
    walkSpeed,
    runSpeed: run?.movement?.amount ?? 2 * walkSpeed,
    jumpHeight,
    gravity: gravityFor(jumpHeight, jumpClip, crouchesToJump ? 'crouches' : 'whole'),
    crouchesToJump,
    controls: {
      ...unbound,
      left: { ...controlOf(left, unbound.left), ...(leftSpeed !== walkSpeed && { speed: leftSpeed }) },
      right: controlOf(right, unbound.right),
      run: controlOf(run, unbound.run),
      jump: controlOf(jump, unbound.jump),
    },
    roles: Object.fromEntries(Object.entries(looks).filter(([, look]) => filesIn(look).length > 0)),
    moves: inOrderOfMoves(others).map((binding) => {
      const name = uniqueName(stemOf(binding.animation ?? binding.movement?.kind ?? 'move'), names);
      names.push(name);
      return moveOf(binding, name);
    }),
  };
}
