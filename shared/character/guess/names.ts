// What the name of an animation says about it, in English, Korean and Chinese.
import { stemOf } from '../../basics/paths';

const KINDS = {
  idle: /\b(idle|stand|rest|wait|breath)(e|ing)?\b|대기|待机|站立/,
  walk: /\b(walk(ing)?|mov(e|ing))\b|걷기|이동|走|移动/,
  run: /\b(run(ning)?|sprint(ing)?)\b|달리기|跑/,
  jump: /\b(jump(ing)?|leap|hop)\b|점프|跳/,
  attack: /\b(attack(ing)?|atk|slash|swing|punch|kick|shoot|strike)\b|공격|攻击/,
  dash: /\b(dash|roll|dodge|slide)\b|대시|구르기|冲刺|翻滚/,
  crouch: /\b(crouch(ing)?|duck|block|guard)\b|앉기|방어|蹲|防御/,
};

const BLOWS = /\b(stab|thrust|combo|uppercut)\b|베기|찌르기|콤보|斩|连击/;
const HURT = /\b(hurt|(take|get)?hit|damaged?)\b|피격|부상|다침|맞기|受伤|受击|被击/;
const DEATH = /\b(death|die|dying|dead|ko)\b|사망|죽음|죽기|死|倒地/;
const LAND = /\bland(ing)?\b|\bjump end\b|착지|落地|着陆|着地/;
const FALL =
  /\b(fall(ing)?|(on|in) ?air|airborne|jump (down|loop))\b|낙하|추락|떨어|下落|落下|坠落|掉落|下坠/;

/** Of two that a name has, the earlier says more: `jump_attack` is an attack, and `jump_land` a landing. */
const MEANINGS = [
  ['attack', KINDS.attack],
  ['attack', BLOWS],
  ['death', DEATH],
  ['hurt', HURT],
  ['land', LAND],
  ['fall', FALL],
  ['jump', KINDS.jump],
  ['dash', KINDS.dash],
  ['crouch', KINDS.crouch],
  ['crouch', /\bdefend\b|막기|格挡/],
  ['run', KINDS.run],
  ['run', /뛰기/],
  ['walk', KINDS.walk],
  ['idle', KINDS.idle],
] as const;

export type Meaning = (typeof MEANINGS)[number][0];

/** `HeroWalk_02` gives `hero walk`. */
export const wordsOf = (name: string): string =>
  name
    .normalize()
    .replace(/(?<=\p{Ll})(?=\p{Lu})|[^\p{L}]+/gu, ' ')
    .trim()
    .toLowerCase();

export function meaningOf(name: string): Meaning | undefined {
  const words = wordsOf(name);
  return MEANINGS.find(([, pattern]) => pattern.test(words))?.[0];
}

export const namesAir = (name: string): boolean =>
  [KINDS.jump, FALL, /\b(air|aerial)\b|공중|空中/].some((pattern) => pattern.test(wordsOf(name)));

/** An animation such as `walk_left` is drawn facing left, whichever way the rest of the art faces. */
export const isNamedLeft = (file: string): boolean => /\bleft\b|왼쪽|左/.test(wordsOf(stemOf(file)));

export const isNamedIdle = (file: string): boolean => KINDS.idle.test(wordsOf(stemOf(file)));

/** Whether it is a thing that a character does by a key, and so no name of a character. */
export const namesRole = (name: string): boolean =>
  Object.values(KINDS).some((kind) => kind.test(wordsOf(name)));

/** Whether it is a move that nearly every character has: resting, or getting about. */
export const namesGait = (name: string): boolean =>
  [KINDS.idle, KINDS.walk, KINDS.run, /\bfly(ing)?\b/].some((kind) => kind.test(wordsOf(name)));

const OTHER_ONE_OFFS =
  /\b(knock(ed|down|back)?|cut|throw|cast|fire|shot|spawn|intro|appear|explo(de|sion)|get ?up)\b/;
const ONE_OFFS = [KINDS.attack, KINDS.jump, KINDS.dash, BLOWS, HURT, DEATH, LAND, OTHER_ONE_OFFS];

/** Whether a new animation of this name should start out not looping. */
export const playsOnce = (name: string): boolean =>
  !/\b(loop|cycle)\b/.test(wordsOf(name)) &&
  !KINDS.idle.test(wordsOf(name)) &&
  ONE_OFFS.some((kind) => kind.test(wordsOf(name)));

/** Whether a renamed file would no longer be guessed as it was. A new name that says a role is meant to. */
export const losesRole = (from: string, to: string, name: string): boolean =>
  !meaningOf(stemOf(to)) && ![undefined, meaningOf(name)].includes(meaningOf(stemOf(from)));
