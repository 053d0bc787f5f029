import type { Keyframe } from '#shared/animation/model';
import type { Rect, Size } from '#shared/basics/geometry';
import { Playhead } from '#shared/engine/playhead';
import { checkerboard, drawSprite, fill } from '../../canvas/drawing';
import { outline } from '../../canvas/outline';
import type { Canvas, Layer, Painter } from '../../canvas/painter';
import type { Picture } from '../../canvas/pictures';

const PADDING = 16;

export interface Take {
  readonly keyframes: readonly Keyframe[];
  readonly pictureOf: (frame: Keyframe) => Picture | undefined;
}

function quadOf(take: Take | undefined): Size {
  const most = (side: keyof Size) =>
    (take?.keyframes ?? []).reduce((length, frame) => Math.max(length, frame[side]), 1);
  return { width: most('width'), height: most('height') };
}

/** Two takes of an animation side by side and in step, each stretched over one quad as the game does. */
export class ComparisonPainter implements Painter {
  readonly layers: readonly Layer[];
  private isPlaying = false;
  private readonly playhead = new Playhead();
  private takes: readonly (Take | undefined)[] = [];

  constructor() {
    this.layers = [
      {
        inputs: () => [
          this.takes,
          this.playhead.index,
          ...this.takes.map((take) => this.pictureIn(take)?.image),
        ],
        paint: (canvas) => this.takes.forEach((take, side) => this.paintTake(canvas, take, side)),
      },
    ];
  }

  show(before: Take, after: Take | undefined, isPlaying: boolean): void {
    this.takes = [before, after];
    this.isPlaying = isPlaying;
    this.playhead.setClip({ keyframes: before.keyframes, loop: true });
  }

  update(deltaTime: number): void {
    if (this.isPlaying) this.playhead.play(deltaTime);
  }

  isBusy(): boolean {
    return this.isPlaying;
  }

  private paintTake(canvas: Canvas, take: Take | undefined, side: number): void {
    const quad = quadOf(take ?? this.takes[0]);
    const room = quadOf(this.takes[1] ?? this.takes[0]);
    const half = canvas.width / 2;
    const exact = Math.min((half - 2 * PADDING) / room.width, (canvas.height - 2 * PADDING) / room.height);
    const scale = exact * canvas.ratio < 1 ? exact : Math.floor(exact * canvas.ratio) / canvas.ratio;
    const [width, height] = [quad.width * scale, quad.height * scale];
    const place: Rect = {
      x: side * half + (half - width) / 2,
      y: (canvas.height - height) / 2,
      width,
      height,
    };

    checkerboard(canvas, place);
    // A line that stands still, to see the wobble against.
    fill(canvas, { x: place.x + width / 2, y: 0, width: 1, height: canvas.height }, canvas.palette.line);
    outline(
      canvas,
      [{ x: place.x - 1, y: place.y - 1, width: width + 2, height: height + 2 }],
      canvas.palette.line,
    );
    const picture = this.pictureIn(take);
    if (picture) drawSprite(canvas, picture.image, picture.from, place);
  }

  private pictureIn(take: Take | undefined): Picture | undefined {
    const frame = take?.keyframes[this.playhead.index];
    return frame && take?.pictureOf(frame);
  }
}
