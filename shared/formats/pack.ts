import CRC32 from 'crc-32';
import potpack from 'potpack';
import { wholeOf, type Rect } from '../basics/geometry';
import { refuseOversized } from '../sheet/bake';
import { blankPixels, copyPixels, type Pixels } from '../sheet/pixels';
import { extrude } from './paint';

export interface Spacing {
  /** Empty pixels between pictures. */
  readonly padding: number;
  /** How far each picture's edge is repeated outwards. */
  readonly extrusion: number;
}

export interface Packed {
  readonly pixels: Pixels;
  readonly placeOf: (picture: Pixels) => Rect;
}

interface Slot {
  readonly picture: Pixels;
  readonly w: number;
  readonly h: number;
  x: number;
  y: number;
}

const sameBytes = (a: Pixels, b: Pixels): boolean => a.data.every((byte, at) => byte === b.data[at]);

/** Puts pictures on one roughly square sheet, identical ones once. */
export function pack(pictures: Iterable<Pixels>, { padding, extrusion }: Spacing): Packed {
  const margin = 2 * extrusion + padding;
  const slotsByChecksum = new Map<string, Slot[]>();
  const slotOf = new Map<Pixels, Slot>();
  for (const picture of new Set(pictures)) {
    const { width, height, data } = picture;
    const checksum = `${width} ${height} ${CRC32.buf(data as Uint8Array)}`;
    const alike = slotsByChecksum.get(checksum) ?? [];
    const twin = alike.find((slot) => sameBytes(slot.picture, picture));
    const slot = twin ?? { picture, w: width + margin, h: height + margin, x: 0, y: 0 };
    if (!twin) slotsByChecksum.set(checksum, [...alike, slot]);
    slotOf.set(picture, slot);
  }

  const slots = [...slotsByChecksum.values()].flat();
  const { w, h } = potpack(slots);
  const size = { width: Math.max(w - padding, 1), height: Math.max(h - padding, 1) };
  refuseOversized(size);
  const pixels = blankPixels(size);
  for (const { picture, x, y } of slots) {
    const extruded = extrude(picture, extrusion);
    copyPixels(extruded, wholeOf(extruded), pixels, x, y);
  }
  const placeOf = (picture: Pixels): Rect => {
    const { x = 0, y = 0 } = slotOf.get(picture) ?? {};
    return { ...wholeOf(picture), x: x + extrusion, y: y + extrusion };
  };
  return { pixels, placeOf };
}
