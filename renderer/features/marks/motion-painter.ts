import type { Keyframe } from '#shared/animation/model';
import { areaOf, MotionPath, travelOf, type Stand } from '#shared/animation/root-motion';
import { clamp, fitsIn, grown, type Rect, type Size } from '#shared/basics/geometry';
import { activeDocument, activeKeyframes, activeSnapshot } from '../../animation/active';
import { activeArt, activePicture } from '../../animation/art';
import { playbackOf, transport } from '../../animation/playback';
import { Camera } from '../../canvas/camera';
import { CameraView } from '../../canvas/camera-view';
import { drawSprite } from '../../canvas/drawing';
import type { Canvas, Gesture, Layer, Painter, Pointer } from '../../canvas/painter';
import type { Editor } from '../../core/editor';
import {
  drawContour,
  drawGhosts,
  drawGround,
  drawPath,
  labelStretch,
  numberPath,
  type WorldView,
} from './draw-motion';
import { activePath, draggingTravel } from './motion';
import { shownKeyframe } from './state';

/** In CSS pixels: room for the hint above the poses, and for the numbers below them. */
const PADDING = 44;
const MOST_GHOSTS = 4;
const GHOST_ALPHA = 0.5;
/** A longer path is fitted this many keyframes at a time, so that the feet can still be seen. */
const MOST_FITTED = 32;

/** What is drawn: the selected pose where its keyframe ends or, while the preview plays, the pose that is under way. */
interface Scene extends Stand<Keyframe> {
  readonly index: number;
  readonly ghosts: readonly Stand[];
  readonly isPlaying: boolean;
}

/** The frame view under the motion tool: the character in the world, with its path and the poses that it left behind. */
export class MotionPainter extends CameraView implements Painter {
  readonly layers: readonly Layer[];
  readonly camera = new Camera(PADDING);
  private fitted: { documentId?: string; first: number; room: Rect } | undefined;
  private revealed: number | undefined;

  constructor(private readonly editor: Editor) {
    super();
    const layer = (paint: (canvas: Canvas, scene: Scene, view: WorldView) => void, moves = false): Layer => ({
      inputs: () => {
        const { index, isPlaying, at } = this.scene ?? {};
        const shown = [activeSnapshot(editor.state)?.content, index, isPlaying, ...activeArt(editor)];
        return [this.camera.pose, this.settled, ...shown, ...(moves ? [at?.x, at?.y] : [])];
      },
      paint: (canvas) => {
        const { scene } = this;
        if (scene) paint(canvas, scene, this.viewOf(scene));
      },
    });
    this.layers = [
      layer((canvas, { ghosts }, view) => {
        drawGround(canvas, view);
        drawGhosts(canvas, editor, view, ghosts, GHOST_ALPHA);
      }),
      layer((canvas, scene, view) => {
        const picture = activePicture(editor, scene.frame);
        if (picture) drawSprite(canvas, picture.image, picture.from, view(areaOf(scene)));
      }, true),
      layer((canvas, scene, view) => this.paintGuides(canvas, scene, view)),
    ];
  }

  get status(): string {
    return this.camera.describe(undefined);
  }

  get scene(): Scene | undefined {
    const [{ state }, playback] = [this.editor, playbackOf(this.editor)];
    const [keyframes, path, { isPlaying }] = [activeKeyframes(state), activePath(state), transport.of(state)];
    const shown = shownKeyframe(this.editor);
    const index = isPlaying ? playback.index : shown && keyframes.indexOf(shown);
    const frame = keyframes[index ?? -1];
    if (!shown || index === undefined || !frame) return undefined;
    const share = isPlaying && frame.time > 0 ? clamp(playback.elapsed / frame.time, 0, 1) : 1;
    const ghosts = path.ghostsOf(index, activeSnapshot(state)?.content.loop ?? false, MOST_GHOSTS);
    return { frame, index, at: path.at(index, share), ghosts, isPlaying };
  }

  /** The view moves only when the path has left it, and never during a drag. */
  layOut(size: Size, ratio: number): void {
    const { scene, camera } = this;
    const { activeId } = this.editor.state;
    if (!scene) return;
    const first = scene.index - (scene.index % MOST_FITTED);
    const needed = this.settled.extentOf(first, first + MOST_FITTED);
    if (activeId !== this.fitted?.documentId) this.zoomToFit();
    const isEnough = (room: Rect) => fitsIn({ ...needed, x: needed.x - room.x, y: needed.y - room.y }, room);
    if (this.fitted?.first !== first || ![this.fitted.room, camera.visible].some(isEnough))
      this.fitted = { documentId: activeId, first, room: grown(needed, scene.frame.width / 4, 2) };
    camera.layOut(this.fitted.room, size, ratio);
    if (scene.index !== this.revealed) camera.reveal({ ...scene.at, width: 0, height: 0 });
    this.revealed = scene.index;
  }

  override zoomToFit(): void {
    this.fitted = undefined;
    super.zoomToFit();
  }

  zoomToSelection(): void {
    const { scene } = this;
    if (scene) this.camera.zoomToRect(areaOf(scene));
  }

  hover(pointer: Pointer | undefined): string | undefined {
    return pointer && this.scene && 'move';
  }

  press(start: Pointer): Gesture | undefined {
    return this.scene && draggingTravel({ editor: this.editor, camera: this.camera, start });
  }

  /** A drag of several keyframes moves those before the shown one too. Its ghost stays, so the pose follows the pointer. */
  viewOf({ index }: Scene): WorldView {
    const [was, is] = [this.settled.at(index, 0), activePath(this.editor.state).at(index, 0)];
    return (rect) => this.camera.toView({ ...rect, x: rect.x + was.x - is.x, y: rect.y + was.y - is.y });
  }

  /** The path without the drag that is under way. */
  private get settled(): MotionPath {
    const { state } = this.editor;
    return MotionPath.of(activeDocument(state)?.history.present.content.keyframes ?? activeKeyframes(state));
  }

  private paintGuides(canvas: Canvas, { frame, index, ghosts, isPlaying }: Scene, view: WorldView): void {
    const [{ editor }, [ghost]] = [this, ghosts];
    const path = activePath(editor.state);
    if (ghost && !isPlaying) drawContour(canvas, editor, view, ghost);
    drawPath(canvas, view, path, index);
    numberPath(canvas, view, path, index);
    const { x, y } = travelOf(frame);
    const text = editor.translate(y ? 'motion.travelsBoth' : 'motion.travels', { number: index + 1, x, y });
    if (!isPlaying) labelStretch(canvas, view, path, index, text);
  }
}
