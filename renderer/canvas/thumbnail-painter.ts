import { Playhead, type Clip } from '#shared/engine/playhead';
import { drawThumbnail, type PicturedClip } from './art-thumbnail';
import type { Layer, Painter } from './painter';

/** Plays a clip, over and over, as large as its canvas allows. */
export class ThumbnailPainter implements Painter {
  readonly layers: readonly Layer[];
  private readonly playhead = new Playhead();
  private clip: PicturedClip = { keyframes: [], pictureOf: () => undefined };
  private isPlaying = false;

  constructor() {
    const { playhead } = this;
    const layer: Layer = {
      inputs: () => [
        this.clip,
        playhead.keyframe,
        playhead.keyframe && this.clip.pictureOf(playhead.keyframe)?.image,
      ],
      paint: (canvas) => {
        const whole = { x: 0, y: 0, width: canvas.width, height: canvas.height };
        if (playhead.keyframe) drawThumbnail(canvas, this.clip, playhead.keyframe, whole);
      },
    };
    this.layers = [layer];
  }

  show(clip: PicturedClip & Pick<Clip, 'keyframes'>, isPlaying: boolean): void {
    this.playhead.setClip({ keyframes: clip.keyframes, loop: true });
    this.clip = clip;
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
