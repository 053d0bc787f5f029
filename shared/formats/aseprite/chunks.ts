// Walks the frames and chunks of an .aseprite file.
// The npm parser for it needs Node and inflates without a bound, so it is read here.
import { Fault } from '../../basics/fault';
import type { AseFile, AseFrame, Cel, CelContent, Tileset } from './ase-file';
import { ByteReader } from './byte-reader';
import { LayerTree } from './layer-tree';
import { Palette } from './palette';
import { DIRECTIONS, type Slice, type SliceKey, type Tag } from './timeline';

const FILE_MAGIC = 0xa5e0;
const FRAME_MAGIC = 0xf1fa;
const CHUNK = {
  oldPalette: 0x0004,
  sixBitPalette: 0x0011,
  layer: 0x2004,
  cel: 0x2005,
  celExtra: 0x2006,
  tags: 0x2018,
  palette: 0x2019,
  userData: 0x2020,
  slice: 0x2022,
  tileset: 0x2023,
};
const SLICE_FLAG = { ninePatch: 1, pivot: 2 };
const TILESET_FLAG = { external: 1, embedded: 2, zeroIsEmpty: 4 };
const USER_DATA_FLAG = { text: 1 };
const CEL = { raw: 0, linked: 1, compressed: 2, tilemap: 3 };

export function parseAse(bytes: Uint8Array): AseFile {
  const reader = new ByteReader(bytes);
  if (reader.skip(4).word() !== FILE_MAGIC) throw Fault.of('format.notAseprite');
  const header = new ByteReader(reader.bytes(122));
  const frameCount = header.word();
  const [width, height, depth, flags] = [header.word(), header.word(), header.word(), header.dword()];
  const [usualMilliseconds, transparentIndex] = [header.word(), header.skip(8).byte()];
  const pixelShape = { width: header.skip(5).byte(), height: header.byte() };
  if (![8, 16, 32].includes(depth) || width * height === 0) throw Fault.of('format.damaged');

  const facts = { width, height, bytesPerPixel: depth / 8, flags, transparentIndex, pixelShape };
  const file: AseFile = { ...facts, layers: [], tilesets: new Map(), tags: [], slices: [], frames: [] };
  const [tree, palette] = [new LayerTree(flags), new Palette()];
  while (file.frames.length < frameCount) {
    const frame = readFrame(reader.block(), file, tree, palette);
    file.frames.push({ ...frame, milliseconds: frame.milliseconds || usualMilliseconds });
  }
  return file;
}

function readFrame(reader: ByteReader, file: AseFile, tree: LayerTree, palette: Palette): AseFrame {
  if (reader.word() !== FRAME_MAGIC) throw Fault.of('format.damaged');
  const [oldCount, milliseconds, count] = [reader.word(), reader.word(), reader.skip(2).dword()];
  const cels = new Map<number, Cel>();
  // User data follows what it belongs to: a cel, or each of the tags in turn.
  let awaitingData: { data?: string }[] = [];
  for (let left = count || oldCount; left > 0; left--) {
    const chunk = reader.block();
    const type = chunk.word();
    if (type !== CHUNK.userData && type !== CHUNK.celExtra) awaitingData = [];
    switch (type) {
      case CHUNK.layer:
        file.layers.push(tree.read(chunk));
        break;
      case CHUNK.cel: {
        const layerIndex = chunk.word();
        if (cels.has(layerIndex)) throw Fault.of('format.damaged');
        const cel = readCel(chunk, layerIndex, file);
        cels.set(layerIndex, cel);
        awaitingData = [cel.content];
        break;
      }
      case CHUNK.tags: {
        const tags = readTags(chunk);
        for (const tag of tags) file.tags.push(tag);
        awaitingData = tags.reverse();
        break;
      }
      case CHUNK.userData: {
        const owner = awaitingData.pop();
        if (owner && chunk.dword() & USER_DATA_FLAG.text) owner.data = chunk.string();
        break;
      }
      case CHUNK.slice:
        file.slices.push(readSlice(chunk));
        break;
      case CHUNK.tileset:
        file.tilesets.set(chunk.dword(), readTileset(chunk, file));
        break;
      case CHUNK.palette:
        palette.read(chunk);
        break;
      case CHUNK.oldPalette:
      case CHUNK.sixBitPalette:
        palette.readOld(chunk, type === CHUNK.sixBitPalette);
    }
  }
  return { milliseconds, cels, palette: palette.colors() };
}

function readCel(chunk: ByteReader, layerIndex: number, file: AseFile): Cel {
  const [x, y, opacity] = [chunk.short(), chunk.short(), chunk.byte()];
  const [type, zIndex] = [chunk.word(), chunk.short()];
  chunk.skip(5);
  const layer = file.layers[layerIndex];
  const content =
    type === CEL.linked
      ? file.frames[chunk.word()]?.cels.get(layerIndex)?.content
      : readContent(chunk, type, file);
  if (!layer || !content) throw Fault.of('format.damaged');
  return { layer, x, y, opacity, zIndex, content };
}

function readContent(chunk: ByteReader, type: number, { bytesPerPixel }: AseFile): CelContent {
  if (type > CEL.tilemap) return {};
  const shape = { width: chunk.word(), height: chunk.word(), isCompressed: type !== CEL.raw };
  if (type !== CEL.tilemap) return { grid: { ...shape, bytesEach: bytesPerPixel, stored: chunk.rest() } };

  const bits = chunk.word();
  if (![8, 16, 32].includes(bits)) return {};
  return {
    tileBits: { index: chunk.long(), flipX: chunk.long(), flipY: chunk.long(), flipDiagonal: chunk.long() },
    grid: { ...shape, bytesEach: bits / 8, stored: chunk.skip(10).rest() },
  };
}

function readTileset(chunk: ByteReader, { bytesPerPixel }: AseFile): Tileset {
  const [flags, count, width, height] = [chunk.dword(), chunk.dword(), chunk.word(), chunk.word()];
  const tileset = { width, height, zeroIsEmpty: (flags & TILESET_FLAG.zeroIsEmpty) !== 0 };
  if (!(flags & TILESET_FLAG.embedded)) return tileset;
  chunk.skip(16).string();
  if (flags & TILESET_FLAG.external) chunk.skip(8);
  const stored = chunk.bytes(count > 0 ? chunk.dword() : 0);
  const grid = { width, height: height * count, bytesEach: bytesPerPixel, stored, isCompressed: count > 0 };
  return { ...tileset, grid };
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
