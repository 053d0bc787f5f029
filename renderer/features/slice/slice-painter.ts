import { contains, union, wholeOf, type Point, type Rect, type Size } from '#shared/basics/geometry';
import { openFiles } from '../../animation/opening';
import { Camera } from '../../canvas/camera';
import { CameraView } from '../../canvas/camera-view';
import { cursorFor, handleAt } from '../../canvas/handles';
import type { Gesture, Layer, Painter, Pointer } from '../../canvas/painter';
import type { Editor } from '../../core/editor';
import {
  colorAt,
  mergingOrSplitting,
  outlining,
  picking,
  resizing,
  setBackground,
  spriteUnder,
  type Feedback,
  type SlicePress,
} from './gestures';
import { bringBack, draw, setAside } from './handwork';
import { imageLayer, picksLayer, spritesLayer, type SliceScene } from './layers';
import { pick } from './picks';
import { cursorOf, isCut, layoutOf, picksOf, usesIn } from './seen';
import { wholeImage } from './sheet-image';
import { slicing } from './state';

const PADDING = 12;
const MOST_SPRITES_ACROSS = 32;

/** The sheet with its sprites drawn on it: what is under the pointer, and what a press on it starts. */
export class SlicePainter extends CameraView implements Painter, SliceScene {
  readonly layers: readonly Layer[];
  readonly camera = new Camera(PADDING);
  feedback: Feedback = {};
  hovered: Rect | undefined;
  private pointer: Point | undefined;
  private size: Size | undefined;
  /** The sprite that the view last followed. */
  private followed: Rect | undefined;
  private hasOpened = false;
  /** What the pointer has just picked must not move away from under it. */
  private staysPut = false;

  constructor(readonly editor: Editor) {
    super();
    this.layers = [imageLayer(this), spritesLayer(this), picksLayer(this)];
  }

  get status(): string {
    return this.camera.describe(this.pointer);
  }

  layOut(view: Size, ratio: number): void {
    const { width, height } = wholeImage(this.editor) ?? this.size ?? { width: 0, height: 0 };
    if (width === 0) return;
    this.size = { width, height };
    this.camera.layOut(wholeOf(this.size), view, ratio);
    if (view.width > 0) this.follow();
  }

  hover(pointer: Pointer | undefined): string | undefined {
    const { tool } = slicing.of(this.editor.state);
    const grip = pointer && this.gripAt(pointer);
    const isAiming = tool !== 'pick' || pointer?.alt;
    this.pointer = pointer;
    this.hovered = pointer && tool === 'pick' ? (this.spriteAt(pointer) ?? this.asideAt(pointer)) : undefined;
    return grip ? cursorFor(grip.handle) : isAiming ? 'crosshair' : undefined;
  }

  press(pointer: Pointer): Gesture | undefined {
    const { editor, camera } = this;
    const [{ tool }, image, start] = [slicing.of(editor.state), wholeImage(editor), camera.toImage(pointer)];
    if (tool === 'eyedropper' && image) setBackground(editor, colorAt(image, start));
    if (tool === 'eyedropper' || !isCut(editor.state)) return undefined;

    const press: SlicePress = { editor, camera, start, show: (shown) => this.show(shown) };
    const grip = this.gripAt(pointer);
    this.hovered = undefined;
    if (grip) return resizing(press, grip.sprite, grip.handle);
    if (tool !== 'pick') return outlining(press, tool === 'draw' ? draw : setAside);
    return pointer.alt ? mergingOrSplitting(press) : picking(press, pointer.shift || pointer.mod);
  }

  /** Brings back what was set aside, and opens the animation of a sprite that is used. */
  doubleClick(pointer: Pointer): void {
    const { editor } = this;
    const [sprite, aside] = [this.spriteAt(pointer), this.asideAt(pointer)];
    const { path } = usesIn(editor.state).find(({ sprites }) => sprite && sprites.includes(sprite)) ?? {};
    if (path) void openFiles(editor, [path]).then(() => pick(editor, []));
    else if (aside && !sprite) bringBack(editor, aside);
  }

  rightClick(pointer: Pointer): void {
    const sprite = this.spriteAt(pointer);
    if (sprite && !picksOf(this.editor.state).includes(sprite)) pick(this.editor, [sprite]);
  }

  zoomToSelection(): void {
    const picks = picksOf(this.editor.state);
    if (picks.length > 0) this.camera.zoomToRect(picks.reduce(union));
  }

  private show(feedback: Feedback): void {
    this.feedback = feedback;
    this.staysPut = true;
  }

  /** A large sheet opens at its first move, close enough to work on. Then the view only pans, to what a key has picked. */
  private follow(): void {
    const { state } = this.editor;
    const [cursor, picks] = [cursorOf(state), picksOf(state)];
    const lead = cursor ?? picks[0] ?? (this.hasOpened ? undefined : layoutOf(state).sprites[0]);
    const isToFollow = lead && lead !== this.followed && !this.staysPut;
    [this.followed, this.staysPut] = [lead, false];
    if (!isToFollow) return;
    const area = (cursor ? [] : picks).reduce(union, lead);
    if (this.hasOpened) this.camera.reveal(area, lead);
    else this.openAt(area, Math.max(lead.width, lead.height));
    this.hasOpened = true;
  }

  /** At the sheet's whole width, unless that would leave its sprites too small to pick. */
  private openAt(area: Rect, detail: number): void {
    const width = Math.min(this.size?.width ?? area.width, MOST_SPRITES_ACROSS * detail);
    const x = area.x + area.width > width ? area.x : 0;
    this.camera.bringIntoView({ ...area, x: x + detail / 2, width: width - detail }, detail);
  }

  private spriteAt(pointer: Point): Rect | undefined {
    return spriteUnder(this.editor.state, this.camera.toImage(pointer));
  }

  private asideAt(pointer: Point): Rect | undefined {
    return layoutOf(this.editor.state).ignored.find((area) => contains(area, this.camera.toImage(pointer)));
  }

  private gripAt(pointer: Pointer) {
    const { state } = this.editor;
    const [sprite, ...others] = picksOf(state);
    const isPlain = slicing.of(state).tool === 'pick' && !pointer.alt && !pointer.shift && !pointer.mod;
    const handle = sprite && others.length === 0 && isPlain && handleAt(this.camera.toView(sprite), pointer);
    return handle ? { sprite, handle } : undefined;
  }
}
