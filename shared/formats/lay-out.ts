// From another tool's frames to ours, which can only be upright rectangles of one sheet. A trimmed one needs a pivot.
import { reframed } from '../animation/edits';
import { DEFAULT_TIME, type Frame } from '../animation/model';
import { anchorOf } from '../animation/placement';
import { toFloat } from '../animation/values';
import { fitsIn, hasArea, sameRect, sameSize, wholeOf, type Rect, type Size } from '../basics/geometry';
import { bakeSheet, type BakedSheet, type Cutting } from '../sheet/bake';
import type { Pixels } from '../sheet/pixels';
import { describeClips, type ClipArt } from './again/describe';
import type { PixelBudget } from './budget';
import { pack } from './pack';
import { centeredIn, largestOf, roundRect } from './paint';
import { cuttingOf, inPieces, isUpright, shownPart, type Piece, type PieceClip } from './pieces';
import { SOURCE_FIELDS, type ReadContext, type SourceClip, type SourceFrame, type Warn } from './source';
import { refuseUnfit } from './unfit';

export interface LaidOutClip {
  readonly name: string;
  readonly loop: boolean;
  readonly frames: readonly Frame[];
  /** The path, as the source spells it, of the image that it keeps. None when it is on the baked sheet. */
  readonly image?: string;
  /** With this, it can be imported again, and its frames have poses. */
  readonly art?: ClipArt;
}

/** The images that frames name, by their paths. */
export interface NamedImages {
  readonly sizes: ReadonlyMap<string, Size>;
  readonly decode: () => Promise<ReadonlyMap<string, Pixels>>;
}

export const NO_IMAGES: NamedImages = { sizes: new Map(), decode: () => Promise.resolve(new Map()) };

const USUAL_ROW_WIDTH = 1024;

/** `byPivots` is for a game that knows pivots. */
export async function layOut(
  sourceClips: readonly SourceClip[],
  images: NamedImages,
  { warn, budget }: Pick<ReadContext, 'warn' | 'budget'>,
  byPivots = false,
): Promise<{ clips: LaidOutClip[]; baked?: Pixels }> {
  refuseUnfit(sourceClips);
  const sized = sourceClips.map((clip) => inPieces(clip, images.sizes));
  for (const { name, frames } of sized) warnOfGaps(name, frames, warn);
  const kept = byPivots ? sized.map(onPivots) : sized.every(isPlainClip) ? sized.map(asTheyLie) : [];
  const isBaked = (_: unknown, index: number) => !kept[index];
  const bakes = sized.some(isBaked);
  if (bakes) refuseLargeBake(sized.filter(isBaked), images, budget);

  const decoded = await images.decode();
  const pieces = sourceClips.map((clip) => inPieces(clip, decoded));
  const made = bakes ? bake(pieces.filter(isBaked)) : undefined;
  const arts = describeClips(pieces, budget.limit);
  const baked = made?.frames.toReversed();
  const clips = pieces.map(({ name, loop, frames: [first] }, index): LaidOutClip => {
    const [frames, art] = [kept[index] ?? baked?.pop() ?? [], arts[index]];
    const image = kept[index] && (first?.image as string | undefined);
    return { name, loop, image, art, frames: frames.map((frame, at) => withPose(frame, art?.poses[at]?.id)) };
  });
  return { clips, baked: made?.pixels };
}

const withPose = ({ pose, ...frame }: Frame, id: string | undefined): Frame =>
  pose && id ? { ...frame, pose: { ...pose, id } } : frame;

const isPlain = (piece: Piece<Size>): boolean =>
  typeof piece.image === 'string' &&
  isUpright(piece) &&
  hasArea(piece.region) &&
  sameRect(piece.trim, wholeOf(piece.region));

const isPlainClip = ({ frames }: PieceClip<Size>): boolean =>
  frames.every((piece) => isPlain(piece) && piece.image === frames[0]?.image);

const asTheyLie = ({ frames }: PieceClip<Size>): Frame[] =>
  frames.map((piece) => frameAt(piece, piece.region));

const isTimed = (time = 0): boolean => Math.fround(time) > 0 && Number.isFinite(Math.fround(time * 1000));

function warnOfGaps(name: string, pieces: readonly Piece<Size>[], warn: Warn): void {
  const params = { name, time: DEFAULT_TIME };
  if (pieces.length === 0) warn({ key: 'import.noFrames', params });
  if (pieces.some(({ time }) => !isTimed(time))) warn({ key: 'import.noTiming', params });
  if (pieces.some(({ image }) => image === undefined)) warn({ key: 'import.blankFrame', params });
  if (pieces.some(({ region, pixels }) => !fitsIn(region, pixels))) warn({ key: 'format.offSheet', params });
}

