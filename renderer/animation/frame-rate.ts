import type { Editor } from '../core/editor';
import { transport } from './playback';

export function describeFrameRate({ loop: { time }, state, translate }: Editor): string {
  if (time.fps === 0) return transport.of(state).isPlaying ? '' : translate('preview.idle');
  return translate('preview.stats', { fps: Math.round(time.fps), delta: (1000 / time.fps).toFixed(1) });
}
