// The character's own hurt box, on the keyframes that have none of theirs.
import { updateKeyframes } from '#shared/animation/edits';
import { sameRef, type MarkRef } from '#shared/animation/marks';
import { isHurtBox } from '#shared/animation/marks-defaults';
import type { Frame } from '#shared/animation/model';
import { sameRect, type Point, type Rect } from '#shared/basics/geometry';
import { fileNameOf, foldName } from '#shared/basics/paths';
import { rememberingLast } from '#shared/basics/remembered';
import { fights } from '#shared/character/hurt-box';
import { filesOf } from '#shared/character/model';
import type { Cast } from '#shared/project/cast';
import { activeDocument, selectedKeyframes } from '../../animation/active';
import {
  activeCast,
  beginCharacterDraft,
  changeCharacter,
  hurtPlacingOn,
  startingHurtBox,
} from '../../animation/cast';
import { chooseShape, markChoice } from '../../animation/chosen-mark';
import { edit } from '../../animation/editing';
import { fitted, fittedBox } from '../../animation/hurt-box';
import type { Editor } from '../../core/editor';
import type { EditorState } from '../../core/state';
import type { Draft } from '../../workspace/steps';
import { movesPoses, setsMotion, shownKeyframe, showsFrame } from './state';

/** It is chosen as a mark is, by a name that no mark of a keyframe can have. */
export const CHARACTER_BOX: MarkRef<'boxes'> = { kind: 'boxes', name: '', nth: -1 };

const STEP = 'step.changeHurtBox';

/** An effect lies among the character's files, but is not the character. */
const isOfFighter = rememberingLast(
  (cast: Cast, path: string | undefined) =>
    filesOf(cast.character).some((file) => foldName(file) === foldName(fileNameOf(path ?? ''))) &&
    fights(cast),
);

const lacksOwn = ({ boxes = [] }: Frame): boolean => !boxes.some(isHurtBox);

export const showsCharacterBox = (state: EditorState): boolean =>
  showsFrame(state) &&
  !movesPoses(state) &&
  !setsMotion(state) &&
  selectedKeyframes(state).some(lacksOwn) &&
  isOfFighter(activeCast(state), activeDocument(state)?.path);

export const isCharacterBoxChosen = (state: EditorState): boolean =>
  sameRef(CHARACTER_BOX, markChoice.of(state).shape) && showsCharacterBox(state);

/** Undefined where it does not show. */
export const characterBoxOn = (editor: Editor, frame: Frame | undefined): Rect | undefined =>
  frame && lacksOwn(frame) && showsCharacterBox(editor.state) ? hurtPlacingOn(editor, frame)?.box : undefined;

/** The keyframe that its numbers are measured on: the shown one, or else the first selected one that uses it. */
export const measuredKeyframe = (editor: Editor): Frame | undefined =>
  [shownKeyframe(editor) ?? [], selectedKeyframes(editor.state)].flat().find(lacksOwn);

/** A change of it for the whole character, in the pixels of the measured keyframe. */
export function beginBoxDraft(editor: Editor): Draft<(box: Rect) => Rect> {
  const frame = measuredKeyframe(editor);
  const placing = frame && hurtPlacingOn(editor, frame);
  const draft = beginCharacterDraft(editor, activeCast(editor.state), STEP);
  return {
    ...draft,
    update: (change) =>
      draft.update((character) => {
        const box = placing && change(placing.box);
        const isChanged = box && !sameRect(box, placing.box);
        return isChanged ? { ...character, hurt: placing.stored(box) } : character;
      }),
  };
}

export const movedBox = (box: Rect, by: Point): Rect => ({ ...box, x: box.x + by.x, y: box.y + by.y });

export function changeCharacterBox(editor: Editor, change: (box: Rect) => Rect): void {
  const draft = beginBoxDraft(editor);
  draft.update(change);
  draft.commit();
}

/** The box around the art, unless the character's is that already. */
export function betterFit(editor: Editor): Rect | undefined {
  const cast = activeCast(editor.state);
  const [box, { hurt }] = [fittedBox(editor, cast), fitted(editor, cast).character];
  return box && hurt && !sameRect(box, hurt) ? box : undefined;
}

export async function fitCharacterBox(editor: Editor): Promise<void> {
  const hurt = betterFit(editor);
  if (hurt)
    await changeCharacter(editor, activeCast(editor.state), (character) => ({ ...character, hurt }), STEP);
}

/** Gives the selected keyframes that use it a copy of their own. */
export function overrideCharacterBox(editor: Editor): void {
  const withCopy = (frame: Frame) => ({
    boxes: [...(frame.boxes ?? []), { name: 'hurt', ...startingHurtBox(editor, frame) }],
  });
  edit(editor, 'step.overrideHurtBox', (animation, ids) =>
    updateKeyframes(animation, ids, (frame) => (lacksOwn(frame) ? withCopy(frame) : {})),
  );
  const name = shownKeyframe(editor)?.boxes?.find(isHurtBox)?.name;
  chooseShape(editor, name === undefined ? undefined : { kind: 'boxes', name, nth: 0 });
}
