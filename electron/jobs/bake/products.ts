// Which file a bake goes into.
import { dirname, join } from 'node:path';
import { safeStem } from '#shared/basics/paths';
import { originalStemOf } from '#shared/project/one-sheet';
import { filled, type FilledBand } from '#shared/sheet/product';
import { canonicalPath } from '../../files/disk';
import { LoosePaths } from '../../files/loose-paths';
import { loadPixels } from '../../files/pixels';
import { readProduct } from '../../files/product';

/** A baked sheet while it is being changed. Its paths are whole ones. */
export interface Product {
  readonly path: string;
  readonly source: string;
  readonly oldArt?: string;
  /** Undefined for a new file. */
  readonly revision?: string;
  bands: FilledBand[];
}

export interface Need {
  readonly source: string;
  /** The image that the animation is on now, if it is there. */
  readonly present?: string;
  readonly isOnProduct: boolean;
  /** Whether a new product must start with all of `present`. */
  readonly keepsOldArt: boolean;
  /** Whether the animation itself has keyframes that show `present` and nothing else can. */
  readonly showsOldArt: boolean;
}

export interface Rules {
  /** Where products are written. By default, each stays where it is, and a new one goes beside its source. */
  readonly folder?: string;
  /** Unless this is false, a product that exists is added to. */
  readonly mayReplace?: boolean;
}

export class Products {
  private readonly known = new Map<string, Product | undefined>();

  constructor(private readonly rules: Rules) {}

  /** The animation's own product, or else the first that its source has, or else a new one. */
  async choose(need: Need): Promise<Product> {
    const { source, present, isOnProduct, keepsOldArt, showsOldArt } = need;
    const folder = await canonicalPath(this.rules.folder ?? dirname((isOnProduct && present) || source));
    const own = isOnProduct && present && dirname(present) === folder && (await this.at(present));
    if (own && own.path !== source) return own;

    for (let number = 1; ; number++) {
      const name = `${safeStem(originalStemOf(source))}-steady${number > 1 ? `-${number}` : ''}.png`;
      const path = join(folder, name);
      // In any letter case, since the game may go to Windows.
      if (!this.known.get(path) && !(await new LoosePaths().follow(folder, name))) {
        const oldArt = keepsOldArt || showsOldArt ? present : undefined;
        const product = { path, source, oldArt, bands: oldArt ? [await wholeBandOf(oldArt)] : [] };
        this.known.set(path, product);
        return product;
      }
      const other = await this.at(path);
      const needsPresent = showsOldArt || (isOnProduct && keepsOldArt);
      if (other?.source === source && (!needsPresent || other.oldArt === present)) return other;
    }
  }

  private async at(path: string): Promise<Product | undefined> {
    if (!this.known.has(path))
      this.known.set(path, this.rules.mayReplace === false ? undefined : await loadProduct(path));
    return this.known.get(path);
  }
}

async function wholeBandOf(image: string): Promise<FilledBand> {
  const pixels = await loadPixels(image);
  return { top: 0, width: pixels.width, height: pixels.height, pixels };
}

async function loadProduct(path: string): Promise<Product | undefined> {
  const record = await readProduct(path);
  if (!record) return undefined;
  const whole = (relative: string) => join(dirname(path), relative);
  const pixels = await loadPixels(path);
  return {
    path,
    revision: record.revision,
    source: whole(record.source),
    oldArt: record.oldArt && whole(record.oldArt),
    bands: record.bands.map((band) => filled(pixels, { ...band, owner: band.owner && whole(band.owner) })),
  };
}
