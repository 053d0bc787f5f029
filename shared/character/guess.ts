// Bindings for a folder that has none, from the names of its animations.
import { durationOf } from '../animation/model';
import { stemOf } from '../basics/paths';
import { isJump, type Binding, type Controls, type Movement } from './bindings';
import { clipOf, quadOf, type Clips, type NamedClip } from './scene';

const ROLES = {
  idle: /\b(idle|stand|rest|wait|breath)(e|ing)?\b|대기|待机|站立/,
  walk: /\b(walk(ing)?|mov(e|ing))\b|걷기|이동|走|移动/,
  run: /\b(run(ning)?|sprint(ing)?)\b|달리기|跑/,
  jump: /\b(jump(ing)?|leap|hop)\b|점프|跳/,
  attack: /\b(attack(ing)?|atk|slash|swing|punch|kick|shoot|strike)\b|공격|攻击/,
  dash: /\b(dash|roll|dodge|slide)\b|대시|구르기|冲刺|翻滚/,
  crouch: /\b(crouch(ing)?|duck|block|guard)\b|앉기|방어|蹲|防御/,
};

/** In heights of the character, a second for all but jumps. */
const USUAL_AMOUNTS = { left: 1.5, right: 1.5, forward: 4, sprint: 3, jump: 1, leap: 1 };
const SPARE_KEYS = [...'1234567890'].map((digit) => `Digit${digit}`);

export const usualMovement = (kind: Movement['kind'], height: number): Movement => ({
  kind,
  amount: Math.round(USUAL_AMOUNTS[kind] * height),
});

/** `HeroWalk_02` gives `hero walk`. */
const wordsOf = (name: string): string =>
  name
    .normalize()
    .replace(/(?<=\p{Ll})(?=\p{Lu})|[^\p{L}]+/gu, ' ')
    .trim()
    .toLowerCase();

/** An animation such as `walk_left` is drawn facing left, whichever way the rest of the art faces. */
export const isNamedLeft = (file: string): boolean => /\bleft\b|왼쪽|左/.test(wordsOf(stemOf(file)));

export const isNamedIdle = (file: string): boolean => ROLES.idle.test(wordsOf(stemOf(file)));

function rolesIn(name: string): RegExp[] {
  const words = wordsOf(name);
  return Object.values(ROLES).filter((role) => role.test(words));
}

export const namesRole = (name: string): boolean => rolesIn(name).length > 0;

/** Whether it is a move that nearly every character has: resting, or getting about. */
export const namesGait = (name: string): boolean =>
  [ROLES.idle, ROLES.walk, ROLES.run, /\bfly(ing)?\b/].some((role) => role.test(wordsOf(name)));

/** What happens to a character once, besides its attacks, jumps and dashes. */
const ONE_OFFS =
  /\b(hurt|hit|damaged?|death|die|dying|dead|ko|knock(ed|down|back)?|land(ing)?|stab|thrust|cut|combo|throw|cast|fire|shot|uppercut|spawn|intro|appear|explo(de|sion)|get ?up)\b|피격|사망|죽음|착지|베기|受伤|受击|死亡|落地|斩/;

/** Whether a new animation of this name should start out not looping. */
export const playsOnce = (name: string): boolean =>
  !/\b(loop|cycle)\b/.test(wordsOf(name)) &&
  !ROLES.idle.test(wordsOf(name)) &&
  [ROLES.attack, ROLES.jump, ROLES.dash, ONE_OFFS].some((role) => role.test(wordsOf(name)));

/** Whether a renamed file would no longer be guessed as it was. A new name that says a role is meant to. */
export const losesRole = (from: string, to: string, name: string): boolean =>
  rolesIn(stemOf(to)).length === 0 && rolesIn(stemOf(from)).some((role) => !rolesIn(name).includes(role));

/** The files that fit, the plainest name first: `attack` before `jump_attack`. */
function filesFor(role: RegExp, clips: Clips): string[] {
  const matches = [...clips].flatMap(([file, { name, formerFile = '', keyframes }]) => {
    const words = [stemOf(file), stemOf(formerFile), name].map(wordsOf).find((each) => role.test(each));
    if (words === undefined || keyframes.length === 0) return [];
    // From the side, `walk_right` is the walk and `walk_up` is not.
    return { file, count: words.split(' ').filter((word) => word !== 'left' && word !== 'right').length };
  });
  return matches.sort((a, b) => a.count - b.count).map(({ file }) => file);
}

const facing = (files: string[], isLeft: boolean): string | undefined =>
  files.find((file) => isNamedLeft(file) === isLeft) ?? files[0];

/** A long jump that plays once usually begins with a crouch and ends with a landing. */
const hasWindUp = ({ loop, keyframes }: NamedClip): boolean =>
  !loop && keyframes.length >= 5 && durationOf(keyframes.slice(1, -1)) >= 0.3;

/** `shown` rests when no name says which animation should. Names that say nothing get the digit keys. */
export function guessControls(clips: Clips, shown?: string): Controls {
  const find = (role: keyof typeof ROLES) => facing(filesFor(ROLES[role], clips), false);
  const [idle, run, jump] = [find('idle'), find('run'), find('jump')];
  const rest = idle ?? [shown, ...clips.keys()].find((file) => clipOf(clips, file));
  const { height } = quadOf(clips, rest);
  const bind = (
    keys: string[],
    trigger: Binding['trigger'],
    animation?: string,
    kind?: Movement['kind'],
  ) => ({
    keys,
    trigger,
    animation,
    movement: kind && usualMovement(kind, height),
    interruptible: trigger === 'held' || (kind !== undefined && isJump({ kind })),
  });

  const walks = filesFor(ROLES.walk, clips);
  const gaits = walks.length > 0 ? walks : filesFor(ROLES.run, clips);
  const jumpClip = clipOf(clips, jump);
  const named: Binding[] = [
    bind(['ArrowLeft', 'KeyA', 'Pad14'], 'held', facing(gaits, true), 'left'),
    bind(['ArrowRight', 'KeyD', 'Pad15'], 'held', facing(gaits, false), 'right'),
    ...[
      bind(['ShiftLeft', 'ShiftRight', 'Pad5'], 'held', walks.length > 0 ? run : undefined, 'sprint'),
      bind(['Space', 'ArrowUp', 'Pad0'], 'pressed', jump, jumpClip && hasWindUp(jumpClip) ? 'leap' : 'jump'),
      bind(['KeyX', 'KeyJ', 'Pad2'], 'pressed', find('attack')),
      bind(['KeyC', 'KeyK', 'Pad1'], 'pressed', find('dash'), 'forward'),
      bind(['ArrowDown', 'KeyS', 'Pad13'], 'held', find('crouch')),
    ].filter(({ animation }) => animation !== undefined),
  ];

  const taken = new Set([clips.size > 1 ? idle : rest, ...named.map(({ animation }) => animation)]);
  const others = [...clips.keys()].filter((file) => !taken.has(file) && clipOf(clips, file));
  const spare = SPARE_KEYS.slice(0, others.length).map((key, index) => ({
    ...bind([key], 'pressed', others[index]),
    interruptible: true,
  }));
  return { rest, bindings: [...named, ...spare] };
}
