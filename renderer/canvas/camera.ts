import {
  clamp,
  contains,
  crispScale,
  fitsIn,
  type Point,
  type Rect,
  type Size,
} from '#shared/basics/geometry';
import type { Zoomable } from './painter';

/** Device pixels to an image pixel. Whole numbers above 1, so that every pixel is drawn the same size. */
const LEVELS = [
  1 / 32,
  1 / 16,
  1 / 8,
  1 / 6,
  1 / 4,
  1 / 3,
  1 / 2,
  2 / 3,
  1,
  2,
  3,
  4,
  5,
  6,
  8,
  10,
  12,
  16,
  24,
  32,
  48,
  64,
];
/** However far it is panned, this much of the content stays in view. */
const KEEP_VISIBLE = 32;

/** In CSS pixels: a sprite of this size is easy to work on. */
const CLEAR_DETAIL = 64;
/** A lone sprite is shown among its neighbours, and does not fill the view. */
const DETAILS_ACROSS = 4;

/** Where an image lies in a canvas. Until the designer moves it, it stays fitted. */
export class Camera implements Zoomable {
  level = 1;
  /** On a whole device pixel. */
  origin: Point = { x: 0, y: 0 };
  /** Unrounded, so that many small pans add up. */
  private exactOrigin = this.origin;
  private isFitted = true;
  /** What it is fitted to, if that is only a part of the content. */
  private part: Rect | undefined;
  private content: Rect = { x: 0, y: 0, width: 1, height: 1 };
  private view: Size = { width: 1, height: 1 };
  private ratio = 1;

  constructor(private readonly padding = 6) {}

  /** CSS pixels to an image pixel. */
  get scale(): number {
    return this.level / this.ratio;
  }

  /** It shows a part of the content by itself, and not because the designer moved it there. */
  get isOnPart(): boolean {
    return this.isFitted && this.part !== undefined;
  }

  /** For a layer's inputs. */
  get pose(): string {
    const { level, origin, view, ratio } = this;
    return `${level} ${origin.x} ${origin.y} ${view.width} ${view.height} ${ratio}`;
  }

  /** The part of the image that the canvas shows. */
  get visible(): Rect {
    const { width, height } = this.view;
    return { ...this.toImage({ x: 0, y: 0 }), width: width / this.scale, height: height / this.scale };
  }

  /** The zoom, and the pixel under the pointer if that is on the content. */
  describe(pointer: Point | undefined): string {
    const zoom = `${Math.round(this.level * 100)}%`;
    const at = pointer && this.toImage(pointer);
    return at && contains(this.content, at)
      ? `${zoom}    x ${Math.floor(at.x)}  y ${Math.floor(at.y)}`
      : zoom;
  }

  layOut(content: Rect, view: Size, ratio: number): void {
    this.content = content;
    this.view = view;
    this.ratio = ratio;
    if (this.isFitted) this.fit();
  }

  toImage({ x, y }: Point): Point {
    return { x: (x - this.origin.x) / this.scale, y: (y - this.origin.y) / this.scale };
  }

  toView({ x, y, width, height }: Rect): Rect {
    const { scale, origin } = this;
    return { x: origin.x + x * scale, y: origin.y + y * scale, width: width * scale, height: height * scale };
  }

  panBy(dx: number, dy: number): void {
    this.isFitted = false;
    const { x, y, width, height } = this.toView(this.content);
    this.moveTo(
      this.exactOrigin.x + clamp(dx, KEEP_VISIBLE - x - width, this.view.width - KEEP_VISIBLE - x),
      this.exactOrigin.y + clamp(dy, KEEP_VISIBLE - y - height, this.view.height - KEEP_VISIBLE - y),
    );
  }

  /** The image has moved by this many of its pixels. A fitted view stays fitted. */
  follow({ x, y }: Point): void {
    this.moveTo(this.exactOrigin.x - x * this.scale, this.exactOrigin.y - y * this.scale);
  }

