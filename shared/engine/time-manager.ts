const FPS_WINDOW = 500;

/** How fast frames are coming. Time that the loop spends asleep belongs to no frame. */
export class TimeManager {
  /** Seconds since the previous frame. */
  deltaTime = 0;
  /** Averaged over half a second, so that it can be read. Zero while asleep. */
  fps = 0;
  frameCount = 0;

  private lastFrameAt: number | undefined;
  private windowStart = 0;
  private framesInWindow = 0;

  beginFrame(now: number): void {
    this.frameCount++;
    this.deltaTime = (now - (this.lastFrameAt ?? now)) / 1000;
    if (this.lastFrameAt === undefined) {
      this.windowStart = now;
      this.framesInWindow = 0;
    } else {
      this.framesInWindow++;
    }
    this.lastFrameAt = now;

    const elapsed = now - this.windowStart;
    if (elapsed < FPS_WINDOW) return;
    this.fps = (this.framesInWindow * 1000) / elapsed;
    this.windowStart = now;
    this.framesInWindow = 0;
  }

  sleep(): void {
    this.lastFrameAt = undefined;
    this.fps = 0;
  }
}
