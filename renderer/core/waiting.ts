// Long work waits at these, so that the window can draw and take input in between.

/** A hidden window draws no frames, and must get on all the same. */
const LONGEST_WAIT_MS = 250;
const PIECE_MS = 8;

export const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Takes the steps, with frames between them when they are slow. Gives whether it reached their end. */
export async function inPieces(steps: Iterator<unknown>, isOvertaken: () => boolean): Promise<boolean> {
  let began = performance.now();
  while (!steps.next().done) {
    if (performance.now() - began < PIECE_MS) continue;
    await nextTask();
    if (isOvertaken()) return false;
    began = performance.now();
  }
  return true;
}

/** Settles once the next frame has been handed to the screen. */
export const afterPaint = (): Promise<void> =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_WAIT_MS);
  });
