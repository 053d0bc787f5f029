import { Fault } from '../../basics/fault';
import { LIMITS } from '../../basics/limits';
import type { Layer } from './ase-file';
import { BLEND_MODES } from './blend';
import type { ByteReader } from './byte-reader';

const FILE_FLAG = { layerOpacity: 1, composedGroups: 2 };
const LAYER_FLAG = { visible: 1, background: 8, reference: 64 };
const LAYER = { group: 1, tilemap: 2 };

/** Reads layer chunks, which come from back to front, each group before what it holds. */
export class LayerTree {
  private count = 0;
  /** The layer that was read last, after the groups that hold it. */
  private readonly path: Layer[] = [];

  constructor(private readonly fileFlags: number) {}

  read(chunk: ByteReader): Layer {
    const [flags, type, level] = [chunk.word(), chunk.word(), chunk.word()];
    const [mode, opacity, name] = [chunk.skip(4).word(), chunk.byte(), chunk.skip(3).string()];
    const [before] = this.path.splice(level);
    const parent = this.path.at(-1);
    const composesGroups = (this.fileFlags & FILE_FLAG.composedGroups) !== 0;
    if (composesGroups && this.path.length > LIMITS.nesting) throw Fault.of('format.tooMuchDrawing');

    const isShown = (flags & (LAYER_FLAG.visible | LAYER_FLAG.reference)) === LAYER_FLAG.visible;
    const isBackground = (flags & LAYER_FLAG.background) !== 0;
    const blends = !isBackground && (type !== LAYER.group || composesGroups);
    const layer = {
      name,
      isDrawn: isShown && (parent?.isDrawn ?? true),
      isBackground,
      opacity: blends && this.fileFlags & FILE_FLAG.layerOpacity ? opacity : 255,
      mode: blends ? BLEND_MODES[mode] : 'normal',
      group: composesGroups ? parent : undefined,
      order: composesGroups ? (before?.order ?? -1) + 1 : this.count++,
      tileset: type === LAYER.tilemap ? chunk.dword() : undefined,
    };
    this.path.push(layer);
    return layer;
  }
}
