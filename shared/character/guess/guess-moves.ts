// The moves of a guessed character, and the keys that it gets.
import { groupBy } from '../../basics/group-by';
import { LIMITS } from '../../basics/limits';
import { uniqueName } from '../../basics/paths';
import { firstClipOf, type Candidate } from './candidates';
import { quadOf, type Clips } from '../clips';
import { JUMP, PLAIN_MOVE, type Character, type Move, type Movement } from '../model';
import { namesAir, type Meaning } from './names';

export const KEYS = {
  left: ['ArrowLeft', 'KeyA', 'Pad14'],
  right: ['ArrowRight', 'KeyD', 'Pad15'],
  up: ['ArrowUp', 'KeyW', 'Pad12'],
  down: ['ArrowDown', 'KeyS', 'Pad13'],
  run: ['ShiftLeft', 'ShiftRight', 'Pad5'],
  jump: ['Space', 'ArrowUp', 'Pad0'],
  hop: ['Space', 'Pad0'],
  attack: ['KeyX', 'KeyJ', 'Pad2'],
  secondAttack: ['KeyZ', 'KeyH', 'Pad3'],
  dash: ['KeyC', 'KeyK', 'Pad1'],
  guard: ['KeyV', 'Pad4'],
};
export const SPARE_KEYS = [...'1234567890'].map((digit) => `Digit${digit}`);

/** In heights of the character, a second for all but jumps. */
const USUAL_AMOUNTS = { left: 1.5, right: 1.5, steered: 1.5, forward: 4, jump: 1, leap: 1 };

export const usualMovement = (kind: Movement['kind'], height: number): Movement => ({
  kind,
  amount: Math.round(USUAL_AMOUNTS[kind] * height),
});

const INTRO = / ?(start|begin|intro|시작|开始)$/;
const LOOP = / ?(loop|hold|반복|循环)$/;

/** `charge_start` and `charge_loop` are one move. */
function withIntros(candidates: readonly Candidate[]): Candidate[] {
  const loopOf = ({ words }: Candidate) =>
    candidates.find(
      (other) =>
        INTRO.test(words) &&
        LOOP.test(other.words) &&
        other.words.replace(LOOP, '') === words.replace(INTRO, ''),
    );
  const loops = new Set(candidates.map(loopOf));
  return candidates
    .filter((each) => !loops.has(each))
    .map((each) => ({ ...each, leadsInto: loopOf(each)?.look }));
}

/** Attacks whose names differ only in a number are a combo. Names that say nothing get the digit keys. */
export function guessMoves(
  candidates: readonly Candidate[],
  clips: Clips,
  { view, roles }: Pick<Character, 'view' | 'roles'>,
): Move[] {
  const { height } = quadOf({ view, roles }, clips);
  const jumps = Boolean(roles.jump ?? roles.fall);
  const families = [
    ...groupBy(withIntros(candidates), (each) => (each.meaning === 'attack' ? each.words : each)).values(),
  ];
  const take = (meaning: Meaning, isWanted: (words: string) => boolean = () => true): Candidate[] => {
    const index = families.findIndex(([first]) => first?.meaning === meaning && isWanted(first.words));
    return index < 0 ? [] : families.splice(index, 1).flat();
  };
  const bind = (family: readonly Candidate[], keys: string[], more: Partial<Move> = {}): Move[] =>
    family.map(({ name, look, leadsInto }, index) => ({
      ...PLAIN_MOVE,
      ...(leadsInto && { leadsInto }),
      ...(index > 0 ? { follows: family[index - 1]?.name } : { keys }),
      name: uniqueName(name, view === 'side' ? [JUMP] : []),
      look,
      ...more,
    }));

  const onGround = take('attack', (words) => !jumps || !namesAir(words));
  const inAir = jumps ? take('attack', namesAir) : [];
  const areApart = onGround.length > 0 && inAir.length > 0;
  const dash = take('dash');
  const travels = firstClipOf(clips, dash[0]?.look)?.keyframes.some(({ moveX, moveY }) => moveX ?? moveY);
  const named = [
    ...bind(onGround, KEYS.attack, areApart ? { where: 'ground' } : {}),
    ...bind(inAir, KEYS.attack, areApart ? { where: 'air' } : {}),
    ...bind(take('attack'), KEYS.secondAttack),
    ...bind(dash, KEYS.dash, travels ? {} : { movement: usualMovement('forward', height) }),
    ...bind(take('crouch'), view === 'top' ? KEYS.guard : KEYS.down, {
      trigger: 'held',
      where: 'ground',
      interruptible: true,
    }),
    ...(view === 'top' ? bind(take('jump'), KEYS.hop, { movement: usualMovement('steered', height) }) : []),
  ];
  const spare = SPARE_KEYS.flatMap((key, index) => {
    const family = families[index] ?? [];
    return bind(family, [key], { interruptible: family[0]?.meaning !== 'attack' });
  });
  return [...named, ...spare].slice(0, LIMITS.moves);
}
