import { clamp } from '../basics/geometry';
import type { DrawnClip } from './drawn';
import type { Warn } from './source';

/** How a format counts time: in whole ticks, from `least` to `most` of them a frame. */
export interface Clock {
  readonly perSecond: number;
  readonly least: number;
  readonly most: number;
}

/** Room for a time that is a hair short only because it is a 32-bit float. */
const FLOAT_SLACK = 1e-4;

/** Each frame's rounding is carried into the next, so that the whole keeps its length. */
export function inTicks(
  { name, frames }: DrawnClip,
  { perSecond, least, most }: Clock,
  warn: Warn,
): number[] {
  const exact = frames.map(({ time }) => time * perSecond);
  if (exact.some((ticks) => ticks < least - FLOAT_SLACK || ticks > most)) {
    warn({ key: 'export.speed', params: { name, least: least / perSecond, most: most / perSecond } });
  }
  let owed = 0;
  return exact.map((ticks) => {
    owed += clamp(ticks, least, most);
    const whole = clamp(Math.round(owed), least, most);
    owed -= whole;
    return whole;
  });
}
