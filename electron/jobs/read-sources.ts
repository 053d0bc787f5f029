// Reads other tools' files into frames that our format can say.
import { Fault, type FaultReport } from '#shared/basics/fault';
import { stemOf } from '#shared/basics/paths';
import { PixelBudget } from '#shared/formats/budget';
import { READERS } from '#shared/formats/codecs';
import { layOut, type LaidOutClip } from '#shared/formats/lay-out';
import type { ReadContext, Reader, SourceClip, Warn } from '#shared/formats/source';
import { LIMITS } from '#shared/basics/limits';
import type { Pixels } from '#shared/sheet/pixels';
import { about } from '../files/disk';
import { decodeText, readBytes } from '../files/reading';
import { NamedFiles } from './named-files';

export interface Source {
  readonly file: string;
  /** What to read to get it anew: the file, or the folder that holds numbered images. */
  readonly origin: string;
  /** What a baked sheet is named after. */
  readonly stem: string;
  /** What its one animation is called, where that depends on the files that came with it. */
  readonly title?: string;
  readonly clips: readonly LaidOutClip[];
  readonly baked?: Pixels;
  /** The path on disk of each image that the clips name. */
  readonly images: ReadonlyMap<string, string>;
  /** The other files that it was read from. */
  readonly texts?: readonly string[];
}

/** Such as `hero.png.meta`. */
const HAS_TWO_EXTENSIONS = /\.(meta|atlas\.txt)$/i;

export const warnerFor =
  (warnings: FaultReport[], file?: string): Warn =>
  (cause) =>
    warnings.push({ file, cause });

export const readSource = (
  file: string,
  format: keyof typeof READERS,
  { texture, byPivots }: { texture?: string; byPivots?: boolean },
  warnings: FaultReport[],
): Promise<Source> =>
  about(file, async () => {
    const [stem, warn] = [stemOf(file), warnerFor(warnings, file)];
    const budget = new PixelBudget();
    const files = new NamedFiles(file, texture, warn, budget);
    const clips = await readClips(file, READERS[format], {
      stem,
      warn,
      budget,
      sizeOf: (path) => files.sizeOf(path),
      imageOf: (path) => files.pixelsOf(path),
      textOf: (path) => files.textOf(path),
    });
    if (clips.every(({ frames }) => frames.length === 0)) throw Fault.of('format.noAnimations');
    const named = clips.flatMap(({ frames }) =>
      frames.flatMap(({ image }) => (typeof image === 'string' ? image : [])),
    );
    const images = await files.findImages([...new Set(named)]);
    return {
      file,
      origin: file,
      stem: HAS_TWO_EXTENSIONS.test(file) ? stemOf(stem) : stem,
      images: files.images,
      texts: [...files.texts],
      ...(await layOut(clips, images, { warn, budget }, byPivots)),
    };
  });

async function readClips(file: string, reader: Reader, context: ReadContext): Promise<SourceClip[]> {
  const bytes = await readBytes(file, reader.takes === 'text' ? LIMITS.xmlMegabytes : LIMITS.imageMegabytes);
  if (bytes.length === 0) throw Fault.of('fault.emptyFile');
  context.budget.addFile(bytes.length);
  if (reader.takes === 'text') return reader.read(decodeText(bytes), context);
  try {
    return await reader.read(bytes, context);
  } catch (error) {
    // Decoders meet damaged bytes with errors of their own.
    throw error instanceof Fault ? error : Fault.of('format.damaged');
  }
}
