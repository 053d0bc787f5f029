import { useLayoutEffect, useRef } from 'react';
import type { Rect } from '#shared/basics/geometry';

/** Twice what the page shows of one, for a sharp screen. */
const MOST_WIDTH = 480;
/** A caption in a pixel font is enlarged by whole pixels, up to this height, so that it can be read. */
const READABLE_HEIGHT = 14;

/** A still picture of a part of the sheet, such as a caption. */
export function Cutout({ image, area, label }: { image: ImageBitmap; area: Rect; label: string }) {
  const ref = useRef<HTMLCanvasElement>(null);
  const zoom = Math.max(1, Math.floor(READABLE_HEIGHT / area.height));
  const scale = Math.min(zoom, MOST_WIDTH / Math.max(area.width, area.height));
  const [width, height] = [Math.ceil(area.width * scale), Math.ceil(area.height * scale)];
  useLayoutEffect(() => {
    const context = ref.current?.getContext('2d');
    if (!context) return;
    context.clearRect(0, 0, width, height);
    context.imageSmoothingEnabled = width < area.width;
    if (image.width > 0)
      context.drawImage(image, area.x, area.y, area.width, area.height, 0, 0, width, height);
  }, [image, area, width, height]);
  return (
    <canvas ref={ref} className="slice-cutout" role="img" aria-label={label} width={width} height={height} />
  );
}
