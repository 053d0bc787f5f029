import { findRuling } from './grid/ruling';
import type { Pixels } from './pixels';

/** The colour that stands for "nothing here" on a sheet, and how far a channel may stray from it. */
export interface ColorKey {
  /** `#rrggbb` */
  readonly color: string;
  readonly tolerance: number;
}

/** JPEG smears a flat colour by about this much. */
export const LOSSY_TOLERANCE = 24;

/** Less of the border than this in one colour is a picture, not a background. */
const LEAST_BORDER_SHARE = 0.3;

export const channelsOf = (color: string): [number, number, number] => {
  const value = parseInt(color.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
};

export const hexOf = (color: number): string => `#${color.toString(16).padStart(6, '0')}`;

/** `#rrggbb` from a colour as people type it: `#F0F`, `ff00ff`. */
export function parseColor(text: string): string | undefined {
  const digits = /^#?([\da-f]{6}|[\da-f]{3})$/i.exec(text.trim())?.[1]?.toLowerCase();
  return digits && `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

/** The largest difference in red, green or blue between two colours packed a byte a channel. */
export const colorDistance = (a: number, b: number): number =>
  Math.max(
    Math.abs((a & 255) - (b & 255)),
    Math.abs(((a >> 8) & 255) - ((b >> 8) & 255)),
    Math.abs(((a >> 16) & 255) - ((b >> 16) & 255)),
  );

export function hasAlpha({ data }: Pixels): boolean {
  for (let at = 3; at < data.length; at += 4) if (data[at] !== 255) return true;
  return false;
}

/** The plain background of a sheet with no alpha: the commonest colour along its border, unless that is a drawn grid's. */
export function findBackground(pixels: Pixels, lossy: boolean): ColorKey | undefined {
  if (hasAlpha(pixels)) return undefined;
  const tolerance = lossy ? LOSSY_TOLERANCE : 0;
  const ground = findRuling(pixels)?.ground;
  if (ground !== undefined) return { color: hexOf(ground), tolerance };

  const { width, height, data } = pixels;
  const counts = new Map<number, number>();
  const count = (x: number, y: number): void => {
    const at = (y * width + x) * 4;
    const color = ((data[at] ?? 0) << 16) | ((data[at + 1] ?? 0) << 8) | (data[at + 2] ?? 0);
    counts.set(color, (counts.get(color) ?? 0) + 1);
  };
  for (let x = 0; x < width; x++) for (const y of [0, height - 1]) count(x, y);
  for (let y = 0; y < height; y++) for (const x of [0, width - 1]) count(x, y);

  const [color] = [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best), [0, 0]);
  let share = 0;
  for (const [other, times] of counts) if (colorDistance(color, other) <= tolerance) share += times;
  if (share < LEAST_BORDER_SHARE * 2 * (width + height)) return undefined;
  return { color: hexOf(color), tolerance };
}

/** Makes the key colour transparent, in place. */
export function hideColor({ data }: Pixels, { color, tolerance }: ColorKey): void {
  const [red, green, blue] = channelsOf(color);
  for (let at = 0; at < data.length; at += 4) {
    if (
      Math.abs((data[at] ?? 0) - red) <= tolerance &&
      Math.abs((data[at + 1] ?? 0) - green) <= tolerance &&
      Math.abs((data[at + 2] ?? 0) - blue) <= tolerance
    ) {
      data[at + 3] = 0;
    }
  }
}
