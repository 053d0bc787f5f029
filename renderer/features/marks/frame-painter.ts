import { findMark, marksOf, sameRef, type MarkRef, type ShapeKind } from '#shared/animation/marks';
import type { Frame, Keyframe } from '#shared/animation/model';
import { contains, type Point, type Size } from '#shared/basics/geometry';
import { activeKeyframes, activeKnowsPivots, activeSnapshot } from '../../animation/active';
import { activeArt, activePicture } from '../../animation/art';
import { pinned } from '../../animation/backdrop';
import { chooseShape, markChoice } from '../../animation/chosen-mark';
import { Camera } from '../../canvas/camera';
import { CameraView } from '../../canvas/camera-view';
import { boundsOf, DRAWING_ORDER, drawMarks } from '../../canvas/draw-marks';
import { checkerboard, drawSprite, fill } from '../../canvas/drawing';
import { cursorFor, handleAt } from '../../canvas/handles';
import { outline } from '../../canvas/outline';
import type { Canvas, Gesture, Layer, Painter, Pointer } from '../../canvas/painter';
import type { Editor } from '../../core/editor';
import { CharacterBoxLayer } from './character-box-layer';
import { editMark } from './dialogs';
import { drawMotionBehind } from './draw-motion';
import { drawingBox, moving, placingPivot, placingPoint, resizing } from './gestures';
import { PivotView } from './pivot-view';
import { movingPoses, sourceImageOf } from './pose';
import { PoseLayers } from './pose-layers';
import { marking, movesPoses, shownKeyframe } from './state';

/** Around the frame, in CSS pixels: a box may reach beyond the art. */
const PADDING = 28;
const POINT_REACH = 9;
const PIXEL_GRID_FROM = 6;

const CREATING = { pivot: placingPivot, boxes: drawingBox, points: placingPoint };

/** One keyframe, large, with its marks: what is under the pointer, and what a press on it starts. */
export class FramePainter extends CameraView implements Painter {
  readonly layers: readonly Layer[];
  readonly camera = new Camera(PADDING);
  private readonly poses: PoseLayers;
  private readonly characterBox: CharacterBoxLayer;
  private readonly pivotView = new PivotView(this.camera);
  private pointer: Point | undefined;
  private laidOut: { documentId?: string; keyframes?: readonly Frame[]; room: Size } = {
    room: { width: 1, height: 1 },
  };

  constructor(private readonly editor: Editor) {
    super();
    const { camera } = this;
    this.poses = new PoseLayers(editor, camera);
    this.characterBox = new CharacterBoxLayer(editor, camera);
    this.layers = [
      {
        inputs: () => {
          const { state } = editor;
          const backdrop = movesPoses(state)
            ? [pinned.of(state), sourceImageOf(editor), activeKnowsPivots(state)]
            : [];
          const shown = [activeSnapshot(state)?.content, this.frame, ...activeArt(editor)];
          return [camera.pose, state.preferences, ...shown, ...backdrop];
        },
        paint: (canvas) => this.frame && this.paintArt(canvas, this.frame),
      },
      this.characterBox,
      {
        inputs: () => [camera.pose, this.frame, markChoice.of(editor.state).shape],
        paint: (canvas) =>
          this.frame &&
          drawMarks(canvas, this.frame, (rect) => camera.toView(rect), markChoice.of(editor.state).shape),
      },
    ];
  }

  get status(): string {
    return this.camera.describe(this.pointer);
  }

  /** There is room for the largest keyframe, so that the zoom stays the same from one to the next. */
  layOut(size: Size, ratio: number): void {
    const { state } = this.editor;
    const keyframes = activeKeyframes(state);
    if (state.activeId !== this.laidOut.documentId) this.camera.zoomToFit();
    if (keyframes !== this.laidOut.keyframes) {
      const largest = (side: keyof Size) => keyframes.reduce((most, frame) => Math.max(most, frame[side]), 1);
      const room = { width: largest('width'), height: largest('height') };
      this.laidOut = { documentId: state.activeId, keyframes, room };
    }
    if (this.frame && movesPoses(state) && activeKnowsPivots(state))
      return this.camera.layOut(this.pivotView.around(this.frame, state), size, ratio);
    this.pivotView.forget();
    const { room } = this.laidOut;
    const { width, height } = this.frame ?? room;
    this.camera.layOut({ x: (width - room.width) / 2, y: (height - room.height) / 2, ...room }, size, ratio);
  }

