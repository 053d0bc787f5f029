import type { Point, Size } from '#shared/basics/geometry';
import type { Palette } from './palette';

/** What a layer draws on. Units are CSS pixels. */
export interface Canvas extends Size {
  readonly context: CanvasRenderingContext2D;
  readonly palette: Palette;
  /** Device pixels to a CSS pixel. */
  readonly ratio: number;
}

/** What changes often gets a layer of its own, so that the rest is not drawn again. */
export interface Layer {
  /** Everything that the picture depends on. It is painted only when one of these has changed. */
  inputs(): unknown[];
  paint(canvas: Canvas): void;
}

/** The pointer within a canvas, and the modifiers held. */
export interface Pointer extends Point {
  readonly shift: boolean;
  readonly alt: boolean;
  /** Cmd on macOS, Ctrl elsewhere. */
  readonly mod: boolean;
}

/** One press of the button, from down to up. */
export interface Gesture {
  /** Not called until the pointer has clearly moved, so a shaky click stays a click. */
  drag(pointer: Pointer): void;
  end?(pointer: Pointer, wasDragged: boolean): void;
  cancel?(): void;
}

/** The look and behaviour of one canvas. `Surface` connects it to the page and the loop. */
export interface Painter {
  readonly layers: readonly Layer[];
  /** Before each frame, with the canvas's present size. */
  layOut?(size: Size, ratio: number): void;
  update?(deltaTime: number): void;
  isBusy?(): boolean;
  press?(pointer: Pointer): Gesture | undefined;
  doubleClick?(pointer: Pointer): void;
  /** Before its context menu opens. */
  rightClick?(pointer: Pointer): void;
  /** Returns the cursor to show. Undefined is passed once the pointer has left. */
  hover?(pointer: Pointer | undefined): string | undefined;
  panBy?(dx: number, dy: number): void;
  zoomBy?(steps: number, around?: Point): void;
}

export interface Zoomable {
  zoomBy(steps: number, around?: Point): void;
  zoomToFit(): void;
  zoomToSelection?(): void;
  zoomToActualSize?(): void;
  /** For the status bar: the pixel under the pointer, and the zoom. */
  readonly status?: string;
}
