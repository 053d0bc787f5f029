export interface Clock {
  /** Milliseconds since some fixed moment. Never goes back. */
  now(): number;
}

export interface FrameScheduler {
  /** Calls back once, when the display is ready for a frame. */
  requestFrame(callback: () => void): void;
}
