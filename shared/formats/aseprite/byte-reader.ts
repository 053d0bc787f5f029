import { strFromU8 } from 'fflate';

/** Reads little-endian values in turn, named as in Aseprite's specification. Past the end is a `RangeError`. */
export class ByteReader {
  private position = 0;

  constructor(private readonly source: Uint8Array) {}

  bytes(count: number): Uint8Array {
    if (count < 0 || this.position + count > this.source.length) throw new RangeError('Out of bytes');
    return this.source.subarray(this.position, (this.position += count));
  }

  rest(): Uint8Array {
    return this.bytes(this.source.length - this.position);
  }

  skip(count: number): this {
    this.bytes(count);
    return this;
  }

  /** A part that starts with its own length, as frames and chunks do. */
  block(): ByteReader {
    return new ByteReader(this.bytes(this.dword() - 4));
  }

  byte(): number {
    return this.bytes(1)[0] ?? 0;
  }

  word(): number {
    return this.byte() | (this.byte() << 8);
  }

  short(): number {
    return (this.word() << 16) >> 16;
  }

  long(): number {
    return this.word() | (this.word() << 16);
  }

  dword(): number {
    return this.long() >>> 0;
  }

  string(): string {
    return strFromU8(this.bytes(this.word()));
  }
}
