import type { Editor } from '../core/editor';

export function describeFrameRate({ loop: { time, isAwake }, translate }: Editor): string {
  if (time.fps === 0) return isAwake ? '' : translate('preview.idle');
  return translate('preview.stats', { fps: Math.round(time.fps), delta: (1000 / time.fps).toFixed(1) });
}
