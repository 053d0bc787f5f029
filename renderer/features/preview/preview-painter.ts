import type { Frame } from '#shared/animation/model';
import { extentOf, placeOf } from '#shared/animation/placement';
import { union, type Point, type Rect, type Size } from '#shared/basics/geometry';
import { activeKeyframes, activeSnapshot } from '../../animation/active';
import { playbackOf } from '../../animation/playback';
import { activeSheet } from '../../animation/sheets';
import { Camera } from '../../canvas/camera';
import { CameraView } from '../../canvas/camera-view';
import { drawMarks } from '../../canvas/draw-marks';
import { checkerboard, drawSprite, fill, tag } from '../../canvas/drawing';
import type { Canvas, Gesture, Layer, Painter, Pointer } from '../../canvas/painter';
import { panGesture } from '../../canvas/pointer-tracker';
import { sheetLoads, sheetsOf } from '../../canvas/sheet-cache';
import type { Editor } from '../../core/editor';
import { describeFrameRate } from '../../animation/frame-rate';
import { previewing } from './state';

const GROUNDS = { dark: '#101114', light: '#f7f7f5', green: '#5f9468' };
const ONION = [
  { offset: -2, tint: '#ff4d5e', alpha: 0.15 },
  { offset: 2, tint: '#2e9bff', alpha: 0.15 },
  { offset: -1, tint: '#ff4d5e', alpha: 0.4 },
  { offset: 1, tint: '#2e9bff', alpha: 0.4 },
];
const GHOST_ALPHA = 0.35;

export class PreviewPainter extends CameraView implements Painter {
  readonly layers: readonly Layer[];
  readonly camera = new Camera(12);
  private readonly scratch = new OffscreenCanvas(1, 1);

  constructor(private readonly editor: Editor) {
    super();
    this.layers = [
      { inputs: () => [editor.state.preferences.background], paint: (canvas) => this.paintGround(canvas) },
      {
        inputs: () => {
          const { state } = editor;
          const shown = [playbackOf(editor).keyframe, activeKeyframes(editor.state), activeSheet(editor)];
          return [
            this.camera.pose,
            ...shown,
            state.preferences,
            previewing.of(state),
            sheetLoads.of(state),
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
    const { ghost } = previewing.of(state);
    const withGhost = ghost ? union(extent, placeOf(ghost.frame)) : extent;
    this.camera.layOut(this.quad ?? withGhost, size, ratio);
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

  /** The game stretches every keyframe over one quad. Here that has the first keyframe's size. */
  private get quad(): Rect | undefined {
    const { state } = this.editor;
    if (!state.preferences.playsAsGame) return undefined;
    const first = activeKeyframes(state).find(({ width, height }) => width > 0 && height > 0);
    return first && placeOf({ ...first, pivot: undefined });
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
    const [playback, sheets] = [playbackOf(this.editor), sheetsOf(this.editor)];
    const { isFlipped, ghost } = previewing.of(state);
    const look = state.preferences.playsAsGame ? 'original' : 'keyed';
    const image = activeSheet(this.editor)?.[look];
    context.save();
    if (isFlipped) context.transform(-1, 0, 0, 1, canvas.width, 0);

    const ghostImage = ghost && sheets.get(ghost.sheetKey)?.keyed;
    context.globalAlpha = GHOST_ALPHA;
    if (ghost && ghostImage) drawSprite(canvas, ghostImage, ghost.frame, this.placeInView(ghost.frame));
    const keyed = activeSheet(this.editor)?.keyed;
    if (keyed && state.preferences.onionSkin) this.paintOnionSkin(canvas, keyed);
    context.globalAlpha = 1;
    if (image && playback.keyframe)
      drawSprite(canvas, image, playback.keyframe, this.placeInView(playback.keyframe));
    context.restore();
    if (playback.keyframe && state.preferences.showMarks) this.paintMarks(canvas, playback.keyframe);

    const { stats } = this;
    if (stats) tag(canvas, stats, { x: 8, y: 8 }, 'rgb(20 20 24 / 78%)', '#fff');
  }

  /** Marks stretch and flip with the art, but their names must stay readable. */
  private paintMarks(canvas: Canvas, frame: Frame): void {
    const { preferences } = this.editor.state;
    const { isFlipped } = previewing.of(this.editor.state);
    const area = this.placeInView(frame);
    const [across, down] = [area.width / frame.width, area.height / frame.height];
    drawMarks(canvas, preferences.playsAsGame ? { ...frame, pivot: undefined } : frame, (rect) => {
      const [x, width] = [area.x + rect.x * across, rect.width * across];
      const left = isFlipped ? canvas.width - x - width : x;
      return { x: left, y: area.y + rect.y * down, width, height: rect.height * down };
    });
  }

  private paintOnionSkin(canvas: Canvas, image: ImageBitmap): void {
    const { keyframes = [], loop } = activeSnapshot(this.editor.state)?.content ?? {};
    for (const { offset, tint, alpha } of ONION) {
      const index = playbackOf(this.editor).index + offset;
      const frame = keyframes[loop ? (index + keyframes.length) % keyframes.length : index];
      if (!frame || keyframes.length <= Math.abs(offset) * (loop ? 2 : 1) - 1) continue;
      const size = {
        width: Math.min(Math.ceil(frame.width), image.width),
        height: Math.min(Math.ceil(frame.height), image.height),
      };
      if (size.width <= 0 || size.height <= 0) continue;

      const pen = Object.assign(this.scratch, size).getContext('2d');
      if (!pen) return;
      pen.drawImage(image, frame.x, frame.y, size.width, size.height, 0, 0, size.width, size.height);
      pen.globalCompositeOperation = 'source-atop';
      pen.globalAlpha = 0.7;
      pen.fillStyle = tint;
      pen.fillRect(0, 0, size.width, size.height);
      canvas.context.globalAlpha = alpha;
      drawSprite(canvas, this.scratch, { ...frame, x: 0, y: 0 }, this.placeInView(frame));
    }
  }

  private placeInView(frame: Frame) {
    return this.camera.toView(this.quad ?? placeOf(frame));
  }
}
