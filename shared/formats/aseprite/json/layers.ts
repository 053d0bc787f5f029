// Makes a sprite's frames from their layers.
import { Fault } from '../../../basics/fault';
import { wholeOf } from '../../../basics/geometry';
import { groupBy } from '../../../basics/group-by';
import { blankPixels, crop, type Pixels } from '../../../sheet/pixels';
import { roundRect } from '../../paint';
import type { ReadContext, SourceFrame } from '../../source';
import { refuseUnfit } from '../../unfit';
import { BLEND_MODES, blendOver, type BlendMode } from '../blend';
import { eventsOfText } from '../user-data';
import type { Placed } from './numbering';
import type { Sample } from './samples';
import type { Layer } from './schema';
import type { Sprite } from './sprites';
import { plain } from './vocabulary';

interface Coat {
  readonly sample: Sample;
  readonly mode: BlendMode;
}

const piecesOf = (stack: readonly Placed[]): Sample[] =>
  stack.flatMap(({ sample }) => sample.cells ?? sample);

/** The sheet's pixels, if some frame must be drawn from several pieces of it. The work is counted first. */
export async function sheetToDrawFrom(sprites: readonly Sprite[], { stem, imageOf, budget }: ReadContext) {
  const stacks = sprites
    .flatMap(({ frames }) => [...frames.values()])
    .filter((stack) => piecesOf(stack).length > 1);
  const pieces = stacks.flatMap(piecesOf);
  refuseUnfit([{ name: stem, loop: true, frames: pieces }]);
  const sheet = pieces[0] && (await imageOf(pieces[0].image));
  budget.refuseMore(pieces.map(({ region }) => roundRect(region)));
  budget.refuseMore(stacks.flatMap((stack) => stack.slice(0, 1).map(({ sample }) => roundRect(sample.trim))));
  return sheet;
}

/** By their numbers in the sprite. */
export function drawnFrames(
  { frames, layers }: Sprite,
  sheet: Pixels | undefined,
): (SourceFrame | undefined)[] {
  const stacking = new Stacking(layers);
  const cels = groupBy(
    layers.flatMap((layer) => layer.cels),
    ({ frame }) => frame,
  );
  const drawn: (SourceFrame | undefined)[] = [];
  for (const [frame, stack] of frames) {
    const { sample } = stack[0] as Placed;
    const isWhole = !sheet || piecesOf(stack).length === 1;
    const picture = isWhole
      ? sample
      : { time: sample.time, image: draw(stacking.coatsOf(stack), sample, sheet) };
    const events = cels.get(frame)?.flatMap(({ data }) => eventsOfText(data)) ?? [];
    drawn[frame] = events.length > 0 ? { ...picture, events } : picture;
  }
  return Array.from(drawn);
}

/** Each layer was rendered alone, so its opacity and its cel's are in the pixels already, and its blend mode is not. */
function draw(coats: readonly Coat[], { trim }: Sample, sheet: Pixels): Pixels {
  const canvas = blankPixels(wholeOf(roundRect(trim)));
  for (const { sample, mode } of coats) {
    for (const piece of sample.cells ?? [sample])
      blendOver(canvas, crop(sheet, roundRect(piece.region)), roundRect(piece.trim), 255, mode);
  }
  return canvas;
}

interface Listed extends Layer {
  readonly place: number;
  /** By frame. Each moves the layer up by so many places. */
  readonly zIndexes: ReadonlyMap<number, number>;
}

class Stacking {
  private readonly namesakes: ReadonlyMap<string, readonly Listed[]>;

  constructor(layers: readonly Layer[]) {
    const listed = layers.map((layer, place) => ({
      ...layer,
      place,
      zIndexes: new Map(layer.cels.map(({ frame, zIndex }) => [frame, zIndex])),
    }));
    // A group may have the name of a layer in it.
    const groups = new Set(layers.map(({ group }) => group));
    const drawn = listed.filter(({ name, blendMode }) => blendMode !== undefined || !groups.has(name));
    this.namesakes = groupBy(drawn, ({ name }) => plain(name));
  }

  /** From the bottom up. Layers that are not listed are in the file's order, which is also from the bottom. */
  coatsOf(stack: readonly Placed[]): Coat[] {
    const listed = new Map(
      [...groupBy(stack, ({ layer }) => layer).values()].flatMap((own) => this.layersOf(own)),
    );
    const coats = stack.map((entry) => {
      const { blendMode, zIndexes, place } = listed.get(entry) ?? {};
      const mode = BLEND_MODES.find((each) => each === blendMode) ?? 'normal';
      return { sample: entry.sample, mode, zIndex: zIndexes?.get(entry.frame) ?? 0, place: place ?? NaN };
    });
    if (coats.some(({ place }) => Number.isNaN(place))) return coats;
    return coats.sort((a, b) => a.place + a.zIndex - (b.place + b.zIndex) || a.zIndex - b.zIndex);
  }

  /** Layers that share a name come in turn. If Ignore Empty left one out, the others cannot be told apart. */
  private layersOf(own: readonly Placed[]): [Placed, Partial<Listed> | undefined][] {
    const { layer = '', frame } = own[0] as Placed;
    const namesakes = this.namesakes.get(layer) ?? [];
    const [first] = namesakes;
    if (!first || namesakes.length === own.length) return own.map((entry, turn) => [entry, namesakes[turn]]);
    if (namesakes.some(({ blendMode, zIndexes }) => blendMode !== first.blendMode || zIndexes.get(frame)))
      throw Fault.of('format.whichLayer', { name: first.name });
    return own.map((entry) => [entry, { blendMode: first.blendMode }]);
  }
}
