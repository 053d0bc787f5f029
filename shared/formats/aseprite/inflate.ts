// fflate checks neither the length of what it inflates nor zlib's checksum, and damage often shows only in those.
import { Unzlib } from 'fflate';
import type { Grid } from './ase-file';

/** Data that is far too long is noticed after one such piece, which can grow a thousandfold. */
const PIECE_BYTES = 8192;
const ADLER_MODULUS = 65_521;
/** The sums of this many bytes still fit in 31 bits. */
const ADLER_RUN = 2048;

export const byteLengthOf = ({ width, height, bytesEach }: Grid): number => width * height * bytesEach;

/** A grid's bytes in memory of their own. Undefined if they are damaged. */
export function inflate(grid: Grid): Uint8Array | undefined {
  const { stored, isCompressed } = grid;
  const length = byteLengthOf(grid);
  if (!isCompressed) return stored.length < length ? undefined : new Uint8Array(stored.subarray(0, length));

  const bytes = new Uint8Array(length);
  let filled = 0;
  const stream = new Unzlib((piece) => {
    bytes.set(piece, filled);
    filled += piece.length;
  });
  try {
    for (let at = 0; at < stored.length; at += PIECE_BYTES)
      stream.push(stored.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= stored.length);
  } catch {
    return undefined;
  }
  const checksum = stored.subarray(-4).reduce((sum, byte) => (sum << 8) | byte, 0);
  return filled === length && checksum === adler32(bytes) ? bytes : undefined;
}

function adler32(bytes: Uint8Array): number {
  let [low, high] = [1, 0];
  for (let at = 0; at < bytes.length; low %= ADLER_MODULUS, high %= ADLER_MODULUS) {
    for (const end = Math.min(at + ADLER_RUN, bytes.length); at < end; at++) high += low += bytes[at] ?? 0;
  }
  return (high << 16) | low;
}
