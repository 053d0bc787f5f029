// What a frame is made of, in the order of drawing, and how much work that is. No pixel is touched here.
import { Fault } from '../../basics/fault';
import { hasArea, intersection, union, wholeOf, type Rect } from '../../basics/geometry';
import { scaleBy } from '../paint';
import type { AseFile, AseFrame, Cel, Grid, Layer, TileBits, Tileset } from './ase-file';
import { byteLengthOf } from './inflate';

interface Placed {
  readonly layer: Layer;
  /** The part of the canvas that it covers. */
  area: Rect;
  readonly opacity: number;
  readonly zIndex: number;
}

export interface Tiles extends Tileset {
  readonly grid: Grid;
  readonly bits: TileBits;
}

export interface CelDrawing extends Placed {
  readonly cel: Cel;
  readonly grid: Grid;
  readonly tiles?: Tiles;
}

interface GroupDrawing extends Placed {
  readonly members: Drawing[];
}

export type Drawing = CelDrawing | GroupDrawing;

/** About how long each takes, compared with the others. */
const WORK = { inflatedByte: 2, pixel: 2, tilePixel: 4, groupPixel: 6, mixedPixel: 20, drawing: 400 };

/** The cels that show on the canvas. */
export function celDrawingsOf({ cels }: AseFrame, file: AseFile): CelDrawing[] {
  return [...cels.values()].flatMap((cel) => {
    const { layer, content, x, y, zIndex } = cel;
    if (!layer.isDrawn) return [];
    const { grid, tileBits } = content;
    if (!grid) throw Fault.of('format.unknownLayer', { name: layer.name });
    const tiles = tileBits && tilesOf(layer, tileBits, file);
    const size = { width: grid.width * (tiles?.width ?? 1), height: grid.height * (tiles?.height ?? 1) };
    const area = intersection({ x, y, ...size }, wholeOf(file));
    if (!area || !hasArea(area)) return [];
    return { layer, area, opacity: scaleBy(cel.opacity, layer.opacity), zIndex, cel, grid, tiles };
  });
}

function tilesOf({ name, tileset: id }: Layer, bits: TileBits, file: AseFile): Tiles {
  const tileset = id === undefined ? undefined : file.tilesets.get(id);
  if (!tileset) throw Fault.of('format.damaged');
  if (!tileset.grid) throw Fault.of('format.externalTileset', { name });
  return { ...tileset, grid: tileset.grid, bits };
}

/** A z-index moves a cel by that many layers, but never behind the background. */
const backToFront = (a: Drawing, b: Drawing): number =>
  Number(b.layer.isBackground) - Number(a.layer.isBackground) ||
  a.layer.order + a.zIndex - (b.layer.order + b.zIndex) ||
  a.zIndex - b.zIndex;

/** Puts the cels into their groups, and everything in order. */
export function arranged(cels: readonly CelDrawing[]): Drawing[] {
  const top: Drawing[] = [];
  const groups = new Map<Layer, GroupDrawing>();
  const add = (drawing: Drawing): void => {
    const { group: layer } = drawing.layer;
    if (!layer) return void top.push(drawing);
    const known = groups.get(layer);
    if (known) return void known.members.push(drawing);
    const group = { layer, area: drawing.area, opacity: layer.opacity, zIndex: 0, members: [drawing] };
    groups.set(layer, group);
    add(group);
  };
  for (const cel of cels) {
    add(cel);
    for (let layer = cel.layer.group; layer; layer = layer.group) {
      const group = groups.get(layer);
      if (group) group.area = union(group.area, cel.area);
    }
  }
  for (const { members } of groups.values()) members.sort(backToFront);
  return top.sort(backToFront);
}

export const workToInflate = (grid: Grid): number => byteLengthOf(grid) * WORK.inflatedByte;

export function workToDraw(drawings: readonly Drawing[]): number {
  return drawings.reduce((sum, drawing) => {
    const { area, layer } = drawing;
    const isGroup = 'members' in drawing;
    const toMake = isGroup ? WORK.groupPixel : drawing.tiles ? WORK.tilePixel : 0;
    const toBlend = layer.mode === 'normal' ? WORK.pixel : WORK.mixedPixel;
    const inside = isGroup ? workToDraw(drawing.members) : 0;
    return sum + WORK.drawing + area.width * area.height * (toMake + toBlend) + inside;
  }, 0);
}
