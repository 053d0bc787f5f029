// The structure of an .aseprite file, with its pixels still compressed.
// The npm parser for it needs Node and inflates without a bound, so it is read here.
import { Fault } from '../../basics/fault';
import type { Point, Size } from '../../basics/geometry';
import { ByteReader } from './byte-reader';
import { DIRECTIONS, type Slice, type SliceKey, type Tag } from './timeline';

export interface Layer {
  readonly name: string;
  /** This and `opacity`, from 0 to 255, take in the groups that hold the layer. */
  readonly visible: boolean;
  readonly opacity: number;
  readonly isBackground: boolean;
  readonly blendsNormally: boolean;
  readonly level: number;
}

export interface CelImage extends Size {
  readonly stored: Uint8Array;
  readonly compressed: boolean;
}

export interface Cel extends Point {
  readonly layer: number;
  readonly opacity: number;
  readonly zIndex: number;
  /** A tilemap has none. */
  readonly image?: CelImage;
}

export interface AseFile extends Size {
  readonly bytesPerPixel: number;
  readonly flags: number;
  readonly transparentIndex: number;
  readonly layers: Layer[];
  readonly tags: Tag[];
  readonly slices: Slice[];
  readonly frames: AseFrame[];
}

export interface AseFrame {
  readonly milliseconds: number;
  readonly cels: Cel[];
  /** Four bytes a colour. */
  readonly palette: Uint8Array;
}

const FILE_MAGIC = 0xa5e0;
const FRAME_MAGIC = 0xf1fa;
const CHUNK = { oldPalette: 4, layer: 0x2004, cel: 0x2005, tags: 0x2018, palette: 0x2019, slice: 0x2022 };
const FILE_FLAG = { layerOpacity: 1, groupOpacity: 2 };
const LAYER_FLAG = { visible: 1, background: 8, reference: 64 };
const SLICE_FLAG = { ninePatch: 1, pivot: 2 };
const CEL = { linked: 1, compressed: 2, tilemap: 3 };
const GROUP_LAYER = 1;
const PALETTE_COLORS = 256;

export function parseAse(bytes: Uint8Array): AseFile {
  const reader = new ByteReader(bytes);
  if (reader.skip(4).word() !== FILE_MAGIC) throw Fault.of('format.notAseprite');
  const header = new ByteReader(reader.bytes(122));
  const frameCount = header.word();
  const [width, height, depth, flags] = [header.word(), header.word(), header.word(), header.dword()];
  const [usualMilliseconds, transparentIndex] = [header.word(), header.skip(8).byte()];
  if (![8, 16, 32].includes(depth)) throw Fault.of('format.damaged');

  const parts = { layers: [], tags: [], slices: [], frames: [] };
  const file: AseFile = { width, height, bytesPerPixel: depth / 8, flags, transparentIndex, ...parts };
  while (file.frames.length < frameCount)
    file.frames.push(readFrame(reader.block(), file, usualMilliseconds));
  return file;
}

function readFrame(reader: ByteReader, file: AseFile, usualMilliseconds: number): AseFrame {
  if (reader.word() !== FRAME_MAGIC) throw Fault.of('format.damaged');
  const [oldCount, milliseconds, count] = [reader.word(), reader.word(), reader.skip(2).dword()];
  const palette = file.frames.at(-1)?.palette.slice() ?? new Uint8Array(PALETTE_COLORS * 4);
  const cels: Cel[] = [];
  let hasPalette = false;
  for (let left = count || oldCount; left > 0; left--) {
    const chunk = reader.block();
    const type = chunk.word();
    if (type === CHUNK.layer) file.layers.push(readLayer(chunk, file));
    else if (type === CHUNK.cel) cels.push(readCel(chunk, file));
    else if (type === CHUNK.tags) file.tags.push(...readTags(chunk));
    else if (type === CHUNK.slice) file.slices.push(readSlice(chunk));
    else if (type === CHUNK.palette) readPalette(chunk, palette);
    else if (type === CHUNK.oldPalette && !hasPalette) readOldPalette(chunk, palette);
    hasPalette ||= type === CHUNK.palette;
  }
  return { milliseconds: milliseconds || usualMilliseconds, cels, palette };
}

