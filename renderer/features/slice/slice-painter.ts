import { clamp, type Point, type Rect, type Size } from '#shared/basics/geometry';
import { spriteAt } from '#shared/sheet/sprites/arrange';
import { Camera } from '../../canvas/camera';
import type { Gesture, Layer, Painter, Pointer } from '../../canvas/painter';
import { merging, pickBackground, picking } from './gestures';
import { split } from './handwork';
import { cutLayer, imageLayer, pointerLayer, type SliceScene } from './layers';
import type { Slicer } from './slicer';
import { framesOf, isCut, isLoose } from './state';

const PADDING = 24;

/** The sheet with the cut drawn on it. */
export class SlicePainter implements Painter, SliceScene {
  readonly layers: readonly Layer[] = [imageLayer(this), cutLayer(this), pointerLayer(this)];
  readonly camera = new Camera(PADDING);
  hovered: Rect | undefined;
  marquee: Rect | undefined;

  constructor(readonly slicer: Slicer) {}

  layOut(size: Size, ratio: number): void {
    const { width = 1, height = 1 } = this.slicer.sheet?.original ?? {};
    this.camera.layOut({ x: 0, y: 0, width, height }, size, ratio);
  }

  hover(pointer: Pointer | undefined): string | undefined {
    const { state } = this.slicer;
    const isAiming = state.isPickingColor || (isLoose(state) && pointer?.shift);
    this.hovered = pointer && !isAiming ? this.frameAt(pointer) : undefined;
    return isAiming ? 'crosshair' : undefined;
  }

  press(pointer: Pointer): Gesture | undefined {
    const { slicer, camera } = this;
    const image = slicer.sheet?.original;
    const loose = isLoose(slicer.state);
    this.hovered = undefined;
    if (slicer.state.isPickingColor && image) pickBackground(slicer, image, camera.toImage(pointer));
    // Some Linux desktops keep Alt-click for themselves, so Ctrl does too.
    else if (loose && (pointer.alt || pointer.mod)) split(slicer, this.frameAt(pointer));
    else if (loose && pointer.shift)
      return merging(slicer, camera, pointer, (shown) => (this.marquee = shown));
    else if (isCut(slicer.state)) return picking(slicer, camera, pointer);
    return undefined;
  }

  panBy(dx: number, dy: number): void {
    this.camera.panBy(dx, dy);
  }

  zoomBy(steps: number, around?: Point): void {
    this.camera.zoomBy(steps, around);
    this.slicer.editor.loop.wake();
  }

  zoomToFit(): void {
    this.camera.zoomToFit();
    this.slicer.editor.loop.wake();
  }

  /** Pans just far enough to show a frame. */
  reveal(frame: Rect): void {
    const { visible, scale } = this.camera;
    const gap = (axis: 'x' | 'y', side: 'width' | 'height') =>
      (visible[axis] - clamp(visible[axis], frame[axis] + frame[side] - visible[side], frame[axis])) * scale;
    const [dx, dy] = [gap('x', 'width'), gap('y', 'height')];
    if (dx !== 0 || dy !== 0) this.camera.panBy(dx, dy);
  }

  private frameAt(pointer: Point): Rect | undefined {
    const { state } = this.slicer;
    return isCut(state) ? spriteAt(framesOf(state), this.camera.toImage(pointer)) : undefined;
  }
}
