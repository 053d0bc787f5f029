import type { Keyframe } from '#shared/animation/model';
import { extentOf, placeOf } from '#shared/animation/placement';
import type { Rect } from '#shared/basics/geometry';
import { Playhead } from '#shared/engine/playhead';
import { largestOf } from '#shared/formats/paint';
import { checkerboard, drawSprite, fill } from '../../canvas/drawing';
import { outline } from '../../canvas/outline';
import type { Canvas, Layer, Painter } from '../../canvas/painter';
import type { Picture } from '../../canvas/pictures';

const PADDING = 16;

export interface Take {
  readonly keyframes: readonly Keyframe[];
  readonly byPivots: boolean;
  readonly pictureOf: (frame: Keyframe) => Picture | undefined;
}

/** The room that a take plays in, counted from the point that stands still. */
function roomOf(take: Take | undefined): Rect {
  if (take?.byPivots) return extentOf(take.keyframes);
  const { width, height } = largestOf(take?.keyframes ?? []);
  return { x: -width / 2, y: 0, width, height };
}

/** Two takes of an animation side by side and in step, as the game draws them: on their pivots, or over one quad. */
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
    const quad = roomOf(take ?? this.takes[0]);
    const room = largestOf(this.takes.map(roomOf));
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
    fill(canvas, { x: place.x - quad.x * scale, y: 0, width: 1, height: canvas.height }, canvas.palette.line);
    outline(
      canvas,
      [{ x: place.x - 1, y: place.y - 1, width: width + 2, height: height + 2 }],
      canvas.palette.line,
    );
    const [frame, picture] = [take?.keyframes[this.playhead.index], this.pictureIn(take)];
    const own = frame && take?.byPivots ? placeOf(frame) : quad;
    const at = { x: place.x + (own.x - quad.x) * scale, y: place.y + (own.y - quad.y) * scale };
    if (picture)
      drawSprite(canvas, picture.image, picture.from, {
        ...at,
        width: own.width * scale,
        height: own.height * scale,
      });
  }

  private pictureIn(take: Take | undefined): Picture | undefined {
    const frame = take?.keyframes[this.playhead.index];
    return frame && take?.pictureOf(frame);
  }
}
