import { colorOfName } from '#shared/animation/marks-defaults';
import { bottomOf, contains, type Point, type Rect } from '#shared/basics/geometry';
import { chooseShape } from '../../animation/chosen-mark';
import type { Camera } from '../../canvas/camera';
import { MARK_INK } from '../../canvas/draw-marks';
import { snapped, tag, TAG_HEIGHT } from '../../canvas/drawing';
import { cursorFor, drawHandles, handleAt, resized, type Handle } from '../../canvas/handles';
import type { Canvas, Gesture, Layer } from '../../canvas/painter';
import type { Editor } from '../../core/editor';
import {
  beginBoxDraft,
  CHARACTER_BOX,
  characterBoxOn,
  isCharacterBoxChosen,
  movedBox,
} from './character-box';
import { straightMove, movedBy, type FramePress } from './gestures';
import { shownKeyframe } from './state';

const DASHES = [4, 4];
/** The label is below the box, since the names of the keyframe's own boxes are above theirs. */
const LABEL_GAP = 6;

/**
 * The character's hurt box in the frame view. Hit boxes are drawn from inside it and from its edge, so until it is
 * chosen only its label can be dragged.
 */
export class CharacterBoxLayer implements Layer {
  private labelWidth = 0;

  constructor(
    private readonly editor: Editor,
    private readonly camera: Camera,
  ) {}

  inputs(): unknown[] {
    return [JSON.stringify(this.area), isCharacterBoxChosen(this.editor.state)];
  }

  paint(canvas: Canvas): void {
    const [{ area, editor }, { context, palette }] = [this, canvas];
    if (!area) return;
    const [color, isChosen] = [colorOfName('hurt'), isCharacterBoxChosen(editor.state)];
    const { x, y, width, height } = snapped(canvas, area);
    const stroke = (strokeStyle: string) => {
      context.strokeStyle = strokeStyle;
      context.strokeRect(x + 0.5, y + 0.5, width - 1, height - 1);
    };
    context.lineWidth = isChosen ? 2 : 1;
    stroke(`${MARK_INK}80`);
    context.setLineDash(DASHES);
    stroke(color);
    const label = editor.translate('hurtBox.title');
    const [ground, ink] = isChosen ? [color, MARK_INK] : [palette.raised, palette.muted];
    tag(canvas, label, this.labelOf(area), ground, ink);
    this.labelWidth = context.measureText(label).width + 8;
    if (isChosen) drawHandles(canvas, area, MARK_INK);
  }

  /** What a drag from here takes: a handle, or the whole box. */
  gripAt(pointer: Point): Handle | 'whole' | undefined {
    const { area } = this;
    if (!area) return undefined;
    const isChosen = isCharacterBoxChosen(this.editor.state);
    const isOnIt = contains(this.labelOf(area), pointer) || (isChosen && contains(area, pointer));
    return (isChosen ? handleAt(area, pointer) : undefined) ?? (isOnIt ? 'whole' : undefined);
  }

  cursorAt(pointer: Point): string | undefined {
    const grip = this.gripAt(pointer);
    return grip && (grip === 'whole' ? 'move' : cursorFor(grip));
  }

  drag(press: FramePress, grip: Handle | 'whole'): Gesture {
    const draft = beginBoxDraft(this.editor);
    chooseShape(this.editor, CHARACTER_BOX);
    return {
      drag: (pointer) =>
        draft.update((box) =>
          grip === 'whole'
            ? movedBox(box, straightMove(press, pointer))
            : resized(box, grip, movedBy(press, pointer)),
        ),
      end: () => draft.commit(),
      cancel: () => draft.drop(),
    };
  }

  /** The same gesture, after which a mere click on the box's edge chooses it. */
  choosingOnClick(gesture: Gesture): Gesture {
    return {
      ...gesture,
      end: (pointer, wasDragged) => {
        gesture.end?.(pointer, wasDragged);
        if (!wasDragged && this.area && handleAt(this.area, pointer)) chooseShape(this.editor, CHARACTER_BOX);
      },
    };
  }

  private get area(): Rect | undefined {
    const box = characterBoxOn(this.editor, shownKeyframe(this.editor));
    return box && this.camera.toView(box);
  }

  private labelOf(area: Rect): Rect {
    return { x: area.x, y: bottomOf(area) + LABEL_GAP, width: this.labelWidth, height: TAG_HEIGHT };
  }
}
