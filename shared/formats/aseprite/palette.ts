import type { ByteReader } from './byte-reader';

/** A pixel is one byte, so it can name no more of a longer palette. */
const COLORS = 256;

/** Reads palette chunks, each of which changes some colours from its frame on. */
export class Palette {
  private readonly bytes = new Uint8Array(COLORS * 4);
  private given?: Uint32Array;
  private hasNewChunks = false;

  /** A word a colour. It is the same array until another chunk is read. */
  colors(): Uint32Array {
    return (this.given ??= new Uint32Array(this.bytes.slice().buffer));
  }

  read(chunk: ByteReader): void {
    const [size, first, last] = [chunk.dword(), chunk.dword(), chunk.dword()];
    chunk.skip(8);
    this.hasNewChunks = true;
    this.given = undefined;
    if (size > 0) this.bytes.fill(0, size * 4);
    for (let index = first; index <= last && index < COLORS; index++) {
      const isNamed = chunk.word() & 1;
      this.bytes.set(chunk.bytes(4), index * 4);
      if (isNamed) chunk.string();
    }
  }

  /** Beside new chunks, the old ones are only copies without alpha for older programs. */
  readOld(chunk: ByteReader, hasSixBits: boolean): void {
    if (this.hasNewChunks) return;
    this.given = undefined;
    for (let packets = chunk.word(), index = 0; packets > 0; packets--) {
      index += chunk.byte();
      for (let left = chunk.byte() || COLORS; left > 0; left--) {
        const color = [...chunk.bytes(3)].map((value) => (hasSixBits ? (value << 2) | (value >> 4) : value));
        this.bytes.set([...color, 255], 4 * index++);
      }
    }
  }
}
