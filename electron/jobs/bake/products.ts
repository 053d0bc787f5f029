// Which file a bake goes into.
import { dirname, join } from 'node:path';
import { safeStem } from '#shared/basics/paths';
import type { Message } from '#shared/locales/message';
import { originalStemOf } from '#shared/project/one-sheet';
import { canonicalPath, exists } from '../../files/disk';
import { LoosePaths } from '../../files/loose-paths';
import type { SheetUsers } from '../../files/sheet-users';
import { loadProduct, wholeBandOf, type Product } from './product-file';

export interface Need {
  readonly source: string;
  /** The image that the animation is on now, if it is there. */
  readonly present?: string;
  readonly isOnProduct: boolean;
  /** The products that its neighbours with the same source are on. */
  readonly shared: readonly string[];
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
  /** With these, an image that has the product's name gives way unless an animation needs it. */
  readonly users?: SheetUsers;
}

interface Choice {
  readonly product: Product;
  /** Why it has not the usual name. */
  readonly warning?: Message;
}

const hasOldArtFor = ({ showsOldArt, isOnProduct, keepsOldArt, present }: Need, product: Product): boolean =>
  !(showsOldArt || (isOnProduct && keepsOldArt)) || product.oldArt === present;

export class Products {
  private readonly known = new Map<string, Product | undefined>();
  private readonly chosen = new Set<string>();

  /** The `spared` images are never replaced. */
  constructor(
    private readonly rules: Rules,
    private readonly spared: ReadonlySet<string | undefined>,
  ) {}

  /** The animation's own product, or its neighbours', or the first that its source has, or else a new one. */
  async choose(need: Need): Promise<Choice> {
    const { source, present, isOnProduct } = need;
    const folder = await canonicalPath(this.rules.folder ?? dirname((isOnProduct && present) || source));
    const inUse = await this.inUse(need, folder);
    const choice = inUse ? { product: inUse } : await this.byName(need, folder);
    choice.product.source = source;
    this.chosen.add(choice.product.path);
    return choice;
  }

  private async inUse(need: Need, folder: string): Promise<Product | undefined> {
    const own = need.isOnProduct ? need.present : undefined;
    for (const path of own ? [own, ...need.shared] : need.shared) {
      if (path === need.source || (this.rules.folder && dirname(path) !== folder)) continue;
      const product = await this.at(path);
      if (product && (path === own || hasOldArtFor(need, product))) return product;
    }
    return undefined;
  }

  private async byName(need: Need, folder: string): Promise<Choice> {
    const { users, mayReplace } = this.rules;
    const oldArt = need.keepsOldArt || need.showsOldArt ? need.present : undefined;
    let taken: { usual: string; user: string } | undefined;
    for (let number = 1; ; number++) {
      const name = `${safeStem(originalStemOf(need.source))}-steady${number > 1 ? `-${number}` : ''}.png`;
      const path = join(folder, name);
      const warning: Choice['warning'] = taken && {
        key: 'export.otherSheetName',
        params: { ...taken, name },
      };
      const other = await this.at(path);
      if (other?.source === need.source && hasOldArtFor(need, other)) return { product: other, warning };
      if (this.chosen.has(path)) continue;

      const user = await users?.userOf(path);
      if (user) taken ??= { usual: name, user };
      const givesWay = users && !user && !this.spared.has(path) && path !== oldArt && (await exists(path));
      // In any letter case, since the game may go to Windows.
      if (!givesWay && (await new LoosePaths().follow(folder, name))) continue;
      const product: Product = {
        path,
        source: need.source,
        oldArt,
        replaces: givesWay && mayReplace ? 'anything' : [],
        bands: oldArt ? [await wholeBandOf(oldArt)] : [],
      };
      this.known.set(path, product);
      return { product, warning };
    }
  }

  private async at(path: string): Promise<Product | undefined> {
    if (!this.known.has(path))
      this.known.set(path, this.rules.mayReplace === false ? undefined : await loadProduct(path));
    return this.known.get(path);
  }
}
