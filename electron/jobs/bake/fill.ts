// Puts animations' cells on one product, and brings all that are on it up to date.
import { artistKeyOf, artistSheetOf, isOnProduct } from '#shared/animation/baked';
import { setProperties, setTexture } from '#shared/animation/edits';
import { foundSheet } from '#shared/animation/sheet-lookup';
import type { Rect, Size } from '#shared/basics/geometry';
import { remembered } from '#shared/basics/remembered';
import { stripCopied, stripFrom, type Strip } from '#shared/sheet/bake-poses';
import type { InkedSheet } from '#shared/sheet/ink';
import { freeTop, isShownBy, rectOfBand, stackBands } from '#shared/sheet/product';
import { about } from '../../files/disk';
import type { Games } from '../../files/game/games';
import { loadPixels } from '../../files/pixels';
import type { ProductChange } from '../../files/sheet-users';
import { loadSheet } from '../load-sheet';
import type { Member } from './neighbours';
import type { Plan } from './plan';
import { pngOf } from './product-file';

interface Order extends Plan {
  /** Every animation that is not being baked. */
  readonly others: readonly Member[];
  readonly inUse: readonly Rect[];
}

/** Reads each image once. */
export class SourceSheets {
  private readonly inked = new Map<string, Promise<InkedSheet>>();
  private readonly products = new Map<string, ReturnType<typeof loadPixels>>();

  of(member: Member): Promise<InkedSheet> {
    const { animation } = member;
    const image = artistSheetOf(member, animation)?.path ?? '';
    const source = { image, key: artistKeyOf(animation), tolerance: animation.bakedFrom?.tolerance };
    return remembered(this.inked, JSON.stringify(source), () => loadSheet(source));
  }

  /** A move whose cell only changed in size is copied, since its source may have changed and not been relinked yet. */
  async stripOf(member: Member): Promise<Strip> {
    const { animation, beforeResizing, keptCells: cells, onDisk } = member;
    const product = foundSheet(cells && onDisk ? onDisk : member)?.path;
    const pixelsOf = (image: string) => remembered(this.products, image, () => loadPixels(image));
    if (beforeResizing && product) return stripCopied(await pixelsOf(product), beforeResizing, animation);
    const kept = cells && product ? { cells, product: await pixelsOf(product) } : undefined;
    return stripFrom(await this.of(member), animation, kept);
  }
}

export async function fillProduct(games: Games, sheets: SourceSheets, order: Order): Promise<ProductChange> {
  const { product, members, followers, inUse } = order;
  const isOnIt = (owner: Parameters<typeof foundSheet>[0]) => foundSheet(owner)?.path === product.path;
  const staying = order.others.filter(isOnIt);
  const shown = [...staying.flatMap(({ animation }) => animation.keyframes), ...inUse];

  // A band that was not baked for one of these may serve a file that is out of sight, or in the trash.
  const formerBandOf = ({ realPath, onDisk }: Member) =>
    product.bands.filter(
      (band) =>
        band.owner !== undefined &&
        (band.owner === realPath ||
          (onDisk && isOnIt(onDisk) && isShownBy(band, onDisk.animation.keyframes))),
    );
  const former = new Map(members.map((member) => [member, formerBandOf(member)]));
  const handCut = members.flatMap(({ animation }) => animation.keyframes.filter(({ cutout }) => !cutout));
  const freed = [...former.values()].flat().filter((band) => !isShownBy(band, [...shown, ...handCut]));
  product.bands = product.bands.filter((band) => !freed.includes(band));

  for (const member of members) {
    const { pixels, placed } = await about(member.path, () => sheets.stripOf(member));
    const { width, height } = pixels;
    const wanted = member.beforeResizing ? undefined : former.get(member)?.[0]?.top;
    const top = freeTop(product.bands.map(rectOfBand), height, wanted);
    product.bands.push({ top, width, height, pixels, owner: member.realPath });
    member.animation = placed(member.animation, top);
  }

  const pixels = await about(product.path, () => stackBands(product.bands));
  for (const member of [...members, ...followers])
    await moveOnto(games, sheets, member, product.path, pixels);
  for (const member of staying)
    member.animation = setTexture(member.animation, member.animation.texturePath, pixels);

  return {
    path: product.path,
    content: await pngOf(product, pixels),
    replaces: product.replaces,
    isProduct: true,
  };
}

async function moveOnto(games: Games, sheets: SourceSheets, member: Member, product: string, size: Size) {
  const { path, animation, beforeResizing } = member;
  const source = artistSheetOf(member, animation);
  const [isMoved, wasBaked] = [foundSheet(member)?.path !== product, isOnProduct(animation)];
  const present = member.from ? '' : animation.texturePath;
  const texturePath = isMoved ? await games.texturePathFor(path, product, present) : animation.texturePath;
  const colorKey = beforeResizing || !source ? animation.colorKey : (await sheets.of(member)).key?.color;
  // `TODO` stood for the sheet that the folder remembers, which must now be named.
  const bakedFrom =
    !wasBaked && source?.via === 'remembered'
      ? { ...animation.bakedFrom, path: await games.texturePathFor(path, source.path) }
      : animation.bakedFrom;
  member.animation = {
    ...setProperties(setTexture(animation, texturePath, size), { colorKey, bakedFrom }),
    isBakeDue: undefined,
  };
}
