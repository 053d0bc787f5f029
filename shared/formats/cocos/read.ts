import { Fault } from '../../basics/fault';
import { groupByName } from '../numbered';
import { unpack } from '../packed/unpack';
import type { ReadContext, SourceClip } from '../source';
import { readAnimations } from './animations';
import { parsePlist } from './plist';
import { framesOfSheet } from './sheet';
import { hasKey } from './values';

export async function readCocos(bytes: Uint8Array, context: ReadContext): Promise<SourceClip[]> {
  const plist = parsePlist(bytes);
  if (hasKey(plist, 'frames')) {
    const frames = await framesOfSheet(plist, `${context.stem}.plist`, context);
    return groupByName(await unpack(frames, context), context.stem);
  }
  if (hasKey(plist, 'animations')) return readAnimations(plist, context);
  throw Fault.of(hasKey(plist, 'maxParticles') ? 'format.particles' : 'format.notCocos');
}
