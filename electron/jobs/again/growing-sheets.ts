// New art for animations that have a sheet already. It is added as bands, so that all that is on the sheet stays right:
// other animations, the saved files and every undo step. The game's code goes on loading the same image.
import type { Frame } from '#shared/animation/model';
import { foundSheet } from '#shared/animation/sheet-lookup';
import { rectOf, type Rect, type Size } from '#shared/basics/geometry';
import { remembered } from '#shared/basics/remembered';
import { refuseTooManyPixels } from '#shared/formats/budget';
import { bakeBlock } from '#shared/formats/lay-out';
import { largestOf, roundRect } from '#shared/formats/paint';
import type { ImportPlan } from '#shared/formats/plan';
import { followedImage, framesOnArt } from '#shared/project/followed-art';
import type { ProjectAnimation } from '#shared/project/project';
import type { Pixels } from '#shared/sheet/pixels';
import { freeTop, isShownBy, rectOfBand, stackBands } from '#shared/sheet/product';
import { rectKey } from '#shared/sheet/relink/result';
import { about } from '../../files/disk';
import { loadPixels } from '../../files/pixels';
import { SheetUsers } from '../../files/sheet-users';
import { loadProduct, pngOf, wholeBandOf, type Product } from '../bake/product-file';
import { keptImageOf, type Incoming } from '../incoming';

/** What open animations show of each sheet, in any of their undo steps. */
export type InUse = readonly { readonly sheet: string; readonly rects: readonly Rect[] }[];

export interface GrownSheet {
  readonly file: ImportPlan['sheets'][number];
  readonly size: Size;
  /** The image that it started as. */
  readonly old?: string;
}

export class GrowingSheets {
  private readonly products = new Map<string | undefined, Product>();
  private readonly pictures = new Map<string, Promise<Pixels>>();
  readonly users: SheetUsers;

  constructor(
    /** The animations that get new art. Only their bands are taken back. */
    private readonly owners: readonly string[],
    private readonly inUse: InUse,
    private readonly newPathFor: (clip: Incoming, old?: string) => Promise<string>,
  ) {
    this.users = new SheetUsers(owners, []);
  }

  /** An image that Keyreel did not make, or that someone has painted on, is left alone, and a copy of it grows. */
  async add(clip: Incoming, owner: string, image?: string): Promise<{ sheet: string; frames: Frame[] }> {
    const product = this.products.get(image) ?? (await this.open(clip, image));
    this.products.set(image, product);

    const kept = keptImageOf(clip);
    const source = kept ? await remembered(this.pictures, kept, () => loadPixels(kept)) : clip.source.baked;
    const rects = new Map(clip.frames.map((frame) => [rectKey(frame), roundRect(frame)]));
    const cuttings = [...rects.values()].flatMap((from) =>
      source ? { source, from, at: { x: 0, y: 0 } } : [],
    );
    refuseTooManyPixels([largestOf([...rects.values()])], rects.size);
    const { pixels, cells } = bakeBlock(cuttings, largestOf([...rects.values()]));
    const top = freeTop(product.bands.map(rectOfBand), pixels.height);
    product.bands.push({ top, width: pixels.width, height: pixels.height, pixels, owner });

    const places = cells.flat();
    const placeOf = new Map([...rects.keys()].map((key, index) => [key, places[index]]));
    const frames = clip.frames.map((frame) => {
      const { x, y } = placeOf.get(rectKey(frame)) ?? frame;
      return { ...frame, x, y: y + top };
    });
    return { sheet: product.path, frames };
  }

  async finish(): Promise<GrownSheet[]> {
    const grown: GrownSheet[] = [];
    for (const [old, product] of this.products) {
      const { path, revision } = product;
      const pixels = await about(path, () => stackBands(product.bands));
      const size = { width: pixels.width, height: pixels.height };
      grown.push({ file: { path, revision, png: await pngOf(product, pixels) }, size, old });
    }
    return grown;
  }

  private async open(clip: Incoming, image: string | undefined): Promise<Product> {
    const product = image === undefined ? undefined : await loadProduct(image);
    if (!product) {
      const bands = image ? [await wholeBandOf(image)] : [];
      return { path: await this.newPathFor(clip, image), source: clip.from.path, replaces: [], bands };
    }
    const shown = await this.shownOf(product.path);
    const bands = product.bands.filter(
      (band) => !this.owners.includes(band.owner ?? '') || isShownBy(band, shown),
    );
    return { ...product, bands };
  }

  private async shownOf(image: string): Promise<Rect[]> {
    const saved = (await this.users.usersOf(image)).flatMap((user) => rectsOn(image, user));
    return [...saved, ...this.inUse.flatMap(({ sheet, rects }) => (sheet === image ? rects : []))];
  }
}

const rectsOn = (image: string, user: ProjectAnimation): Rect[] =>
  [
    ...(foundSheet(user)?.path === image ? user.animation.keyframes : []),
    ...(followedImage(user) === image ? framesOnArt(user.animation) : []),
  ].map(rectOf);