  zoomBy(steps: number, around?: Point): void {
    if (steps === 0) return;
    const ahead =
      steps > 0
        ? LEVELS.filter((level) => level > this.level)
        : LEVELS.filter((level) => level < this.level).reverse();
    this.zoomTo(ahead.slice(0, Math.abs(steps)).at(-1) ?? this.level, around);
  }

  zoomToFit(): void {
    this.isFitted = true;
    this.part = undefined;
  }

  /** Shows an area that is made of things `detail` pixels across. A view in which it can be seen well stays. */
  bringIntoView(area: Rect, detail: number): void {
    const room = (side: number) => Math.max(side + detail, DETAILS_ACROSS * detail);
    const [width, height] = [room(area.width), room(area.height)];
    const part = {
      x: area.x - (width - area.width) / 2,
      y: area.y - (height - area.height) / 2,
      width,
      height,
    };
    const isGood = (level: number) =>
      (detail * level) / this.ratio >= CLEAR_DETAIL || 1.5 * level >= this.levelFor(part);
    const { x, y, ...shown } = this.visible;
    const isInView = fitsIn({ ...area, x: area.x - x, y: area.y - y }, shown);
    if (isInView && (!this.isFitted || isGood(this.level))) return;
    this.isFitted = true;
    this.part = isGood(this.levelFor(this.content)) ? undefined : part;
    this.fit();
  }

  /** Pans just far enough to show an area with some room around it, or its `lead` if the view cannot hold all of it. */
  reveal(area: Rect, lead = area): void {
    const { visible, scale } = this;
    const gap = (axis: 'x' | 'y', side: 'width' | 'height') => {
      const shown = area[side] <= visible[side] ? area : lead;
      const spare = visible[side] - shown[side];
      const before = shown[axis] - visible[axis];
      const room = Math.max(0, Math.min(spare / 2, visible[side] / DETAILS_ACROSS));
      return before >= 0 && before <= spare ? 0 : (clamp(before, room, spare - room) - before) * scale;
    };
    const [dx, dy] = [gap('x', 'width'), gap('y', 'height')];
    if (dx !== 0 || dy !== 0) this.panBy(dx, dy);
  }

  /** A part at the content's edge is not centred, which would leave half of the view empty. */
  private fit(): void {
    const { part, content, view, padding } = this;
    this.frame(part ?? content);
    if (!part) return;
    const { x, y, width, height } = this.toView(content);
    const shift = (start: number, length: number, room: number) =>
      length > room ? clamp(start, room - length - padding, padding) - start : (room - length) / 2 - start;
    this.moveTo(this.origin.x + shift(x, width, view.width), this.origin.y + shift(y, height, view.height));
  }

  zoomToActualSize(): void {
    this.zoomTo(1);
  }

  zoomToRect(rect: Rect): void {
    this.isFitted = false;
    this.frame(rect);
  }

  private zoomTo(level: number, around: Point = { x: this.view.width / 2, y: this.view.height / 2 }): void {
    const fixed = this.toImage(around);
    this.isFitted = false;
    this.level = level;
    this.moveTo(around.x - fixed.x * this.scale, around.y - fixed.y * this.scale);
  }

  private levelFor({ width, height }: Size): number {
    const room = (side: number) => Math.max(side - 2 * this.padding, 1) * this.ratio;
    const exact = Math.min(
      room(this.view.width) / Math.max(width, 1),
      room(this.view.height) / Math.max(height, 1),
    );
    return Math.min(crispScale(exact), LEVELS.at(-1) ?? 1);
  }

  private frame({ x, y, width, height }: Rect): void {
    this.level = this.levelFor({ width, height });
    this.moveTo(
      this.view.width / 2 - (x + width / 2) * this.scale,
      this.view.height / 2 - (y + height / 2) * this.scale,
    );
  }

  private moveTo(x: number, y: number): void {
    const { ratio } = this;
    this.exactOrigin = { x, y };
    this.origin = { x: Math.round(x * ratio) / ratio, y: Math.round(y * ratio) / ratio };
  }
}
