import { Animator, type Clip } from '#shared/engine/animator';
import { drawThumbnail } from '../canvas/drawing';
import type { Layer, Painter } from '../canvas/painter';

/** Plays a clip, over and over, as large as its canvas allows. */
export class ThumbnailPainter implements Painter {
  readonly layers: readonly Layer[];
  private readonly animator = new Animator();
  private image: () => CanvasImageSource | undefined = () => undefined;
  private isPlaying = false;

  constructor() {
    const { animator } = this;
    const layer: Layer = {
      inputs: () => [animator.keyframe, this.image()],
      paint: (canvas) => {
        const image = this.image();
        const whole = { x: 0, y: 0, width: canvas.width, height: canvas.height };
        if (image && animator.keyframe) drawThumbnail(canvas, image, animator.keyframe, whole);
      },
    };
    this.layers = [layer];
  }

  show(keyframes: Clip['keyframes'], image: () => CanvasImageSource | undefined, isPlaying: boolean): void {
    this.animator.setClip({ keyframes, loop: true });
    this.image = image;
    this.isPlaying = isPlaying;
    if (!isPlaying) this.animator.show(0);
  }

  update(deltaTime: number): void {
    if (this.isPlaying) this.animator.advance(deltaTime);
  }

  isBusy(): boolean {
    return this.isPlaying && this.animator.keyframe !== undefined;
  }
}
