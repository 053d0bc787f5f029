import { perSecond, type TimeDisplay } from '#shared/editing/typed-values';
import { fill, rulerLabel } from '../../canvas/drawing';
import type { Canvas } from '../../canvas/painter';
import type { TimeScale } from './time-scale';

export const RULER_HEIGHT = 24;
const LEAST_TICK_SPACING = 64;

export function drawRuler(canvas: Canvas, scale: TimeScale, { unit, rate }: TimeDisplay): void {
  const { context, palette } = canvas;
  const units = perSecond(unit, rate);
  const least = Math.max((LEAST_TICK_SPACING / scale.pixelsPerSecond) * units, unit === 'updates' ? 1 : 0);
  const power = 10 ** Math.floor(Math.log10(least));
  const multiple = [1, 2, 5].find((each) => each * power >= least) ?? 10;
  const step = multiple * power;
  const parts = unit === 'updates' && step < 5 ? step : multiple === 2 ? 4 : 5;

  const first = Math.max(0, Math.floor((scale.timeAt(0) * units) / step)) * parts;
  for (let tick = first; tick < first + 1_000; tick++) {
    const value = (tick * step) / parts;
    const x = scale.xOf(value / units);
    if (x > canvas.width) break;
    const height = tick % parts === 0 ? 12 : 4;
    fill(canvas, { x, y: RULER_HEIGHT - height, width: 1, height }, palette.line);
    context.fillStyle = palette.muted;
    if (tick % parts === 0) rulerLabel(canvas, value, { x: Math.round(x) + 5, y: 12 });
  }
}
