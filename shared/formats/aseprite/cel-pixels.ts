// The colours of the part of a cel that lies on the canvas.
import type { Rect } from '../../basics/geometry';
import { blankPixels, crop, type Pixels } from '../../sheet/pixels';
import { wordsOf } from '../paint';
import type { Grid } from './ase-file';
import type { CelDrawing, Tiles } from './drawings';

/** The word at a place: a colour, or a tile. */
type Look = (x: number, y: number) => number;

/** `palette` has the transparent index cleared. */
export function pixelsOfCel(
  { cel, area, grid, tiles }: CelDrawing,
  palette: Uint32Array,
  bytesOf: (grid: Grid) => Uint8Array,
): Pixels {
  const part = { ...area, x: area.x - cel.x, y: area.y - cel.y };
  const bytes = bytesOf(grid);
  if (!tiles && grid.bytesEach === 4) return crop({ ...grid, data: bytes }, part);
  if (!tiles) return painted(part, colorsOf(grid, bytes, palette));
  const tileColors = colorsOf(tiles.grid, bytesOf(tiles.grid), palette);
  return painted(part, tiled(valuesOf(grid, bytes), tiles, tileColors));
}

function painted(part: Rect, colorAt: Look): Pixels {
  const pixels = blankPixels(part);
  const words = wordsOf(pixels);
  for (let y = 0, at = 0; y < part.height; y++) {
    for (let x = 0; x < part.width; x++) words[at++] = colorAt(part.x + x, part.y + y);
  }
  return pixels;
}

function valuesOf({ width, bytesEach }: Grid, bytes: Uint8Array): Look {
  const values =
    bytesEach === 1 ? bytes : new (bytesEach === 2 ? Uint16Array : Int32Array)(bytes.buffer as ArrayBuffer);
  return (x, y) => values[y * width + x] ?? 0;
}

function colorsOf(grid: Grid, bytes: Uint8Array, palette: Uint32Array): Look {
  const valueAt = valuesOf(grid, bytes);
  if (grid.bytesEach === 4) return valueAt;
  if (grid.bytesEach === 1) return (x, y) => palette[valueAt(x, y)] ?? 0;
  return (x, y) => {
    const greyAndAlpha = valueAt(x, y);
    return (greyAndAlpha << 16) | ((greyAndAlpha & 255) * 0x101);
  };
}

function tiled(tileAt: Look, { width, height, bits, grid, zeroIsEmpty }: Tiles, colorAt: Look): Look {
  const shift = 31 - Math.clz32(bits.index & -bits.index);
  return (x, y) => {
    const tile = tileAt(Math.floor(x / width), Math.floor(y / height));
    const top = ((tile & bits.index) >>> shift) * height;
    // Early files mark an empty place with a number that no tile has.
    if (top >= grid.height || (top === 0 && zeroIsEmpty)) return 0;
    const across = tile & bits.flipX ? width - 1 - (x % width) : x % width;
    const down = tile & bits.flipY ? height - 1 - (y % height) : y % height;
    if (!(tile & bits.flipDiagonal)) return colorAt(across, top + down);
    return down < width && across < height ? colorAt(down, top + across) : 0;
  };
}