function readLayer(chunk: ByteReader, file: AseFile): Layer {
  const [flags, type, level] = [chunk.word(), chunk.word(), chunk.word()];
  const [blendMode, opacity, name] = [chunk.skip(4).word(), chunk.byte(), chunk.skip(3).string()];
  const group = level > 0 ? file.layers.findLast((layer) => layer.level < level) : undefined;
  const hasOpacity = file.flags & (type === GROUP_LAYER ? FILE_FLAG.groupOpacity : FILE_FLAG.layerOpacity);
  const shown = (flags & (LAYER_FLAG.visible | LAYER_FLAG.reference)) === LAYER_FLAG.visible;
  return {
    name,
    level,
    visible: shown && (group?.visible ?? true),
    opacity: Math.round(((hasOpacity ? opacity : 255) * (group?.opacity ?? 255)) / 255),
    isBackground: (flags & LAYER_FLAG.background) !== 0,
    blendsNormally: blendMode === 0,
  };
}

function readCel(chunk: ByteReader, file: AseFile): Cel {
  const [layer, x, y, opacity] = [chunk.word(), chunk.short(), chunk.short(), chunk.byte()];
  const type = chunk.word();
  const cel = { layer, x, y, opacity, zIndex: chunk.short() };
  chunk.skip(5);
  if (type === CEL.tilemap) return cel;
  if (type === CEL.linked) {
    const original = file.frames[chunk.word()]?.cels.find((each) => each.layer === layer);
    if (!original) throw Fault.of('format.damaged');
    return { ...cel, image: original.image };
  }
  const [width, height] = [chunk.word(), chunk.word()];
  return { ...cel, image: { width, height, stored: chunk.rest(), compressed: type === CEL.compressed } };
}

function readTags(chunk: ByteReader): Tag[] {
  const length = chunk.word();
  chunk.skip(8);
  return Array.from({ length }, () => ({
    from: chunk.word(),
    to: chunk.word(),
    direction: DIRECTIONS[chunk.byte()] ?? 'forward',
    repeat: chunk.word(),
    name: chunk.skip(10).string(),
  }));
}

function readSlice(chunk: ByteReader): Slice {
  const [count, flags, name] = [chunk.dword(), chunk.dword(), chunk.skip(4).string()];
  const keys: SliceKey[] = [];
  while (keys.length < count) {
    const [frame, x, y] = [chunk.dword(), chunk.long(), chunk.long()];
    const [width, height] = [chunk.dword(), chunk.dword()];
    if (flags & SLICE_FLAG.ninePatch) chunk.skip(16);
    const pivot = flags & SLICE_FLAG.pivot ? { x: chunk.long(), y: chunk.long() } : undefined;
    keys.push({ frame, x, y, width, height, pivot });
  }
  return { name, keys };
}

function readPalette(chunk: ByteReader, palette: Uint8Array): void {
  const [first, last] = [chunk.skip(4).dword(), chunk.dword()];
  chunk.skip(8);
  for (let index = first; index <= last && index < PALETTE_COLORS; index++) {
    const isNamed = chunk.word() & 1;
    palette.set(chunk.bytes(4), index * 4);
    if (isNamed) chunk.string();
  }
}

function readOldPalette(chunk: ByteReader, palette: Uint8Array): void {
  for (let packets = chunk.word(), index = 0; packets > 0; packets--) {
    index += chunk.byte();
    for (let left = chunk.byte() || PALETTE_COLORS; left > 0; left--) {
      palette.set([...chunk.bytes(3), 255], 4 * index++);
    }
  }
}
