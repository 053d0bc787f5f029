import type { Canvas, Painter } from '../../canvas/painter';
import type { Editor } from '../../core/editor';

const BAR_WIDTH = 2;
const MOST_FRAMES = 400;
/** The graph's height, in frames of the loop's cap. */
const RANGE = 3;

/** A bar for each recent frame. It never asks for a frame itself, so it does not change what it measures. */
export function frameGraph({ loop }: Editor): Painter {
  let times: number[] = [];

  function paint({ context, palette, width, height }: Canvas): void {
    const budget = 1 / loop.frameCap;
    const heightOf = (seconds: number) => Math.min(1, seconds / (RANGE * budget)) * height;
    times.forEach((time, index) => {
      context.fillStyle = time > 1.5 * budget ? palette.warning : palette.accent;
      const x = width - (times.length - index) * BAR_WIDTH;
      context.fillRect(x, height - heightOf(time), BAR_WIDTH, heightOf(time));
    });
    context.fillStyle = palette.muted;
    for (const seconds of [budget, 2 * budget]) {
      const y = Math.round(height - heightOf(seconds));
      context.fillRect(0, y, width, 1);
      context.fillText(`${(seconds * 1000).toFixed(1)} ms`, 4, y - 8);
    }
  }

  return {
    layers: [{ inputs: () => [times], paint }],
    update(deltaTime) {
      if (deltaTime > 0) times = [...times.slice(1 - MOST_FRAMES), deltaTime];
    },
  };
}
