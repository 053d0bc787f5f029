import type { Pixels } from './pixels';

/** The colour that stands for "nothing here" on a sheet, and how far a channel may stray from it. */
export interface ColorKey {
  /** `#rrggbb` */
  readonly color: string;
  readonly tolerance: number;
}

/** JPEG smears a flat colour by about this much. */
export const LOSSY_TOLERANCE = 24;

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

/** Makes the key colour transparent, in place. Gives whether any pixel that showed had that colour. */
export function hideColor({ data }: Pixels, { color, tolerance }: ColorKey): boolean {
  let hasHidden = false;
  const [red, green, blue] = channelsOf(color);
  for (let at = 0; at < data.length; at += 4) {
    if (
      Math.abs((data[at] ?? 0) - red) <= tolerance &&
      Math.abs((data[at + 1] ?? 0) - green) <= tolerance &&
      Math.abs((data[at + 2] ?? 0) - blue) <= tolerance
    ) {
      hasHidden ||= data[at + 3] !== 0;
      data[at + 3] = 0;
    }
  }
  return hasHidden;
}
