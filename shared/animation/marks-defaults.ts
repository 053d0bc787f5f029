// What a mark is called, looks like and where it lies, until the designer says otherwise.
import type { Point, Size } from '../basics/geometry';
import { updateKeyframes, type Ids } from './edits';
import { putMarks, PIVOT } from './marks';
import type { Animation, Blow, Box, Frame, KeyframeEvent } from './model';

/** Shares of a frame's width and height. */
export const PIVOT_PRESETS = {
  topLeft: { x: 0, y: 0 },
  top: { x: 0.5, y: 0 },
  topRight: { x: 1, y: 0 },
  left: { x: 0, y: 0.5 },
  center: { x: 0.5, y: 0.5 },
  right: { x: 1, y: 0.5 },
  bottomLeft: { x: 0, y: 1 },
  bottom: { x: 0.5, y: 1 },
  bottomRight: { x: 1, y: 1 },
};

export type PivotPreset = keyof typeof PIVOT_PRESETS;

/** A middle is rounded down to a whole pixel, so that the art stays crisp. */
export function presetPoint({ width, height }: Size, preset: PivotPreset): Point {
  const along = (length: number, share: number) => (share === 0.5 ? Math.floor(length / 2) : length * share);
  const { x, y } = PIVOT_PRESETS[preset];
  return { x: along(width, x), y: along(height, y) };
}

export function isAtPreset(frame: Frame, preset: PivotPreset): boolean {
  const { x, y } = presetPoint(frame, preset);
  return frame.pivot?.x === x && frame.pivot.y === y;
}

/** Each keyframe's pivot is found from its own size. */
export const setPivotPreset = (animation: Animation, ids: Ids, preset: PivotPreset): Animation =>
  updateKeyframes(animation, ids, (keyframe) =>
    isAtPreset(keyframe, preset) ? {} : { pivot: presetPoint(keyframe, preset) },
  );

export const setPivot = (animation: Animation, ids: Ids, at: Point): Animation =>
  putMarks(animation, ids, [{ ref: PIVOT, mark: at }]);

// Names are read by the game's code, so they are not translated.
const USUAL_NAMES = { boxes: ['hit', 'hurt', 'body'], points: ['point'] };
const NUMBERED_NAME = { boxes: 'box', points: 'point' };

/** A name that none of the frames uses yet. */
export function freeName(frames: readonly Frame[], kind: 'boxes' | 'points'): string {
  const taken = new Set(frames.flatMap((frame) => frame[kind]?.map(({ name }) => name) ?? []));
  let name = USUAL_NAMES[kind].find((usual) => !taken.has(usual));
  for (let number = 2; name === undefined; number++) {
    const numbered = `${NUMBERED_NAME[kind]}${number}`;
    if (!taken.has(numbered)) name = numbered;
  }
  return name;
}

const HIT = /^(hit|attack|damage)/i;
const HURT = /^hurt/i;

/** A box is known by the start of its name: `hit2` hits, and `hurtHead` can be hit. */
export const isHitBox = ({ name }: Pick<Box, 'name'>): boolean => HIT.test(name);
export const isHurtBox = ({ name }: Pick<Box, 'name'>): boolean => HURT.test(name);

const USUAL_BLOW: Blow = { damage: 10, hitStop: 0.08, stun: 0.5, push: 8 };

export const blowOf = ({ damage, hitStop, stun, push }: Box): Blow => ({
  damage: damage ?? USUAL_BLOW.damage,
  hitStop: hitStop ?? USUAL_BLOW.hitStop,
  stun: stun ?? USUAL_BLOW.stun,
  push: push ?? USUAL_BLOW.push,
});

/** The two events that Keyreel itself acts on. The value names a sound, or another animation. */
export const SOUND_EVENT = 'sound';
export const EFFECT_EVENT = 'effect';

export const isSound = ({ name }: Pick<KeyframeEvent, 'name'>): boolean => name.toLowerCase() === SOUND_EVENT;
export const isEffect = ({ name }: Pick<KeyframeEvent, 'name'>): boolean =>
  name.toLowerCase() === EFFECT_EVENT;

/** The colours of fighting games' hit box viewers. */
const USUAL_COLORS: [RegExp, string][] = [
  [HIT, '#ff5d6c'],
  [HURT, '#4db2ff'],
  [/^(body|push|solid)/i, '#4fd88b'],
];
const OTHER_COLORS = ['#ffd23f', '#d78bff', '#3fdcd2', '#ff9a4d', '#ff8ccf', '#b5e04a'] as const;

/** The file stores no colour. It follows from the name, so it is the same in every frame and file. */
export function colorOfName(name: string): string {
  const usual = USUAL_COLORS.find(([pattern]) => pattern.test(name));
  const sum = [...name].reduce((total, letter) => total + (letter.codePointAt(0) ?? 0), 0);
  return usual?.[1] ?? OTHER_COLORS[sum % OTHER_COLORS.length] ?? OTHER_COLORS[0];
}
