// The parts of a GIF file. Nothing is decoded here, so that frames can be counted first.
import type { Rect, Size } from '../../basics/geometry';
import { damaged } from '../movie';

interface Control {
  /** Hundredths of a second. */
  readonly delay: number;
  readonly disposal: number;
  readonly transparentIndex?: number;
}

export interface GifImage extends Rect, Control {
  readonly isInterlaced: boolean;
  /** Three bytes a colour. */
  readonly palette: Uint8Array;
  readonly indexBits: number;
  readonly compressed: Uint8Array;
}

const BLOCK = { filler: 0, extension: 0x21, image: 0x2c, trailer: 0x3b };
const EXTENSION = { text: 0x01, control: 0xf9, application: 0xff };
const [HAS_PALETTE, IS_INTERLACED] = [0x80, 0x40];
/** The application's name, then 1 for the loop count, which follows. */
const LOOP_COUNT = ['NETSCAPE2.0\x01', 'ANIMEXTS1.0\x01'];
const NO_CONTROL: Control = { delay: 0, disposal: 0 };

const wordAt = (bytes: Uint8Array, at: number): number => (bytes[at] ?? 0) | ((bytes[at + 1] ?? 0) << 8);
const textOf = (bytes: Uint8Array): string => String.fromCharCode(...bytes);

export class GifFile implements Size {
  readonly width: number;
  readonly height: number;
  /** How often it plays again, where 0 is for ever. Known once the images have been gone through. */
  repeats?: number;
  private readonly palette?: Uint8Array;
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {
    const header = this.take(13);
    if (textOf(header.subarray(0, 4)) !== 'GIF8') throw damaged();
    [this.width, this.height] = [wordAt(header, 6), wordAt(header, 8)];
    this.palette = this.takePalette(header[10]);
  }

  /** Reads only as far as it is asked to, and only once. */
  *images(): Generator<GifImage, undefined> {
    let control = NO_CONTROL;
    for (let block = this.byte(); block !== BLOCK.trailer; block = this.byte()) {
      if (block === BLOCK.image) {
        yield this.takeImage(control);
        control = NO_CONTROL;
      } else if (block === BLOCK.extension) control = this.takeExtension() ?? control;
      else if (block !== BLOCK.filler) throw damaged();
    }
  }

  private takeImage(control: Control): GifImage {
    const [place, flags] = [this.take(8), this.byte()];
    const palette = this.takePalette(flags) ?? this.palette;
    if (!palette) throw damaged();
    return {
      x: wordAt(place, 0),
      y: wordAt(place, 2),
      width: wordAt(place, 4),
      height: wordAt(place, 6),
      isInterlaced: (flags & IS_INTERLACED) !== 0,
      palette,
      indexBits: this.byte(),
      compressed: this.takeData(),
      ...control,
    };
  }

  /** Gives the control of the next image, if the extension changes it. */
  private takeExtension(): Control | undefined {
    const [kind, data] = [this.byte(), this.takeData()];
    if (kind === EXTENSION.application && LOOP_COUNT.includes(textOf(data.subarray(0, 12))))
      this.repeats = wordAt(data, 12);
    if (kind !== EXTENSION.control) return kind === EXTENSION.text ? NO_CONTROL : undefined;
    const [flags = 0, , , index] = data;
    if (index === undefined) throw damaged();
    const transparentIndex = flags & 1 ? index : undefined;
    return { delay: wordAt(data, 1), disposal: (flags >> 2) & 7, transparentIndex };
  }

  private takePalette(flags = 0): Uint8Array | undefined {
    return flags & HAS_PALETTE ? this.take(3 * (2 << (flags & 7))) : undefined;
  }

  /** Data comes in pieces, each behind its length, up to an empty one. */
  private takeData(): Uint8Array {
    const start = this.at;
    let total = 0;
    for (let length = this.byte(); length > 0; length = this.byte()) total += this.take(length).length;
    const data = new Uint8Array(total);
    this.at = start;
    for (let length = this.byte(), to = 0; length > 0; to += length, length = this.byte())
      data.set(this.take(length), to);
    return data;
  }

  private byte(): number {
    const byte = this.bytes[this.at++];
    if (byte === undefined) throw damaged();
    return byte;
  }

  private take(length: number): Uint8Array {
    if (this.at + length > this.bytes.length) throw damaged();
    return this.bytes.subarray(this.at, (this.at += length));
  }
}
