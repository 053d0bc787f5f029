import type { Point } from '#shared/basics/geometry';
import { beginDrag } from '../core/contexts';
import type { Editor } from '../core/editor';
import type { Gesture, Painter, Pointer } from './painter';

const DRAG_THRESHOLD = 3;
/** How far a pinch must go for one step of zoom. */
const PINCH_STEP = 24;

interface Press {
  readonly gesture: Gesture;
  readonly button: string;
  readonly start: Point;
  readonly isPan: boolean;
  readonly endDrag: () => void;
  last: string;
  wasDragged: boolean;
}

/** Turns the input manager's pointer into a painter's hovers and gestures. */
export class PointerTracker {
  private isOver: boolean;
  private isPressedHere = false;
  private press: Press | undefined;
  private pinch = 0;

  constructor(
    private readonly editor: Editor,
    private readonly element: HTMLElement,
    private readonly painter: Painter,
    signal: AbortSignal,
  ) {
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listen: (event: HTMLElementEventMap[Type]) => void,
    ) => element.addEventListener(type, listen, { signal, passive: false });
    this.isOver = element.matches(':hover');
    on('pointerenter', () => (this.isOver = true));
    on('pointerleave', () => {
      this.isOver = false;
      painter.hover?.(undefined);
      editor.loop.wake();
    });
    on('pointerdown', ({ pointerId, button }) => {
      this.isPressedHere = button < 2;
      if (this.isPressedHere) element.setPointerCapture(pointerId);
      // The press is for what the designer sees now. A typed value that is applied next may move it.
      if (editor.finishTyping) editor.loop.catchUp();
      editor.finishTyping?.();
    });
    on('dblclick', () => painter.doubleClick?.(this.pointer));
    on('contextmenu', ({ button }) => {
      editor.loop.catchUp();
      if (button === 2) painter.rightClick?.(this.pointer);
    });
    on('wheel', (event) => this.onWheel(event));
    signal.addEventListener('abort', () => this.cancel());
  }

  update(): void {
    const { input } = this.editor.loop;
    if (!this.press && this.isPressedHere) this.begin();
    const { press } = this;
    if (!press && !this.isOver) return;
    const { pointer } = this;

    if (!press) {
      const cursor = this.painter.hover?.(pointer);
      this.element.style.cursor = input.held('Space') && this.painter.panBy ? 'grab' : (cursor ?? '');
      return;
    }
    press.wasDragged ||= Math.hypot(pointer.x - press.start.x, pointer.y - press.start.y) >= DRAG_THRESHOLD;
    const now = JSON.stringify(pointer);
    if (press.wasDragged && now !== press.last) press.gesture.drag(pointer);
    press.last = now;
    if (press.isPan) this.element.style.cursor = 'grabbing';
    if (input.held(press.button)) return;
    this.release();
    press.gesture.end?.(pointer, press.wasDragged);
  }

  private get pointer(): Pointer {
    const { input } = this.editor.loop;
    const { left, top } = this.element.getBoundingClientRect();
    const { x, y } = input.pointer;
    return {
      x: x - left,
      y: y - top,
      shift: input.held('Shift'),
      alt: input.held('Alt'),
      mod: input.held('Mod'),
    };
  }

  private begin(): void {
    const { input } = this.editor.loop;
    const button = ['Mouse0', 'Mouse1'].find((each) => input.pressedOnce(each));
    if (!button) return;
    this.isPressedHere = false;
    const start = this.pointer;
    const isPan = button === 'Mouse1' || input.held('Space');
    const gesture = isPan ? panGesture(this.painter, start) : this.painter.press?.(start);
    if (!gesture) return;
    const endDrag = beginDrag(this.editor, () => this.cancel());
    this.press = { gesture, button, start, isPan, endDrag, last: '', wasDragged: false };
  }

  private cancel(): void {
    const gesture = this.press?.gesture;
    if (gesture) this.release();
    gesture?.cancel?.();
  }

  private release(): void {
    this.press?.endDrag();
    this.press = undefined;
    this.editor.loop.wake();
  }

  /** A mouse wheel and a pinch zoom. Two fingers on a trackpad, which move in uneven amounts, pan. */
  private onWheel(event: WheelEvent & { wheelDeltaY?: number }): void {
    const { painter } = this;
    if (!painter.zoomBy) return;
    event.preventDefault();
    const { deltaX, deltaY, ctrlKey, shiftKey, wheelDeltaY = 0 } = event;
    const { left, top } = this.element.getBoundingClientRect();
    const around = { x: event.clientX - left, y: event.clientY - top };
    if (deltaX === 0 && wheelDeltaY !== 0 && wheelDeltaY % 120 === 0 && Math.abs(deltaY) >= 4 && !shiftKey) {
      painter.zoomBy(-Math.sign(deltaY), around);
    } else if (ctrlKey) {
      this.pinch -= deltaY;
      painter.zoomBy(Math.trunc(this.pinch / PINCH_STEP), around);
      this.pinch %= PINCH_STEP;
    } else if (shiftKey && deltaX === 0) {
      painter.panBy?.(-deltaY, 0);
    } else {
      painter.panBy?.(-deltaX, -deltaY);
    }
    this.editor.loop.wake();
  }
}

export function panGesture(painter: Painter, start: Point): Gesture {
  let last = start;
  return {
    drag(pointer) {
      painter.panBy?.(pointer.x - last.x, pointer.y - last.y);
      last = pointer;
    },
  };
}
