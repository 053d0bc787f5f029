// The SpriteFrames that a scene holds or names, each with the node that plays it.
import * as z from 'zod/mini';
import type { Point, Size } from '../../basics/geometry';
import { LIMITS } from '../../basics/limits';
import { remembered } from '../../basics/remembered';
import { checkShape } from '../shape';
import { textIn, type NamedResources, type Resource, type ResourceFile } from './resources';

const player = z.object({
  type: z.optional(z.string()),
  speed_scale: z._default(z.number(), 1),
  centered: z._default(z.boolean(), true),
  offset: z._default(z.object({ args: z.tuple([z.number(), z.number()]) }), { args: [0, 0] }),
  flip_h: z._default(z.boolean(), false),
  flip_v: z._default(z.boolean(), false),
});

/** What an AnimatedSprite adds to its frames. */
export type Player = z.infer<typeof player>;

export const PLAIN_PLAYER: Player = player.parse({});

export interface Sprite {
  readonly frames: Resource;
  /** The names of the nodes from the root down to its own. */
  readonly trail: readonly string[];
  readonly player: Player;
}

/** The property's name in Godot 4 and in Godot 3. */
const FRAMES_PROPERTIES = ['sprite_frames', 'frames'];
const LONGEST_NAME = 100;
/** Of scenes made from scenes. It also ends a scene that is made from itself. */
const MOST_LAYERS = 8;

/** From the root, which has none. */
function pathOf({ section: { attributes } }: Resource): string[] {
  const [parent, name = ''] = [textIn(attributes.parent), textIn(attributes.name)];
  if (parent === undefined) return [];
  return [...parent.split('/', LIMITS.nesting).filter((part) => part !== '.'), name];
}

/** Frames that several nodes share count once, with the first. Those that only a script uses have no node. */
export async function spritesIn(file: ResourceFile, named: NamedResources): Promise<Sprite[]> {
  const all = new Set([...file.resources.values()].filter(({ type }) => type === 'SpriteFrames'));
  const root = textIn(file.nodes[0]?.section.attributes.name)?.slice(0, LONGEST_NAME) ?? '';
  const inheritance = new Inheritance(named);
  const sprites: Sprite[] = [];
  for (const node of file.nodes) {
    for (const property of FRAMES_PROPERTIES) {
      const frames = file.resourceIn(node.section.properties[property]);
      if (!frames || !all.delete(frames)) continue;
      const path = pathOf(node);
      sprites.push({ frames, trail: [root, ...path], player: await inheritance.playerAt(file, path) });
    }
  }
  for (const frames of all) {
    const name = textIn(frames.section.properties.resource_name) ?? root;
    sprites.push({ frames, trail: [name], player: PLAIN_PLAYER });
  }
  return sprites;
}

/** A node of an instanced or inherited scene has no type of its own, and lists only what was changed. */
class Inheritance {
  private readonly nodes = new Map<ResourceFile, Map<string, Resource>>();

  constructor(private readonly named: NamedResources) {}

  async playerAt(scene: ResourceFile, path: readonly string[]): Promise<Player> {
    const layers: Resource[] = [];
    let place: Place | undefined = { scene, path };
    for (let depth = 0; place && depth < MOST_LAYERS; depth++) {
      const node = this.nodeAt(place);
      if (node) layers.push(node);
      place = node?.type ? undefined : await this.originOf(place);
    }
    const type = layers.at(-1)?.type;
    // A script of any other node may have an `offset` that means something else.
    if (type && !type.startsWith('AnimatedSprite')) return PLAIN_PLAYER;
    const settings = Object.keys(player.shape).map((name) => [
      name,
      layers.find(({ section }) => name in section.properties)?.section.properties[name],
    ]);
    return checkShape({ ...Object.fromEntries(settings), type }, player, path.at(-1) ?? 'node');
  }

  private nodeAt({ scene, path }: Place): Resource | undefined {
    const byPath = () => new Map(scene.nodes.map((node) => [pathOf(node).join('/'), node]));
    return remembered(this.nodes, scene, byPath).get(path.join('/'));
  }

  /** The same node in the scene that the nearest instance above it was made from. */
  private async originOf({ scene, path }: Place): Promise<Place | undefined> {
    for (let length = path.length; length >= 0; length--) {
      const above = this.nodeAt({ scene, path: path.slice(0, length) });
      const address = scene.resourceIn(above?.section.attributes.instance)?.address;
      if (address === undefined) continue;
      const origin = await this.named.open(address);
      return origin && { scene: origin, path: path.slice(length) };
    }
    return undefined;
  }
}

interface Place {
  readonly scene: ResourceFile;
  readonly path: readonly string[];
}

/** A sprite that is left centred says nothing of where its character stands. */
export const setsPivot = ({ centered, offset }: Player): boolean => !centered || offset.args.some(Boolean);

const isSpatial = ({ type }: Player): boolean => type === 'AnimatedSprite3D';

/** Where the node's origin is on a frame as it was drawn. In 3D, y points up. */
export function originOn({ width, height }: Size, player: Player): Point {
  const [[x, y], share] = [player.offset.args, player.centered ? 0.5 : 0];
  const [across, along] = [width * share - x, height * share - y];
  return {
    x: player.flip_h ? width - across : across,
    y: player.flip_v === isSpatial(player) ? along : height - along,
  };
}
