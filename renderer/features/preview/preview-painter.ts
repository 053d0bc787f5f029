import { findMark } from '#shared/animation/marks';
import type { Frame } from '#shared/animation/model';
import { extentOf, placeOf } from '#shared/animation/placement';
import { grown, intersection, union, type Point, type Rect, type Size } from '#shared/basics/geometry';
import { activeKeyframes, activeKnowsPivots, activeSnapshot } from '../../animation/active';
import { activeArt, activePicture } from '../../animation/art';
import { paintBackdrop, pinned } from '../../animation/backdrop';
import { chosenShape } from '../../animation/chosen-mark';
import { playbackOf } from '../../animation/playback';
import { Camera } from '../../canvas/camera';
import { CameraView } from '../../canvas/camera-view';
import { drawMarks, drawPlainMarks } from '../../canvas/draw-marks';
import { checkerboard, drawSprite, fill, tag } from '../../canvas/drawing';
import type { Canvas, Gesture, Layer, Painter, Pointer } from '../../canvas/painter';
import { panGesture } from '../../canvas/pointer-tracker';
import { sheetLoads } from '../../canvas/sheet-cache';
import type { Editor } from '../../core/editor';
import { describeFrameRate } from '../../animation/frame-rate';
import { activeTrack, lookIn, quadIn } from './effect-track';
import { previewEffectsOf } from './preview-effects';
import { previewing } from './state';

const GROUNDS = { dark: '#101114', light: '#f7f7f5', green: '#5f9468' };

/** An effect that flies far leaves the view, so that the character does not shrink to a dot. */
function withRoomFor(effects: Rect | undefined, own: Rect): Rect {
  const reach = grown(own, own.width, own.height);
  return union(own, (effects && intersection(effects, reach)) ?? own);
}

export class PreviewPainter extends CameraView implements Painter {
  readonly layers: readonly Layer[];
  readonly camera = new Camera(12);

  constructor(private readonly editor: Editor) {
    super();
    this.layers = [
      { inputs: () => [editor.state.preferences.background], paint: (canvas) => this.paintGround(canvas) },
      {
        inputs: () => {
          const { state } = editor;
          const shown = [playbackOf(editor).keyframe, activeKeyframes(editor.state), ...activeArt(editor)];
          return [
            this.camera.pose,
            ...shown,
            previewEffectsOf(editor).shown,
            sheetLoads.of(state),
            state.preferences,
            activeKnowsPivots(state),
            previewing.of(state),
            pinned.of(state),
            chosenShape(state),
            this.stats,
          ];
        },
        paint: (canvas) => this.paintFrames(canvas),
      },
    ];
  }

  layOut(size: Size, ratio: number): void {
    const { state } = this.editor;
    const extent = extentOf(activeKeyframes(state));
    const { ghost } = pinned.of(state);
    const withGhost = ghost ? union(extent, placeOf(ghost.frame)) : extent;
    this.camera.layOut(withRoomFor(activeTrack(state).extent, this.quad ?? withGhost), size, ratio);
  }

  press(pointer: Pointer): Gesture {
    return panGesture(this, pointer);
  }

  doubleClick(): void {
    this.zoomToFit();
    this.editor.loop.wake();
  }

  override panBy(dx: number, dy: number): void {
    this.camera.panBy(previewing.of(this.editor.state).isFlipped ? -dx : dx, dy);
  }

  override zoomBy(steps: number, around?: Point): void {
    this.camera.zoomBy(steps, previewing.of(this.editor.state).isFlipped ? undefined : around);
  }

  private get stats(): string | undefined {
    return this.editor.state.preferences.showStats ? describeFrameRate(this.editor) : undefined;
  }

  private get quad(): Rect | undefined {
    return quadIn(this.editor.state);
  }

  private paintGround(canvas: Canvas): void {
    const { background } = this.editor.state.preferences;
    const whole = { x: 0, y: 0, width: canvas.width, height: canvas.height };
    if (background === 'checker') checkerboard(canvas, whole);
    else fill(canvas, whole, GROUNDS[background]);
  }

  private paintFrames(canvas: Canvas): void {
    const { context } = canvas;
    const { state } = this.editor;
    const playback = playbackOf(this.editor);
    const look = lookIn(state, activeSnapshot(state)?.content);
    const picture = playback.keyframe && activePicture(this.editor, playback.keyframe, look);
    context.save();
    if (previewing.of(state).isFlipped) context.transform(-1, 0, 0, 1, canvas.width, 0);
    paintBackdrop(canvas, this.editor, playback.index, (frame) => this.placeInView(frame));
    if (picture && playback.keyframe)
      drawSprite(canvas, picture.image, picture.from, this.placeInView(playback.keyframe));
    this.paintEffects(canvas);
    context.restore();
    if (playback.keyframe) this.paintMarks(canvas, playback.keyframe);

    const { stats } = this;
    if (stats) tag(canvas, stats, { x: 8, y: 8 }, 'rgb(20 20 24 / 78%)', '#fff');
  }

  private paintEffects(canvas: Canvas): void {
    const effects = previewEffectsOf(this.editor);
    for (const effect of effects.shown) {
      const picture = effects.pictureOf(effect);
      if (picture) drawSprite(canvas, picture.image, picture.from, this.camera.toView(effect.place));
    }
  }

  /** Marks stretch and flip with the art, but their names must stay readable. */
  private paintMarks(canvas: Canvas, frame: Frame): void {
    const { preferences } = this.editor.state;
    const { isFlipped } = previewing.of(this.editor.state);
    const area = this.placeInView(frame);
    const [across, down] = [area.width / frame.width, area.height / frame.height];
    const toView = (rect: Rect) => {
      const [x, width] = [area.x + rect.x * across, rect.width * across];
      const left = isFlipped ? canvas.width - x - width : x;
      return { x: left, y: area.y + rect.y * down, width, height: rect.height * down };
    };
    if (preferences.showMarks)
      return drawMarks(canvas, this.quad ? { ...frame, pivot: undefined } : frame, toView);
    // The box or point that is being edited, since the sheet or the stage may be in the frame view's place.
    const ref = chosenShape(this.editor.state);
    const mark = ref && ref.kind !== 'pivot' && findMark(frame, ref);
    if (mark) drawPlainMarks(canvas, { [ref.kind]: [mark] }, toView);
  }

  private placeInView(frame: Frame) {
    return this.camera.toView(this.quad ?? placeOf(frame));
  }
}
