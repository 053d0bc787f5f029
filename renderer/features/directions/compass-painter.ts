import type { Frame } from '#shared/animation/model';
import { anchorOf } from '#shared/animation/placement';
import { travelOf } from '#shared/animation/root-motion';
import { crispScale, grown, wholeOf, type Point, type Rect } from '#shared/basics/geometry';
import { isStill } from '#shared/directions/carry-marks';
import { keyframeInStep } from '#shared/directions/compass';
import { activeKeyframes } from '../../animation/active';
import { playbackOf } from '../../animation/playback';
import { drawPlainMarks, MARK_INK } from '../../canvas/draw-marks';
import { drawSprite, fill, snapped } from '../../canvas/drawing';
import type { Canvas, Layer, Painter } from '../../canvas/painter';
import { pictureOf } from '../../canvas/pictures';
import { sheetsOf } from '../../canvas/sheet-cache';
import type { Editor } from '../../core/editor';
import { roomFor, sightsIn, type Sight } from './sights';

/** Around each tile, as in `directions.css`. */
const GAP = 2;
const STAND_IN_ALPHA = 0.45;
/** A few pixels of motion would be all arrowhead. */
const SHORTEST_ARROW = 12;

export class CompassPainter implements Painter {
  readonly layers: readonly Layer[];

  constructor(private readonly editor: Editor) {
    const inputs = () => [sightsIn(editor.state), ...this.shownFrames()];
    this.layers = [{ inputs, paint: (canvas) => this.paint(canvas) }];
  }

  private shownFrames(): (Frame | undefined)[] {
    const { state } = this.editor;
    return sightsIn(state).map(({ clip }) =>
      keyframeInStep(activeKeyframes(state), playbackOf(this.editor), clip),
    );
  }

  private paint(canvas: Canvas): void {
    const { context, width, height, ratio, palette } = canvas;
    const [sights, frames] = [sightsIn(this.editor.state), this.shownFrames()];
    const room = roomFor(sights);
    sights.forEach((sight, index) => {
      const { area, isMirrored } = sight;
      const part = {
        x: area.x * width,
        y: area.y * height,
        width: area.width * width,
        height: area.height * height,
      };
      const tile = grown(part, -GAP);
      fill(canvas, tile, palette['checker-b'], 6);
      // As large as fits in whole device pixels.
      const exact = Math.min(tile.width / room.width, tile.height / room.height) * ratio;
      const scale = crispScale(exact) / ratio;
      const anchor = snapped(canvas, {
        ...tile,
        x: tile.x + tile.width / 2 - (room.x + room.width / 2) * scale,
        y: tile.y + tile.height / 2 - (room.y + room.height / 2) * scale,
      });
      const frame = frames[index];
      if (!frame || scale <= 0) return;
      context.save();
      context.transform(isMirrored ? -1 : 1, 0, 0, 1, anchor.x, anchor.y);
      this.paintKeyframe(canvas, sight, frame, scale);
      context.restore();
    });
  }

  /** With its anchor at the origin. */
  private paintKeyframe(canvas: Canvas, { art, isStandIn }: Sight, frame: Frame, scale: number): void {
    const { context } = canvas;
    const anchor = anchorOf(frame);
    const toView = ({ x, y, width, height }: Rect): Rect => ({
      x: (x - anchor.x) * scale,
      y: (y - anchor.y) * scale,
      width: width * scale,
      height: height * scale,
    });
    const picture = pictureOf(sheetsOf(this.editor), art, frame);
    context.globalAlpha = isStandIn ? STAND_IN_ALPHA : 1;
    if (picture) drawSprite(canvas, picture.image, picture.from, toView(wholeOf(frame)));
    drawPlainMarks(canvas, { ...frame, pivot: undefined }, toView);
    if (!isStill(travelOf(frame))) drawArrow(canvas, travelOf(frame), scale);
  }
}

function drawArrow({ context, palette }: Canvas, { x, y }: Point, scale: number): void {
  const length = Math.max(Math.hypot(x, y) * scale, SHORTEST_ARROW);
  const arrow = new Path2D(`M0 0H${length}m-4 -4l4 4l-4 4`);
  context.rotate(Math.atan2(y, x));
  Object.assign(context, { lineCap: 'round', lineJoin: 'round', strokeStyle: MARK_INK, lineWidth: 4 });
  context.stroke(arrow);
  Object.assign(context, { strokeStyle: palette.playhead, lineWidth: 2 });
  context.stroke(arrow);
}
