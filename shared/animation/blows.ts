// Hit boxes of one name hit once a move, so they are one blow, whichever keyframes they are on.
import { patched } from '../basics/patched';
import { allIds, updateKeyframes } from './edits';
import { blowOf, isHitBox } from './marks-defaults';
import type { Animation, Blow, Box, Frame } from './model';

export const boxesNamed = (frames: readonly Frame[], name: string): Box[] =>
  frames.flatMap(({ boxes = [] }) => boxes.filter((box) => box.name === name));

export const hasHitBox = (frames: readonly Frame[]): boolean =>
  frames.some(({ boxes }) => boxes?.some(isHitBox));

/** A box that has this value already, stated or as the usual one, is left as it is. */
export const setBlow = (animation: Animation, name: string, part: keyof Blow, value: number): Animation =>
  updateKeyframes(animation, allIds(animation), ({ boxes }) => {
    const differs = (box: Box) => box.name === name && blowOf(box)[part] !== value;
    if (!boxes?.some(differs)) return {};
    return { boxes: boxes.map((box) => (differs(box) ? patched(box, { [part]: value }) : box)) };
  });
