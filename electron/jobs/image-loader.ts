import type { Size } from '#shared/basics/geometry';
import { remembered } from '#shared/basics/remembered';
import type { PixelBudget } from '#shared/formats/budget';
import type { NamedImages } from '#shared/formats/lay-out';
import type { Pixels } from '#shared/sheet/pixels';
import { readImageHeader } from '../files/images';
import { loadPixels } from '../files/pixels';
import { statToRead } from '../files/reading';

/** The images of one import. Their sizes are added up before any is decoded, and each is decoded once. */
export class ImageLoader {
  private readonly sizes = new Map<string, Size>();
  private readonly decoded = new Map<string, Promise<Pixels>>();

  constructor(readonly budget: PixelBudget) {}

  async count(paths: Iterable<string>): Promise<void> {
    for (const path of paths) {
      if (this.sizes.has(path)) continue;
      this.sizes.set(path, await readImageHeader(path));
      this.budget.addFile((await statToRead(path)).size);
    }
    const sizes = [...this.sizes.values()];
    // One image alone is mostly kept as it is.
    if (sizes.length > 1) this.budget.refuseMore(sizes);
    else this.budget.refuseHoldingMore(sizes);
  }

  /** Of an image that has been counted. */
  sizeOf(path: string): Size {
    return this.sizes.get(path) as Size;
  }

  pixelsOf(path: string): Promise<Pixels> {
    return remembered(this.decoded, path, () => loadPixels(path));
  }

  /** Takes each name's counted path. What is decoded through the result is not kept here. */
  byNames(paths: ReadonlyMap<string, string>): NamedImages {
    const sizes = new Map([...paths].map(([name, path]) => [name, this.sizeOf(path)]));
    const decode = async () => {
      const [byPath, byName] = [new Map(this.decoded), new Map<string, Pixels>()];
      for (const [name, path] of paths)
        byName.set(name, await remembered(byPath, path, () => loadPixels(path)));
      return byName;
    };
    return { sizes, decode };
  }
}
