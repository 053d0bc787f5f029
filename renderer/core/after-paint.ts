/** A hidden window draws no frames, and must get on all the same. */
const LONGEST_WAIT_MS = 250;

/** Settles once the next frame has been handed to the screen. */
export const afterPaint = (): Promise<void> =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_WAIT_MS);
  });
