/** Told how much of a long job is done, from 0 to 1. */
export type OnProgress = (fraction: number) => void;

/** The progress of one stage, which takes the whole job from `start` to `end`. */
export const stage =
  (onProgress: OnProgress | undefined, start: number, end: number): OnProgress =>
  (fraction) =>
    onProgress?.(start + fraction * (end - start));
