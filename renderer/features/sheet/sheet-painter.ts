import { pick } from '#shared/animation/edits';
import type { Keyframe } from '#shared/animation/model';
import { foundSheet } from '#shared/animation/sheet-lookup';
import { contains, intersection, union, type Point, type Rect, type Size } from '#shared/basics/geometry';
import { Queue } from '#shared/basics/queue';
import { remembered } from '#shared/basics/remembered';
import { activeDocument, activeKeyframes, activeSnapshot } from '../../animation/active';
import { clickKeyframe, isSelected } from '../../animation/click-keyframe';
import { Camera } from '../../canvas/camera';
import { CameraView } from '../../canvas/camera-view';
import { cursorFor, handleAt } from '../../canvas/handles';
import type { Gesture, Layer, Painter, Pointer } from '../../canvas/painter';
import type { Editor } from '../../core/editor';
import { appendPose } from './fit';
import { drawing, marqueeSelecting, moving, resizing, type Feedback, type SheetPress } from './gestures';
import { framesLayer, imageLayer, selectionLayer, type SheetView } from './layers';
import { toolOf } from './tool';

/** The sheet with its keyframes: what is under the pointer, and what a press on it starts. */
export class SheetPainter extends CameraView implements Painter, SheetView {
  readonly layers: readonly Layer[];
  feedback: Feedback = {};
  hovered: Keyframe | undefined;
  private pointer: Point | undefined;
  /** The tab and the sheet whose frames were last brought into view. */
  private framed: { key?: string; keyframes?: readonly Keyframe[] } = {};
  private readonly doubleClicks = new Queue();
  /** Animations on one sheet share a view of it, which moves only for frames that it does not show. */
  readonly cameras = new Map<string | undefined, Camera>();

  constructor(readonly editor: Editor) {
    super();
    this.layers = [imageLayer(this), framesLayer(this), selectionLayer(this)];
  }

  get camera(): Camera {
    const path = foundSheet(activeDocument(this.editor.state))?.path;
    return remembered(this.cameras, path, () => new Camera());
  }

  get status(): string {
    return this.camera.describe(this.pointer);
  }

  layOut(size: Size, ratio: number): void {
    const { width = 1, height = 1, path } = foundSheet(activeDocument(this.editor.state)) ?? {};
    const sheet = { x: 0, y: 0, width, height };
    this.camera.layOut(sheet, size, ratio);
    if (size.width > 0) this.showFrames(sheet, path);
  }

  /** For another tab or sheet. A view that was chosen here also follows frames that are added outside it. */
  private showFrames(sheet: Rect, path: string | undefined): void {
    const { state } = this.editor;
    const [key, keyframes] = [`${state.activeId} ${path}`, activeKeyframes(state)];
    const hasChanged = keyframes !== this.framed.keyframes && !activeDocument(state)?.draft;
    if (key === this.framed.key && !(hasChanged && this.camera.isOnPart)) return;
    this.framed = { key, keyframes };
    const [first, ...others] = keyframes.flatMap((keyframe) => intersection(keyframe, sheet) ?? []);
    if (first) this.camera.bringIntoView(others.reduce(union, first), Math.max(first.width, first.height));
  }

  hover(pointer: Pointer | undefined): string | undefined {
    this.pointer = pointer;
    this.hovered = pointer && !this.draws ? this.keyframeAt(pointer) : undefined;
    const grip = pointer && this.gripAt(pointer);
    return grip ? cursorFor(grip.handle) : this.draws ? 'crosshair' : undefined;
  }

  press(pointer: Pointer): Gesture {
    const { editor, camera } = this;
    const press: SheetPress = {
      editor,
      camera,
      start: camera.toImage(pointer),
      show: (shown) => (this.feedback = shown),
    };
    this.hovered = undefined;
    const grip = this.gripAt(pointer);
    if (grip) return resizing(press, grip.keyframe, grip.handle);
    if (this.draws) return drawing(press);
    const keyframe = this.keyframeAt(pointer);
    if (!keyframe) return marqueeSelecting(press, pointer.shift || pointer.mod);

    // A selected keyframe may be about to be dragged with the others, so its click waits for the release.
    const wasSelected = isSelected(editor, keyframe.id);
    if (!wasSelected) clickKeyframe(editor, keyframe.id, pointer);
    const move = moving(press, keyframe);
    return {
      ...move,
      end: (released, wasDragged) => {
        move.end?.(released, wasDragged);
        if (wasSelected && !wasDragged) this.clickAgain(keyframe, pointer);
      },
    };
  }

  doubleClick(pointer: Pointer): void {
    void appendPose(this.editor, this.doubleClicks, this.camera.toImage(pointer), this.keyframeAt(pointer));
  }

  rightClick(pointer: Pointer): void {
    const keyframe = this.keyframeAt(pointer);
    if (keyframe && !isSelected(this.editor, keyframe.id)) clickKeyframe(this.editor, keyframe.id);
  }

  zoomToSelection(): void {
    const { selected } = this;
    if (selected.length > 0) this.camera.zoomToRect(selected.reduce<Rect>(union, selected[0] as Rect));
  }

  /** With nothing to select yet, any drag draws. */
  private get draws(): boolean {
    const { state } = this.editor;
    return toolOf(state) === 'draw' || activeKeyframes(state).length === 0;
  }

  private get selected(): Keyframe[] {
    const snapshot = activeSnapshot(this.editor.state);
    return snapshot ? pick(snapshot.content, snapshot.selection.ids) : [];
  }

  private keyframesAt(pointer: Point): Keyframe[] {
    const at = this.camera.toImage(pointer);
    return activeKeyframes(this.editor.state).filter((keyframe) => contains(keyframe, at));
  }

  private keyframeAt(pointer: Point): Keyframe | undefined {
    const stack = this.keyframesAt(pointer);
    return stack.find(({ id }) => isSelected(this.editor, id)) ?? stack[0];
  }

  /** While drawing there are no handles: the next frame usually starts on the last one's edge. */
  private gripAt(pointer: Point) {
    const { camera } = this;
    for (const keyframe of this.draws ? [] : this.selected) {
      const handle = handleAt(camera.toView(keyframe), pointer);
      if (handle) return { keyframe, handle };
    }
    return undefined;
  }

  /** Clicking the one selected keyframe again goes on to the next that lies in the same place. */
  private clickAgain(keyframe: Keyframe, pointer: Pointer): void {
    const stack = this.keyframesAt(pointer);
    const cycles = this.selected.length === 1 && !pointer.mod && !pointer.shift;
    const next = cycles ? stack[(stack.indexOf(keyframe) + 1) % stack.length] : undefined;
    clickKeyframe(this.editor, (next ?? keyframe).id, pointer);
  }
}