const frameAt = ({ time = 0, ...piece }: SourceFrame, rect: Rect): Frame => ({
  ...rect,
  time: isTimed(time) ? toFloat(time) : DEFAULT_TIME,
  ...Object.fromEntries(SOURCE_FIELDS.map((field) => [field, piece[field]])),
  pose: { id: '', x: 0, y: 0 },
});

/** The frames on their own image, each drawn where it would lie in a baked cell. Undefined if they must be baked. */
function onPivots(clip: PieceClip<Size>): Frame[] | undefined {
  const image = clip.frames[0]?.image;
  if (typeof image === 'object' || clip.frames.some((piece) => !isUpright(piece) || piece.image !== image))
    return undefined;
  const cell = cellOf(clip);
  const isAsBaked = clip.frames.every((piece) => isPlain(piece) && sameSize(piece.region, cell));
  const frames = clip.frames.flatMap((piece) => {
    const shown = shownPart(piece.region, piece.trim);
    if (!shown) return [];
    const [stand, at] = [anchorOf(cell), centeredIn(cell, roundRect(piece.trim))];
    const usual = isAsBaked ? undefined : { x: stand.x - at.x, y: stand.y - at.y };
    const frame = { ...frameAt(piece, shown.from), pivot: piece.pivot ?? usual };
    return { ...frame, ...reframed(frame, frame, { x: -shown.at.x, y: -shown.at.y }) };
  });
  return frames.length === clip.frames.length ? frames : undefined;
}

// The game stretches every frame over one quad, so an animation's cells are all as large as its largest.
const cellOf = ({ frames }: PieceClip<Size>): Size => largestOf(frames.map(({ trim }) => roundRect(trim)));

function refuseLargeBake(
  clips: readonly PieceClip<Size>[],
  { sizes }: NamedImages,
  budget: PixelBudget,
): void {
  const cells = clips.flatMap((clip) => Array<Size>(new Set(clip.frames).size).fill(cellOf(clip)));
  const turned = clips.flatMap(({ frames }) => [...new Set(frames)].filter((piece) => !isUpright(piece)));
  budget.refuseMore(cells);
  budget.refuseHoldingMore([...cells, ...sizes.values(), ...turned.map(({ region }) => roundRect(region))]);
}

/** Each animation is baked as a block of its own, and the blocks are put on one sheet. */
function bake(clips: readonly PieceClip[]): { frames: Frame[][]; pixels: Pixels } {
  const blocks = clips.map((clip) => {
    const [pieces, cell] = [[...new Set(clip.frames)], cellOf(clip)];
    const { pixels, cells } = bakeBlock(
      pieces.map((piece) => centeredCutting(piece, cell)),
      cell,
    );
    return { clip, pixels, places: new Map(cells.flat().map((rect, index) => [pieces[index], rect])) };
  });
  const sheet = pack(
    blocks.map(({ pixels }) => pixels),
    { padding: 0, extrusion: 0 },
  );
  const frames = blocks.map(({ clip, pixels, places }) =>
    clip.frames.map((piece) => {
      const [block, cell = wholeOf(pixels)] = [sheet.placeOf(pixels), places.get(piece)];
      const frame = frameAt(piece, { ...cell, x: block.x + cell.x, y: block.y + cell.y });
      return { ...frame, ...reframed(frame, frame, centeredIn(cell, roundRect(piece.trim))) };
    }),
  );
  return { frames, pixels: sheet.pixels };
}

/** One row, unless that would be very wide: then a block that is about square. */
export function bakeBlock(cuttings: readonly Cutting[], cell: Size): BakedSheet {
  const square = Math.ceil(Math.sqrt((cuttings.length * cell.height) / cell.width));
  const columns = Math.max(1, square, Math.floor(USUAL_ROW_WIDTH / cell.width));
  const rows = Array.from({ length: Math.ceil(cuttings.length / columns) }, (_, row) =>
    cuttings.slice(row * columns, (row + 1) * columns),
  );
  return bakeSheet(rows, cell);
}

/** A smaller frame goes in the middle of its cell, where Godot and Phaser draw it. */
function centeredCutting(piece: Piece, cell: Size): Cutting {
  const [{ at, ...cutting }, corner] = [cuttingOf(piece), centeredIn(cell, roundRect(piece.trim))];
  return { ...cutting, at: { x: corner.x + at.x, y: corner.y + at.y } };
}
