import { clamp, type Point } from '#shared/basics/geometry';

const MARGIN = 12;
export const LABELS_WIDTH = 64;
const ZOOM_STEP = 1.25;
/** When fitted, the average keyframe is between these widths. A long animation scrolls. */
const FITTED_WIDTH = { least: 56, most: 132 };
const PIXELS_PER_SECOND = { least: 0.01, most: 40_000 };

/** Maps an animation's time to the timeline's width. */
export class TimeScale {
  pixelsPerSecond = 1_000;
  /** Pixels that lie beyond the left edge. */
  scroll = 0;
  width = 0;
  /** The width of the lanes' labels, behind which time starts. 0 with no lanes. */
  inset = 0;
  private duration = 0;
  private count = 0;
  private isFitted = true;

  get contentWidth(): number {
    return this.duration * this.pixelsPerSecond + this.left + MARGIN;
  }

  private get left(): number {
    return Math.max(MARGIN, this.inset);
  }

  private get room(): number {
    return this.width - this.left - MARGIN;
  }

  /** An edit alone does not rescale, or a keyframe would change width when its neighbour was retimed. */
  layOut(width: number, duration: number, count: number, inset: number): void {
    const mustFit =
      width !== this.width || inset !== this.inset || this.duration === 0 || count !== this.count;
    Object.assign(this, { width, duration, count, inset });
    if (this.isFitted && (mustFit || this.contentWidth > width + 1 || this.contentWidth < width / 8))
      this.fit();
    this.scrollTo(this.scroll);
  }

  xOf(time: number): number {
    return this.left + time * this.pixelsPerSecond - this.scroll;
  }

  timeAt(x: number): number {
    return (x - this.left + this.scroll) / this.pixelsPerSecond;
  }

  scrollTo(scroll: number): void {
    this.scroll = Math.round(clamp(scroll, 0, Math.max(0, this.contentWidth - this.width)));
  }

  /** Turns the page if this moment is out of sight. */
  reveal(time: number): void {
    const x = this.xOf(time);
    if (x < this.inset || x > this.width - MARGIN) this.scrollTo(this.scroll + x - this.left - 3 * MARGIN);
  }

  zoomBy(steps: number, around?: Point): void {
    const x = around?.x ?? this.width / 2;
    this.zoomTo(this.pixelsPerSecond * ZOOM_STEP ** steps, this.timeAt(x), x);
  }

  /** Fills the width with this stretch of time. */
  zoomToSpan(start: number, end: number): void {
    if (end > start) this.zoomTo(this.room / (end - start), start, this.left);
  }

  zoomToFit(): void {
    this.zoomToSpan(0, this.duration);
    this.isFitted = this.contentWidth / this.count >= FITTED_WIDTH.least;
    if (this.isFitted) this.fit();
  }

  private zoomTo(pixelsPerSecond: number, time: number, x: number): void {
    this.isFitted = false;
    this.pixelsPerSecond = clamp(pixelsPerSecond, PIXELS_PER_SECOND.least, PIXELS_PER_SECOND.most);
    this.scrollTo(this.scroll + this.xOf(time) - x);
  }

  private fit(): void {
    if (this.duration <= 0) return;
    const each = clamp(this.room / this.count, FITTED_WIDTH.least, FITTED_WIDTH.most);
    this.pixelsPerSecond = (each * this.count) / this.duration;
  }
}
