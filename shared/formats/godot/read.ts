import { Fault } from '../../basics/fault';
import type { MessageKey } from '../../locales/message';
import type { ReadContext, SourceClip } from '../source';
import { labelOf, namedApart, type NodeClips } from './names';
import { NamedResources, ResourceFile, type Resource } from './resources';
import { PLAIN_PLAYER, spritesIn } from './scene';
import { SpriteFramesReader } from './sprite-frames';
import { Textures } from './textures';

/** One such sprite does not keep out the others of its scene. */
const OUT_OF_REACH: readonly MessageKey[] = ['godot.notText', 'godot.missing', 'format.embeddedTexture'];

export async function readSpriteFrames(text: string, context: ReadContext): Promise<SourceClip[]> {
  const { warn } = context;
  const file = new ResourceFile(text);
  const named = new NamedResources(context.textOf);
  const reader = new SpriteFramesReader(new Textures(named, context.sizeOf), warn);
  if (file.main?.type === 'SpriteFrames') return reader.read(file.main, PLAIN_PLAYER);
  if (!file.main && !file.isScene) throw Fault.of('format.badResource');

  const sprites = await spritesIn(file, named);
  if (sprites.length === 0) throw Fault.of(file.isScene ? 'godot.noSprites' : 'format.notSpriteFrames');
  const read: NodeClips[] = [];
  const seen = new Set<Resource>();
  const faults: Fault[] = [];
  for (const { frames, trail, player } of sprites) {
    const name = labelOf(trail);
    try {
      const resource = frames.address === undefined ? frames : await named.mainOf(frames.address);
      if (seen.has(resource)) continue;
      seen.add(resource);
      const clips = (await reader.read(resource, player)).filter((clip) => clip.frames.length > 0);
      if (clips.length === 0) continue;
      read.push({ trail, clips });
      if (player.flip_h || player.flip_v) warn({ key: 'godot.flipped', params: { name } });
    } catch (error) {
      if (!(error instanceof Fault) || !OUT_OF_REACH.includes(error.report.cause.key)) throw error;
      faults.push(error);
      warn({ key: 'godot.leftOut', params: { name, cause: error.report.cause } });
    }
  }
  if (read.length === 0 && faults[0]) throw faults[0];
  return namedApart(read);
}
