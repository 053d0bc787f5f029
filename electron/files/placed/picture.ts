import { rectOf, type Rect } from '#shared/basics/geometry';
import { remembered } from '#shared/basics/remembered';
import type { Placed } from '#shared/project/placed';
import type { Pixels } from '#shared/sheet/pixels';
import { rectKey } from '#shared/sheet/relink/result';
import { about } from '../disk';
import { readImageFile } from '../images';
import { decodeImage } from '../pixels';
import { artChecksum, pictureChecksum, shortChecksum } from './checksums';
import { keepSheet, type KeptSheet } from './kept-sheets';

type ImageFile = Awaited<ReturnType<typeof readImageFile>>;

const decode = (path: string, file: ImageFile): Promise<Pixels> => about(path, () => decodeImage(file));

/** An image as it was at one moment, known by its pixels. It is decoded only when that cannot be avoided. */
export class Picture {
  private readonly arts = new Map<string, Promise<string>>();

  private constructor(
    readonly path: string,
    readonly checksum: string,
    private readonly file: ImageFile,
    private readonly bytesChecksum: string,
    private pixels?: Promise<Pixels>,
  ) {}

  /** A kept copy with the same bytes tells the checksum of its pixels. */
  static async read(path: string, kept: readonly KeptSheet[]): Promise<Picture> {
    const file = await readImageFile(path);
    const bytes = shortChecksum(file.bytes);
    const known = kept.find((copy) => copy.bytes === bytes);
    if (known) return new Picture(path, known.picture, file, bytes);
    const pixels = decode(path, file);
    return new Picture(path, await pictureChecksum(await pixels), file, bytes, pixels);
  }

  artIn(rect: Rect): Promise<string> {
    return remembered(this.arts, rectKey(rect), async () =>
      artChecksum(await (this.pixels ??= decode(this.path, this.file)), rect),
    );
  }

  /** The entry of a keyframe that is placed on it. */
  place(rect: Rect, isAssumed?: boolean): Placed {
    return { ...rectOf(rect), picture: this.checksum, isAssumed };
  }

  keepAsVersionOf(sheet: string): Promise<void> {
    return keepSheet(
      { picture: this.checksum, bytes: this.bytesChecksum, sheet: shortChecksum(sheet) },
      this.file,
    );
  }
}
