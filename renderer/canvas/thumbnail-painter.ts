import type { Frame } from '#shared/animation/model';
import { Playhead, type Clip } from '#shared/engine/playhead';
import { drawThumbnail } from './drawing';
import type { Layer, Painter } from './painter';
import type { Picture } from './pictures';

type PictureOf = (frame: Frame) => Picture | undefined;

/** Plays a clip, over and over, as large as its canvas allows. */
export class ThumbnailPainter implements Painter {
  readonly layers: readonly Layer[];
  private readonly playhead = new Playhead();
  private pictureOf: PictureOf = () => undefined;
  private isPlaying = false;

  constructor() {
    const { playhead } = this;
    const layer: Layer = {
      inputs: () => [playhead.keyframe, this.picture?.image],
      paint: (canvas) => {
        const { picture } = this;
        const whole = { x: 0, y: 0, width: canvas.width, height: canvas.height };
        if (picture) drawThumbnail(canvas, picture.image, picture.from, whole);
      },
    };
    this.layers = [layer];
  }

  show(keyframes: Clip['keyframes'], pictureOf: PictureOf, isPlaying: boolean): void {
    this.playhead.setClip({ keyframes, loop: true });
    this.pictureOf = pictureOf;
    this.isPlaying = isPlaying;
    if (!isPlaying) this.playhead.show(0);
  }

  private get picture(): Picture | undefined {
    const { keyframe } = this.playhead;
    return keyframe && this.pictureOf(keyframe);
  }

  update(deltaTime: number): void {
    if (this.isPlaying) this.playhead.play(deltaTime);
  }

  isBusy(): boolean {
    return this.isPlaying && this.playhead.keyframe !== undefined;
  }
}
