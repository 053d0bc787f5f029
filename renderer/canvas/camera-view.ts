import type { Point } from '#shared/basics/geometry';
import type { Camera } from './camera';
import type { Zoomable } from './painter';

/** A painter that is panned and zoomed through a camera. */
export abstract class CameraView implements Zoomable {
  abstract readonly camera: Camera;

  panBy(dx: number, dy: number): void {
    this.camera.panBy(dx, dy);
  }

  zoomBy(steps: number, around?: Point): void {
    this.camera.zoomBy(steps, around);
  }

  zoomToFit(): void {
    this.camera.zoomToFit();
  }

  zoomToActualSize(): void {
    this.camera.zoomToActualSize();
  }
}