  hover(pointer: Pointer | undefined): string | undefined {
    this.pointer = pointer;
    if (!pointer || !this.frame) return undefined;
    if (movesPoses(this.editor.state)) return 'move';
    if (marking.of(this.editor.state).frameTool !== 'select') return 'crosshair';
    const grip = this.gripAt(pointer);
    if (grip) return cursorFor(grip.handle);
    return this.characterBox.cursorAt(pointer) ?? (this.shapeAt(pointer) && 'move');
  }

  press(start: Pointer): Gesture | undefined {
    const { editor, camera } = this;
    const { frameTool = 'select' } = marking.of(editor.state);
    if (!this.frame || frameTool === 'motion') return undefined;
    const press = { editor, camera, start };
    if (frameTool === 'pose') return movingPoses(press);
    if (frameTool !== 'select') return CREATING[frameTool](press);
    const grip = this.gripAt(start);
    if (grip) return resizing(press, grip.ref, grip.handle);
    const [shape, held] = [this.shapeAt(start), this.characterBox.gripAt(start)];
    if (held && (held !== 'whole' || !shape)) return this.characterBox.drag(press, held);
    chooseShape(editor, shape);
    return shape ? moving(press, shape) : this.characterBox.choosingOnClick(drawingBox(press));
  }

  doubleClick(pointer: Pointer): void {
    const shape = this.shapeAt(pointer);
    if (shape) void editMark(this.editor, shape);
  }

  rightClick(pointer: Pointer): void {
    chooseShape(this.editor, this.shapeAt(pointer));
  }

  zoomToSelection(): void {
    const box = this.chosenBox?.box;
    if (box) this.camera.zoomToRect(box);
    else this.zoomToFit();
  }

  private get frame(): Keyframe | undefined {
    return shownKeyframe(this.editor);
  }

  private get chosenBox() {
    const { shape } = markChoice.of(this.editor.state);
    if (!this.frame || shape?.kind !== 'boxes') return undefined;
    const ref = { ...shape, kind: shape.kind };
    const box = findMark(this.frame, ref);
    return box && { ref, box };
  }

  private gripAt(pointer: Point) {
    const { chosenBox } = this;
    const handle = chosenBox && handleAt(this.camera.toView(chosenBox.box), pointer);
    return handle && { ref: chosenBox.ref, handle };
  }

  /** The smallest mark here, so that none is out of reach under a larger one. Of equals, the chosen one. */
  private shapeAt(pointer: Point): MarkRef<ShapeKind> | undefined {
    const hits = (this.frame ? marksOf(this.frame, DRAWING_ORDER) : []).flatMap(({ ref, mark }) => {
      const rect = this.camera.toView(boundsOf(mark));
      const isHit =
        contains(rect, pointer) || Math.hypot(rect.x - pointer.x, rect.y - pointer.y) <= POINT_REACH;
      const isChosen = sameRef(ref, markChoice.of(this.editor.state).shape);
      return isHit ? { ref, rank: rect.width * rect.height - Number(isChosen) } : [];
    });
    return hits.sort((a, b) => a.rank - b.rank)[0]?.ref;
  }

  private paintArt(canvas: Canvas, frame: Keyframe): void {
    const { camera, editor } = this;
    const area = camera.toView({ ...frame, x: 0, y: 0 });
    const poses = movesPoses(editor.state) ? this.poses : undefined;
    checkerboard(canvas, area);
    if (poses) poses.paintBehind(canvas, frame);
    else drawMotionBehind(canvas, editor, camera, frame);
    const picture = poses?.paintDragged(canvas, frame) ? undefined : activePicture(editor, frame);
    if (picture) drawSprite(canvas, picture.image, picture.from, area);
    if (editor.state.preferences.pixelGrid && camera.scale >= PIXEL_GRID_FROM) {
      const { x, y, width, height } = camera.visible;
      const [hair, color] = [1 / canvas.ratio, 'rgb(128 128 128 / 14%)'];
      for (let column = Math.max(1, Math.ceil(x)); column < Math.min(x + width, frame.width); column++)
        fill(canvas, { ...area, x: area.x + column * camera.scale, width: hair }, color);
      for (let row = Math.max(1, Math.ceil(y)); row < Math.min(y + height, frame.height); row++)
        fill(canvas, { ...area, y: area.y + row * camera.scale, height: hair }, color);
    }
    outline(canvas, [area], canvas.palette.line);
    poses?.paintLines(canvas, frame);
  }
}
