// One SpriteFrames resource, as its node plays it.
import * as z from 'zod/mini';
import { refuseTooManyFrames } from '../budget';
import { largestOf } from '../paint';
import type { SourceClip, SourceFrame, Warn } from '../source';
import { marksIn } from './marks';
import { reference, type Resource } from './resources';
import { originOn, setsPivot, type Player } from './scene';
import type { Picture, Textures } from './textures';

const [PLAY_ONCE, LOOP, PING_PONG] = [0, 1, 2];
/** Godot raises any less to this. */
const LEAST_DURATION = 0.01;

/** Godot 3 lists textures. Godot 4 gives each a duration, as a multiple of 1 / speed. */
const frame = z.union([
  z.pipe(
    z.nullable(reference),
    z.transform((texture) => ({ texture, duration: 1 })),
  ),
  z.object({ texture: z.nullable(reference), duration: z._default(z.number(), 1) }),
]);

const animation = z.object({
  name: z.string(),
  loop: z._default(z.union([z.boolean(), z.literal([PLAY_ONCE, LOOP, PING_PONG])]), true),
  speed: z._default(z.number(), 0),
  frames: z.array(frame),
});

const spriteFrames = z.object({ animations: z._default(z.array(animation), []) });
export class SpriteFramesReader {
  private frameCount = 0;

  constructor(
    private readonly textures: Textures,
    private readonly warn: Warn,
  ) {}

  async read(resource: Resource, player: Player): Promise<SourceClip[]> {
    // A scale of 0 holds the sprite still until a script sets another.
    const scale = player.speed_scale || 1;
    const clips: SourceClip[] = [];
    const { animations } = resource.read(spriteFrames, 'SpriteFrames');
    const marks = marksIn(resource.section.properties, animations, this.warn);
    for (const { name, loop, speed, frames } of animations) {
      refuseTooManyFrames((this.frameCount += frames.length));
      const pictures: Picture[] = [];
      for (const { texture } of frames) pictures.push(await this.textures.of(resource, texture));
      const placed = setsPivot(player) ? await this.onOrigin(pictures, player) : pictures;
      const listed = frames.map(({ duration }, index) => ({
        ...placed[index],
        ...marks.get(name)?.[index],
        time: speed > 0 ? Math.max(duration, LEAST_DURATION) / (speed * Math.abs(scale)) : undefined,
      }));
      const played = scale < 0 ? listed.reverse() : listed;
      const back = loop === PING_PONG ? played.slice(1, -1).reverse() : [];
      clips.push({ name, loop: Boolean(loop), frames: [...played, ...back] });
    }
    return clips;
  }

  /** Frames of unequal size are grown to one size, so that they line up in a game that knows no pivots too. */
  private async onOrigin(pictures: readonly Picture[], player: Player): Promise<SourceFrame[]> {
    const sizes = [];
    for (const picture of pictures) sizes.push(await this.textures.sizeOf(picture));
    const { width, height } = largestOf(sizes.filter((size) => size !== undefined));
    const pivot = originOn({ width, height }, player);
    return sizes.map((size, index) => {
      const picture = pictures[index];
      const own = size ? originOn(size, player) : pivot;
      const [x, y] = [Math.floor(pivot.x - own.x), Math.floor(pivot.y - own.y)];
      const trim = { x: x + (picture?.trim?.x ?? 0), y: y + (picture?.trim?.y ?? 0), width, height };
      return { ...picture, trim, pivot };
    });
  }
}
