import type { GifReader } from 'omggif';
import type { Pixels } from '../../sheet/pixels';

/** Interlacing has four passes over the rows. A frame this low leaves some of them empty, which omggif misreads. */
const LOW = 4;

/** Draws one frame of a GIF over `canvas`, which has the GIF's size. */
export function blitFrame(gif: GifReader, index: number, canvas: Pixels): void {
  const frame = gif.frameInfo(index);
  if (!frame.interlaced || frame.height > LOW) return gif.decodeAndBlitFrameRGBA(index, canvas.data);

  // Its rows are stored as 0, 2, 1, 3.
  const row = (y: number) =>
    canvas.data.subarray((frame.y + y) * canvas.width * 4, (frame.y + y + 1) * canvas.width * 4);
  const swapMiddleRows = () => {
    if (frame.height < 3) return;
    const first = Uint8Array.from(row(1));
    row(1).set(row(2));
    row(2).set(first);
  };
  swapMiddleRows();
  frame.interlaced = false;
  gif.decodeAndBlitFrameRGBA(index, canvas.data);
  frame.interlaced = true;
  swapMiddleRows();
}
