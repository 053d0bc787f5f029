// Rippers often set each frame in a box of a second colour, or cut it out of the page as a transparent hole.
import { rectOf, sameSize, type Rect } from '../../basics/geometry';
import { CLEAR, flatColor, isNear } from '../ink';
import { lengthOf, type Runs } from '../runs';
import { areaOf } from '../sprites/arrange';
import { countableBlobs, massOf, type Blob } from '../sprites/blobs';
import { colorsAround, colorsIn, type Canvas } from './palette';
import { Tally } from './tally';

export interface Box {
  readonly area: Rect;
  /** The colour behind its art. */
  readonly ground: number;
  /** False for a shape such as an L or a T, whose rectangle also holds some of the page. */
  readonly isWhole: boolean;
}

export interface Boxes {
  readonly all: readonly Box[];
  /** The ground of most of them. */
  readonly ground: number;
}

/** A colour that may be what lies around the boxes. */
export interface PageColor {
  readonly color: number;
  readonly tolerance: number;
  /** It runs along the edge of the image. */
  readonly isOutermost: boolean;
}

const LEAST_SIDE = 6;
/** Art in the page's colour may break little of a box's outline, and take some of its area. */
const WHOLE_OUTLINE = 0.95;
const WHOLE_AREA = 0.75;
/** The ground is looked for this deep, so as to see past a drawn outline. */
const RIM = 3;
/** The ground has this share of a box's rim, and of the whole box. */
const RIM_SHARE = 0.4;
const GROUND_SHARE = 0.2;
/** Once a ground is known from other boxes, this share of a rim will do. */
const KNOWN_RIM_SHARE = 0.1;
/** With less art than this, it is a plain block. */
const LEAST_ART = 0.02;
/** Boxes are the layout when they are this share of all that is on the page, which a few portraits are not. */
const BOXED_SHARE = 0.25;
/** Squares on a transparent page are more often tiles or icons, so one ground must have this share. */
const BOXED_SHARE_ON_CLEAR = 0.5;
/** A shape that covers this share of the sheet need not be a rectangle: it is a field that sprites stand on. */
const FIELD_SHARE = 0.25;
/** Fewer boxes than this are pictures, unless as many things stand side by side in one. */
const SEVERAL = 3;
const SAMPLES = 256;

/** The boxes among `shapes`, which is all that is not the page, if the sheet is laid out in boxes. */
export function findBoxes(canvas: Canvas, shapes: Runs, page: PageColor): Boxes | undefined {
  const leastShare = page.color === CLEAR ? BOXED_SHARE_ON_CLEAR : BOXED_SHARE;
  if (straightShare(shapes) < leastShare) return undefined;
  const blobs = countableBlobs(shapes);
  const isFilled = (blob: Blob) =>
    blob.mass >= Math.min(WHOLE_AREA * areaOf(blob), FIELD_SHARE * canvas.colors.length);
  if (massOf(blobs.filter(isFilled)) < leastShare * massOf(blobs)) return undefined;
  const candidates = blobs
    .filter(({ width, height }) => Math.min(width, height) >= LEAST_SIDE)
    .map((blob) => examine(canvas, blob, page));

  const masses = new Tally<number>();
  for (const { blob, ground } of candidates) {
    if (ground !== undefined) masses.add(masses.ranked().find(near(ground, page)) ?? ground, blob.mass);
  }
  const [main] = masses.ranked();
  if (main === undefined) return undefined;
  if ((page.color === CLEAR ? masses.weightOf(main) : masses.total) < leastShare * massOf(blobs))
    return undefined;
  const isMain = near(main, page);
  const sure = candidates.filter(({ ground }) => ground !== undefined);
  if (sure.length < SEVERAL && sure.every(({ blob }) => mostAbreast(canvas, blob, isMain) < SEVERAL))
    return undefined;

  const all = candidates.flatMap(({ blob, rim, isWhole, ground: own }) => {
    const ground = rim.shareOf(isMain) >= KNOWN_RIM_SHARE ? main : own;
    return ground === undefined ? [] : { area: rectOf(blob), ground, isWhole };
  });
  return { all, ground: main };
}

const near =
  (color: number, { tolerance }: PageColor) =>
  (other: number) =>
    isNear(color, other, tolerance);

/** A shape has a `ground` if it looks like a box with art in it. */
function examine(canvas: Canvas, blob: Blob, page: PageColor) {
  const isPage = near(page.color, page);
  const rim = colorsAround(canvas, blob, Math.min(RIM, Math.min(blob.width, blob.height) >> 2));
  const isWhole =
    !sameSize(blob, canvas) &&
    blob.mass >= WHOLE_AREA * areaOf(blob) &&
    1 - colorsAround(canvas, blob, 1).shareOf(isPage) >= WHOLE_OUTLINE;
  const color = rim.ranked().find((each) => !isPage(each)) ?? page.color;
  const isGround = near(color, page);
  const isField = () =>
    page.isOutermost &&
    color !== CLEAR &&
    blob.mass >= FIELD_SHARE * canvas.colors.length &&
    mostAbreast(canvas, blob, isGround) > SEVERAL;
  const liesBehindArt = () => {
    const inside = colorsIn(canvas, blob, SAMPLES);
    return (
      rim.shareOf(isGround) >= RIM_SHARE * (1 - rim.shareOf(isPage)) &&
      inside.shareOf(isGround) >= GROUND_SHARE &&
      inside.shareOf((each) => !isGround(each) && !isPage(each)) >= LEAST_ART
    );
  };
  return { blob, rim, isWhole, ground: (isWhole || isField()) && liesBehindArt() ? color : undefined };
}

/** The share of the shapes that lies in runs right under one as long. It is quick to tell. */
function straightShare({ runs, firstRun, height }: Runs): number {
  let straight = 0;
  for (let y = 1; y < height; y++) straight += straightOnLine(runs, firstRun, y);
  return straight / (lengthOf(runs, firstRun[1]) || 1);
}

function straightOnLine(runs: Int32Array, firstRun: Int32Array, y: number): number {
  const lineStart = firstRun[y] ?? 0;
  let straight = 0;
  for (let above = firstRun[y - 1] ?? 0, run = lineStart; run < (firstRun[y + 1] ?? 0); run++) {
    const start = runs[2 * run] ?? 0;
    const end = runs[2 * run + 1] ?? 0;
    while (above < lineStart && (runs[2 * above] ?? 0) < start) above++;
    if (above < lineStart && runs[2 * above] === start && runs[2 * above + 1] === end)
      straight += end - start;
  }
  return straight;
}

/** The most things that one line of an area crosses, with the ground between them. */
function mostAbreast({ colors, width }: Canvas, area: Rect, isGround: (color: number) => boolean): number {
  let most = 0;
  for (let y = area.y; y < area.y + area.height; y += RIM) {
    let stretches = 0;
    for (let x = area.x, wasGround = false; x < area.x + area.width; x++) {
      const here = isGround(flatColor(colors[y * width + x] ?? 0));
      if (here && !wasGround) stretches++;
      wasGround = here;
    }
    most = Math.max(most, stretches - 1);
  }
  return most;
}
