// The rules count in whole updates and whole units, so that every program that plays them agrees exactly.
import { clamp } from '../../basics/geometry';
import { LIMITS } from '../../basics/limits';

export const UNITS_PER_PIXEL = 256;

/** Files hold 32-bit floats. */
export const whole = (value: number, scale = 1): number =>
  Math.sign(value) * Math.round(Math.fround(clamp(Math.abs(value), 0, LIMITS.characterValue)) * scale) + 0;

export const unitsOf = (pixels: number): number => whole(pixels, UNITS_PER_PIXEL);

export const pixelsOf = (units: number): number => units / UNITS_PER_PIXEL;

export const updatesIn = (seconds: number, rate: number): number => whole(Math.max(seconds, 0), rate);

/** The part of `total` that falls to step `step` of `steps`. The parts add up to it exactly. */
export const shareOf = (total: number, step: number, steps: number): number =>
  Math.trunc((total * (step + 1)) / steps) - Math.trunc((total * step) / steps);
