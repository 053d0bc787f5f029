import { Playhead, type Clip } from '#shared/engine/playhead';
import { drawThumbnail } from './drawing';
import type { Layer, Painter } from './painter';

/** Plays a clip, over and over, as large as its canvas allows. */
export class ThumbnailPainter implements Painter {
  readonly layers: readonly Layer[];
  private readonly playhead = new Playhead();
  private image: () => CanvasImageSource | undefined = () => undefined;
  private isPlaying = false;

  constructor() {
    const { playhead } = this;
    const layer: Layer = {
      inputs: () => [playhead.keyframe, this.image()],
      paint: (canvas) => {
        const image = this.image();
        const whole = { x: 0, y: 0, width: canvas.width, height: canvas.height };
        if (image && playhead.keyframe) drawThumbnail(canvas, image, playhead.keyframe, whole);
      },
    };
    this.layers = [layer];
  }

  show(keyframes: Clip['keyframes'], image: () => CanvasImageSource | undefined, isPlaying: boolean): void {
    this.playhead.setClip({ keyframes, loop: true });
    this.image = image;
    this.isPlaying = isPlaying;
    if (!isPlaying) this.playhead.show(0);
  }

  update(deltaTime: number): void {
    if (this.isPlaying) this.playhead.play(deltaTime);
  }

  isBusy(): boolean {
    return this.isPlaying && this.playhead.keyframe !== undefined;
  }
}
