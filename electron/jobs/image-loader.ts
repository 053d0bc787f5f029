import type { Size } from '#shared/basics/geometry';
import { remembered } from '#shared/basics/remembered';
import type { PixelBudget } from '#shared/formats/budget';
import type { NamedImages } from '#shared/formats/lay-out';
import type { Pixels } from '#shared/sheet/pixels';
import { readImageHeader } from '../files/images';
import { loadPixels } from '../files/pixels';
import { statToRead } from '../files/reading';

/** One image alone is mostly kept as it is, which takes less memory than baking. */
const SHARE_OF_SOLE_IMAGE = 1 / 2;

/** The images of one import. Their sizes are added up before any is decoded, and each is decoded once. */
export class ImageLoader {
  private readonly sizes = new Map<string, Size>();
  private readonly decoded = new Map<string, Promise<Pixels>>();

  constructor(readonly budget: PixelBudget) {}

  async count(paths: Iterable<string>): Promise<void> {
    const fresh = [...new Set(paths)].filter((path) => !this.sizes.has(path));
    if (fresh.length === 0) return;
    for (const path of fresh) {
      this.sizes.set(path, await readImageHeader(path));
      this.budget.addFile((await statToRead(path)).size);
    }
    this.budget.refuseMore([...this.sizes.values()], this.sizes.size > 1 ? 1 : SHARE_OF_SOLE_IMAGE);
  }

  pixelsOf(path: string): Promise<Pixels> {
    return remembered(this.decoded, path, () => loadPixels(path));
  }

  /** Takes the path of each name. What is decoded through the result is not kept here. */
  async named(paths: ReadonlyMap<string, string>): Promise<NamedImages> {
    await this.count(paths.values());
    const sizes = new Map([...paths].map(([name, path]) => [name, this.sizes.get(path) as Size]));
    const decode = async () => {
      const [byPath, byName] = [new Map(this.decoded), new Map<string, Pixels>()];
      for (const [name, path] of paths)
        byName.set(name, await remembered(byPath, path, () => loadPixels(path)));
      return byName;
    };
    return { sizes, decode };
  }
}
