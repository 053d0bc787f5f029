import type { Size } from '#shared/basics/geometry';
import { remembered } from '#shared/basics/remembered';
import type { PixelBudget } from '#shared/formats/budget';
import type { Pixels } from '#shared/sheet/pixels';
import { readImageHeader } from '../files/images';
import { loadPixels } from '../files/pixels';
import { statToRead } from '../files/reading';

/** One image alone is mostly kept as it is, which takes less memory than baking. */
const SHARE_OF_SOLE_IMAGE = 1 / 3;

/** The images of one import. Their sizes are added up before any is decoded, and each is decoded once. */
export class ImageLoader {
  private readonly sizes = new Map<string, Size>();
  private readonly decoded = new Map<string, Promise<Pixels>>();

  constructor(private readonly budget: PixelBudget) {}

  async count(paths: Iterable<string>): Promise<void> {
    for (const path of paths) {
      if (this.sizes.has(path)) continue;
      this.sizes.set(path, await readImageHeader(path));
      this.budget.addFile((await statToRead(path)).size);
    }
    this.budget.refuseMore([...this.sizes.values()], this.sizes.size > 1 ? 1 : SHARE_OF_SOLE_IMAGE);
  }

  pixelsOf(path: string): Promise<Pixels> {
    return remembered(this.decoded, path, () => loadPixels(path));
  }

  /** From paths by name to pixels by name. */
  async load(paths: ReadonlyMap<string, string>): Promise<Map<string, Pixels>> {
    await this.count(paths.values());
    const images = new Map<string, Pixels>();
    for (const [name, path] of paths) images.set(name, await this.pixelsOf(path));
    return images;
  }
}
