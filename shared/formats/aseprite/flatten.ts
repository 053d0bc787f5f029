// Makes one picture of each frame's layers.
import { Fault } from '../../basics/fault';
import { wholeOf, type Point } from '../../basics/geometry';
import { blankPixels, type Pixels } from '../../sheet/pixels';
import type { PixelBudget } from '../budget';
import { wordsOf } from '../paint';
import type { AseFile, Grid } from './ase-file';
import { blendOver } from './blend';
import { pixelsOfCel } from './cel-pixels';
import {
  arranged,
  celDrawingsOf,
  workToDraw,
  workToInflate,
  type CelDrawing,
  type Drawing,
} from './drawings';
import { inflate } from './inflate';

/** Some seconds of work, and 512 MB of cels. A file of many megabytes may ask for more. */
const MOST_WORK = { anyFile: 2 ** 30, perByte: 512 };

/** What one or more frames show. */
interface Picture {
  /** The first of them, counted from 1 as Aseprite shows it. */
  readonly frame: number;
  readonly cels: readonly CelDrawing[];
  readonly palette: Uint32Array;
}

const gridsIn = ({ cels }: Picture): Grid[] =>
  cels.flatMap(({ grid, tiles }) => (tiles ? [grid, tiles.grid] : grid));

/** Frames that are made of the same cels get the same pixels. */
export function flatten(file: AseFile, fileBytes: number, budget: PixelBudget): Pixels[] {
  budget.refuseMore([file], file.frames.length);
  const pictures = picturesOf(file);
  const distinct = [...new Set(pictures)];
  refuseTooMuchWork(distinct, Math.max(MOST_WORK.anyFile, MOST_WORK.perByte * fileBytes));
  const painter = new Painter(file, distinct);
  return pictures.map((picture) => painter.pixelsOf(picture));
}

function picturesOf(file: AseFile): Picture[] {
  const ids = new Map<object, number>();
  const idOf = (part: object) => ids.get(part) ?? ids.set(part, ids.size).size - 1;
  const known = new Map<string, Picture>();
  return file.frames.map((frame, index) => {
    const { palette } = frame;
    const cels = celDrawingsOf(frame, file);
    const parts = cels.map(({ cel, grid, opacity }) => [idOf(grid), cel.x, cel.y, cel.zIndex, opacity]);
    const key = [idOf(palette), parts].join();
    const picture = known.get(key) ?? { frame: index + 1, cels, palette };
    known.set(key, picture);
    return picture;
  });
}

function refuseTooMuchWork(pictures: readonly Picture[], allowed: number): void {
  let work = 0;
  const spend = (more: number) => {
    if ((work += more) > allowed) throw Fault.of('format.tooMuchDrawing');
  };
  for (const grid of new Set(pictures.flatMap(gridsIn))) spend(workToInflate(grid));
  for (const { cels } of pictures) spend(workToDraw(arranged(cels)));
}

/** Inflates each grid once, and keeps it until the last picture that needs it is done. */
class Painter {
  private readonly done = new Map<Picture, Pixels>();
  private readonly inflated = new Map<Grid, Uint8Array>();
  private readonly lastNeed = new Map<Grid, Picture>();
  /** On a background, the transparent index shows as the colour that it has. */
  private readonly showsEveryIndex: boolean;

  constructor(
    private readonly file: AseFile,
    pictures: readonly Picture[],
  ) {
    this.showsEveryIndex =
      file.bytesPerPixel === 1 && file.layers.some(({ isBackground, isDrawn }) => isBackground && isDrawn);
    for (const picture of pictures) {
      for (const grid of gridsIn(picture)) this.lastNeed.set(grid, picture);
    }
  }

  pixelsOf(picture: Picture): Pixels {
    const known = this.done.get(picture);
    if (known) return known;
    const { file } = this;
    const canvas = blankPixels(file);
    if (this.showsEveryIndex) wordsOf(canvas).fill(picture.palette[file.transparentIndex] ?? 0);
    const palette = picture.palette.with(file.transparentIndex, 0);
    this.draw(arranged(picture.cels), canvas, wholeOf(file), { ...picture, palette });
    for (const grid of gridsIn(picture)) if (this.lastNeed.get(grid) === picture) this.inflated.delete(grid);
    this.done.set(picture, canvas);
    return canvas;
  }

  /** `origin` is where the target lies on the canvas. */
  private draw(drawings: readonly Drawing[], target: Pixels, origin: Point, picture: Picture): Pixels {
    for (const drawing of drawings) {
      const { layer, area, opacity } = drawing;
      const pixels =
        'members' in drawing
          ? this.draw(drawing.members, blankPixels(area), area, picture)
          : pixelsOfCel(drawing, picture.palette, (grid) => this.bytesOf(grid, layer.name, picture.frame));
      blendOver(
        target,
        pixels,
        { x: area.x - origin.x, y: area.y - origin.y },
        opacity,
        layer.mode ?? 'normal',
      );
    }
    return target;
  }

  private bytesOf(grid: Grid, name: string, frame: number): Uint8Array {
    const bytes = this.inflated.get(grid) ?? inflate(grid);
    if (!bytes) throw Fault.of('format.damagedCel', { name, frame });
    this.inflated.set(grid, bytes);
    return bytes;
  }
}
