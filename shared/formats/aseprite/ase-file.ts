// What an .aseprite file holds, with its pixels still compressed.
import type { Point, Size } from '../../basics/geometry';
import type { BlendMode } from './blend';
import type { Slice, Tag } from './timeline';

export interface AseFile extends Size {
  readonly bytesPerPixel: number;
  readonly flags: number;
  readonly transparentIndex: number;
  readonly pixelShape: Size;
  readonly layers: Layer[];
  readonly tilesets: Map<number, Tileset>;
  readonly tags: Tag[];
  readonly slices: Slice[];
  readonly frames: AseFrame[];
}

export interface AseFrame {
  readonly milliseconds: number;
  /** By the number of their layer. */
  readonly cels: Map<number, Cel>;
  /** A word a colour. Frames share it until it changes. */
  readonly palette: Uint32Array;
}

export interface Layer {
  readonly name: string;
  /** Not if it is a reference, or in a hidden group. */
  readonly isDrawn: boolean;
  readonly isBackground: boolean;
  /** From 0 to 255. */
  readonly opacity: number;
  /** Undefined for one that is newer than this reader. */
  readonly mode?: BlendMode;
  /** Only where the file says that each group is flattened on its own. */
  readonly group?: Layer;
  /** Its place from the back, in its `group` or else among all layers. */
  readonly order: number;
  readonly tileset?: number;
}

export interface Cel extends Point {
  readonly layer: Layer;
  readonly opacity: number;
  readonly zIndex: number;
  /** Linked cels have the same one. */
  readonly content: CelContent;
}

export interface CelContent {
  /** Undefined for a kind that is newer than this reader. */
  readonly grid?: Grid;
  /** Says that the grid holds tiles, and which bits of each mean what. */
  readonly tileBits?: TileBits;
  /** The text of its user data. */
  data?: string;
}

/** Rows of pixels or of tiles. */
export interface Grid extends Size {
  readonly bytesEach: number;
  readonly stored: Uint8Array;
  readonly isCompressed: boolean;
}

export interface TileBits {
  readonly index: number;
  readonly flipX: number;
  readonly flipY: number;
  readonly flipDiagonal: number;
}

/** Its size is that of one tile. */
export interface Tileset extends Size {
  /** The tiles, one below the other. Undefined if they are in another file. */
  readonly grid?: Grid;
  /** In early files, tile 0 is drawn like any other. */
  readonly zeroIsEmpty: boolean;
}
