// From a Godot texture to the part of an image file that it draws.
import * as z from 'zod/mini';
import { Fault } from '../../basics/fault';
import { hasArea, intersection, type Rect, type Size } from '../../basics/geometry';
import { LIMITS } from '../../basics/limits';
import type { ReadContext } from '../source';
import { reference, type NamedResources, type Reference, type Resource } from './resources';

export interface Picture {
  readonly image?: string;
  readonly region?: Rect;
  readonly trim?: Rect;
}

/** Godot's own formats, which hold a resource and are no image files. */
const RESOURCE_NAME = /\.(tres|res|tex|atlastex|stex|ctex)$/i;

const NO_RECT: Rect = { x: 0, y: 0, width: 0, height: 0 };

const rect2 = (length: z.ZodMiniNumber) =>
  z._default(
    z.pipe(
      z.object({ args: z.tuple([z.number(), z.number(), length, length]) }),
      z.transform(({ args: [x, y, width, height] }): Rect => ({ x, y, width, height })),
    ),
    NO_RECT,
  );

const atlasTexture = z.object({
  atlas: z.nullish(reference),
  region: rect2(z.number().check(z.minimum(0))),
  margin: rect2(z.number()),
});
const canvasTexture = z.object({ diffuse_texture: z.nullish(reference) });
const importedTexture = z.object({ load_path: z.optional(z.string()) });

export class Textures {
  private readonly pictures = new Map<Resource, Picture>();

  constructor(
    private readonly named: NamedResources,
    private readonly sizeOfImage: ReadContext['sizeOf'],
  ) {}

  /** The picture of a texture that `user` refers to. */
  async of(user: Resource, texture: Reference | null | undefined, depth = 0): Promise<Picture> {
    return texture ? this.pictureOf(user.file.follow(texture), depth) : {};
  }

  async sizeOf({ image, region, trim }: Picture): Promise<Size | undefined> {
    return trim ?? region ?? (image === undefined ? undefined : this.sizeOfImage(image));
  }

  private async pictureOf(texture: Resource, depth: number): Promise<Picture> {
    if (depth > LIMITS.nesting) throw Fault.of('godot.circular');
    const picture = this.pictures.get(texture) ?? (await this.read(texture, depth + 1));
    this.pictures.set(texture, picture);
    return picture;
  }

  private async read(texture: Resource, depth: number): Promise<Picture> {
    const { address, type = 'Texture' } = texture;
    if (address !== undefined) {
      const isResource = RESOURCE_NAME.test(address) || (await this.named.open(address));
      return isResource ? this.pictureOf(await this.named.mainOf(address), depth) : { image: address };
    }
    switch (type) {
      case 'AtlasTexture': {
        const { atlas, region, margin } = texture.read(atlasTexture, type);
        return this.cut(await this.of(texture, atlas, depth), region, margin);
      }
      case 'CanvasTexture':
        return this.of(texture, texture.read(canvasTexture, type).diffuse_texture, depth);
      // What Make Unique leaves of an image: the path of Godot's own copy, which leads back to the image.
      case 'StreamTexture':
      case 'CompressedTexture2D':
        return { image: texture.read(importedTexture, type).load_path };
      default:
        throw Fault.of('format.embeddedTexture', { type });
    }
  }

  /** As Godot 4 does it: a side is rounded down, and one of 0 is the atlas's own, with no margin added. */
  private async cut(atlas: Picture, region: Rect, margin: Rect): Promise<Picture> {
    const [width, height] = [Math.floor(region.width), Math.floor(region.height)];
    if (![width, height, region.x, region.y, margin.x, margin.y].some(Boolean)) return atlas;
    const whole = (width && height ? undefined : await this.sizeOf(atlas)) ?? NO_RECT;
    const asked = { ...region, width: width || whole.width, height: height || whole.height };
    const frame = {
      ...margin,
      width: width ? Math.trunc(width + margin.width) : whole.width,
      height: height ? Math.trunc(height + margin.height) : whole.height,
    };
    if (!hasArea(frame)) return {};
    if (atlas.image === undefined) return { trim: frame };
    if (!atlas.region) return { image: atlas.image, region: asked, trim: frame };

    // The atlas is itself a region, which its own margin has moved.
    const { x, y } = atlas.trim ?? NO_RECT;
    const seen = intersection(asked, { ...atlas.region, x, y });
    if (!seen) return { trim: frame };
    return {
      image: atlas.image,
      region: { ...seen, x: atlas.region.x + seen.x - x, y: atlas.region.y + seen.y - y },
      trim: { ...frame, x: frame.x + seen.x - asked.x, y: frame.y + seen.y - asked.y },
    };
  }
}
