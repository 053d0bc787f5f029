// What the pose tool shows besides the pose: the other keyframes behind it, and the lines that it is set against.
import { placeInCell } from '#shared/animation/baked';
import type { Frame, Keyframe } from '#shared/animation/model';
import { anchorOf, placeOf } from '#shared/animation/placement';
import { activeDocument, activeKeyframes, activeKnowsPivots } from '../../animation/active';
import { paintBackdrop } from '../../animation/backdrop';
import type { Camera } from '../../canvas/camera';
import { drawSprite, fill, tag } from '../../canvas/drawing';
import type { Canvas } from '../../canvas/painter';
import { poseOf } from '../../canvas/pictures';
import type { Editor } from '../../core/editor';
import { sourceImageOf, usualClearance } from './pose';

export class PoseLayers {
  /** Kept while the cells keep their size, so that the line does not follow the poses that are being moved. */
  private measured: { subject: string; clearance?: number } = { subject: '' };

  constructor(
    private readonly editor: Editor,
    private readonly camera: Camera,
  ) {}

  /** The others stand on the same point as this keyframe, as they do in the preview. */
  paintBehind(canvas: Canvas, frame: Keyframe): void {
    const origin = anchorOf(frame);
    paintBackdrop(canvas, this.editor, activeKeyframes(this.editor.state).indexOf(frame), (other) => {
      const place = placeOf(other);
      return this.camera.toView({ ...place, x: place.x + origin.x, y: place.y + origin.y });
    });
  }

  /** The whole pose, of which a drag may take a part out of the cell. Gives whether there was a drag to show. */
  paintDragged(canvas: Canvas, { cutout }: Frame): boolean {
    const image = activeDocument(this.editor.state)?.draft && sourceImageOf(this.editor);
    const pose = image && cutout && poseOf(image, cutout);
    if (pose) drawSprite(canvas, pose.image, pose.from, this.camera.toView(placeInCell(cutout)));
    return Boolean(pose);
  }

  paintLines(canvas: Canvas, frame: Frame): void {
    const { palette, width, height } = canvas;
    const at = this.camera.toView({ x: anchorOf(frame).x, y: this.groundOf(frame), width: 0, height: 0 });
    canvas.context.globalAlpha = 0.45;
    fill(canvas, { x: at.x, y: 0, width: 1, height }, palette.accent);
    canvas.context.globalAlpha = 1;
    fill(canvas, { x: 0, y: at.y, width, height: 1 }, palette.accent);
    tag(
      canvas,
      this.editor.translate('pose.ground'),
      { x: 0, y: at.y },
      palette.accent,
      palette['on-accent'],
    );
  }

  private groundOf(frame: Frame): number {
    const { state } = this.editor;
    if (frame.pivot || frame.ground !== undefined || activeKnowsPivots(state)) return anchorOf(frame).y;
    const subject = `${state.activeId} ${activeKeyframes(state)[0]?.height}`;
    if (subject !== this.measured.subject || this.measured.clearance === undefined)
      this.measured = { subject, clearance: usualClearance(this.editor) };
    return frame.height - (this.measured.clearance ?? 0);
  }
}
