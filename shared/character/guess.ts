// A character for a folder that has none stored, from the names of its animations.
import { durationOf } from '../animation/model';
import { clamp } from '../basics/geometry';
import { groupBy } from '../basics/group-by';
import { compareNaturally, foldName, stemOf } from '../basics/paths';
import { clipOf, effectPathsIn, quadOf, type Clips, type NamedClip } from './clips';
import { turnaroundsOf, viewOf, type Turnaround } from './directions';
import {
  filesIn,
  PLAIN_CHARACTER,
  PLAIN_MOVE,
  ROLES,
  type Character,
  type Look,
  type Move,
  type Movement,
  type Role,
  type View,
} from './model';
import { meaningOf, namesAir, wordsOf, type Meaning } from './names';

const KEYS = {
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
const SPARE_KEYS = [...'1234567890'].map((digit) => `Digit${digit}`);

/** In heights of the character, a second for all but jumps. */
const USUAL_AMOUNTS = { left: 1.5, right: 1.5, steered: 1.5, forward: 4, jump: 1, leap: 1 };
/** A jump of one or two keyframes says nothing about its length, and a very long one would float. */
const AIR_SECONDS = { least: 0.5, most: 1.5 };
const RISE_SECONDS = { least: 0.3, most: 0.45 };

export const usualMovement = (kind: Movement['kind'], height: number): Movement => ({
  kind,
  amount: Math.round(USUAL_AMOUNTS[kind] * height),
});

/** The gravity at which a jump of this height is in the air for as long as its animation. */
export function gravityFor(
  height: number,
  jump: NamedClip | undefined,
  shape: 'whole' | 'crouches' | 'rises',
): number {
  const { keyframes = [] } = jump ?? {};
  const seconds = {
    whole: clamp(durationOf(keyframes), AIR_SECONDS.least, AIR_SECONDS.most),
    crouches: Math.max(durationOf(keyframes.slice(1, -1)), 0.05),
    rises: 2 * clamp(durationOf(keyframes), RISE_SECONDS.least, RISE_SECONDS.most),
  }[shape];
  return Math.max(Math.round((8 * height) / seconds ** 2), 1);
}

/** A long jump that plays once usually begins with a crouch and ends with a landing. */
const hasCrouch = ({ loop, keyframes }: NamedClip): boolean =>
  !loop && keyframes.length >= 5 && durationOf(keyframes.slice(1, -1)) >= 0.3;

interface Candidate extends Turnaround {
  readonly meaning?: Meaning;
  /** The name that says so, in plain words and without its number. */
  readonly words: string;
  readonly leadsInto?: Look;
}

const firstClipOf = (clips: Clips, look: Look | undefined) => clipOf(clips, filesIn(look)[0]);

/** The words that every name starts with are the character's, as in `Slash_Idle` and `Slash_Walk`. */
function withoutSharedStart(names: readonly string[]): string[] {
  const lists = names.map((name) =>
    wordsOf(name)
      .replace(/[一二三四五]段?$/, '')
      .split(' '),
  );
  const isShared = (place: number) =>
    lists.every((words) => words.length > place + 1 && words[place] === lists[0]?.[place]);
  let count = 0;
  while (lists.length > 1 && isShared(count)) count++;
  const rests = lists.map((words) => words.slice(count).join(' '));
  return rests.some((rest) => meaningOf(rest)) ? rests : lists.map((words) => words.join(' '));
}

/** The plainest names first: `attack` before `attack2`, and both before `heavy_attack`. */
function candidatesIn(clips: Clips, files: readonly string[], view: View): Candidate[] {
  const turnarounds = turnaroundsOf(files, view);
  const ownWords = withoutSharedStart(turnarounds.map(({ name }) => name));
  const all = turnarounds.map((each, index) => {
    const { name = '', formerFile = '' } = firstClipOf(clips, each.look) ?? {};
    const own = ownWords[index] ?? '';
    const words = [own, wordsOf(stemOf(formerFile)), wordsOf(name)].find((text) => meaningOf(text)) ?? own;
    return { ...each, words, meaning: meaningOf(words) };
  });
  const rankOf = ({ words }: Candidate) => words.replace(/ loop$/, '').split(' ').length;
  return all.sort((a, b) => rankOf(a) - rankOf(b) || compareNaturally(numbered(a.name), numbered(b.name)));
}

const numbered = (name: string): string =>
  foldName(name)
    .replace(/[一二三四五]/, (numeral) => `${'一二三四五'.indexOf(numeral) + 1}`)
    .replace(/[_\-. ]/g, '');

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
function guessMoves(candidates: readonly Candidate[], clips: Clips, view: View, height: number): Move[] {
  const families = [
    ...groupBy(withIntros(candidates), (each) => (each.meaning === 'attack' ? each.words : each)).values(),
  ];
  const take = (meaning: Meaning, isWanted = (_words: string) => true): Candidate[] => {
    const index = families.findIndex(([first]) => first?.meaning === meaning && isWanted(first.words));
    return index < 0 ? [] : families.splice(index, 1).flat();
  };
  const bind = (family: readonly Candidate[], keys: string[], more: Partial<Move> = {}): Move[] =>
    family.map(({ name, look, leadsInto }, index) => ({
      ...PLAIN_MOVE,
      ...(leadsInto && { leadsInto }),
      ...(index > 0 ? { follows: family[index - 1]?.name } : { keys }),
      name,
      look,
      ...more,
    }));

  const onGround = take('attack', (words) => view === 'top' || !namesAir(words));
  const inAir = view === 'top' ? [] : take('attack', namesAir);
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
  return [...named, ...spare];
}

/** A gait with root motion has a speed of its own, which steers a jump too. */
function speedOf(gait: NamedClip | undefined, usual: number): number {
  const { keyframes = [] } = gait ?? {};
  const distance = keyframes.reduce((sum, { moveX = 0, moveY = 0 }) => sum + Math.hypot(moveX, moveY), 0);
  return Math.round(distance > 0 && durationOf(keyframes) > 0 ? distance / durationOf(keyframes) : usual);
}

/** `shown` rests when no name says which animation should. */
export function guessCharacter(clips: Clips, shown?: string): Character {
  const effects = new Set(effectPathsIn(clips.values()).map(foldName));
  const playable = [...clips.keys()].filter((file) => clipOf(clips, file));
  const own = playable.filter((file) => !effects.has(foldName(file)));
  const files = own.length > 0 ? own : playable;
  const view = viewOf(files);
  const candidates = candidatesIn(clips, files, view);

  const fits = (role: Role) => view === 'side' || !['jump', 'fall', 'land'].includes(role);
  const cast = new Map(
    ROLES.filter(fits).map((role) => [role, candidates.find(({ meaning }) => meaning === role)]),
  );
  const others = candidates.filter((each) => ![...cast.values()].includes(each));
  if (!cast.get('idle') && !cast.get('walk') && !cast.get('run'))
    cast.set('idle', candidates.find(({ look }) => filesIn(look).includes(shown ?? '')) ?? candidates[0]);
  const roles: Character['roles'] = Object.fromEntries(
    [...cast].flatMap(([role, each]) => (each ? [[role, each.look]] : [])),
  );

  const { height } = quadOf({ view, roles }, clips);
  const jump = firstClipOf(clips, roles.jump);
  const crouchesToJump = jump !== undefined && !roles.fall && !roles.land && hasCrouch(jump);
  const jumpHeight = usualMovement('jump', height).amount;
  const walkSpeed = usualMovement('right', height).amount;
  const held = (keys: string[], isUsed = true) => ({ keys: isUsed ? keys : [], trigger: 'held' as const });
  return {
    ...PLAIN_CHARACTER,
    view,
    walkSpeed: speedOf(firstClipOf(clips, roles.walk ?? roles.run), walkSpeed),
    runSpeed: speedOf(firstClipOf(clips, roles.run), 2 * walkSpeed),
    jumpHeight,
    gravity: gravityFor(jumpHeight, jump, crouchesToJump ? 'crouches' : roles.fall ? 'rises' : 'whole'),
    crouchesToJump,
    controls: {
      left: held(KEYS.left),
      right: held(KEYS.right),
      up: held(KEYS.up, view === 'top'),
      down: held(KEYS.down, view === 'top'),
      run: held(KEYS.run, Boolean(roles.walk && roles.run)),
      jump: { keys: (roles.jump ?? roles.fall) ? KEYS.jump : [], trigger: 'pressed' },
    },
    roles,
    moves: candidates.length > 1 || others[0]?.meaning ? guessMoves(others, clips, view, height) : [],
  };
}
