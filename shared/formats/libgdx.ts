// The text atlas of libGDX and Spine, in its syntax both before and since libGDX 1.9.13.
import { Fault } from '../basics/fault';
import { hasArea, type Rect } from '../basics/geometry';
import { LIMITS } from '../basics/limits';
import { indexOf } from '../sheet/map/rect-index';
import { refuseMoreThan } from '../xml/parse';
import { refuseTooManyFrames } from './budget';
import { groupByName } from './numbered';
import { readableTexture } from './packed/texture';
import { unpack, type PackedFrame } from './packed/unpack';
import type { ReadContext, SourceClip, SourceFrame } from './source';

/** A name on a line of its own, and the `field: value` lines below it. */
interface Entry {
  readonly name: string;
  readonly line: number;
  readonly fields: Map<string, { readonly value: string; readonly line: number }>;
}

interface Page extends Entry {
  readonly regions: Entry[];
}

/** Degrees count counterclockwise. */
const ROTATIONS = new Map<string, Pick<SourceFrame, 'turned' | 'flipX' | 'flipY'>>([
  ['false', {}],
  ['0', {}],
  ['true', { turned: 'counterclockwise' }],
  ['90', { turned: 'counterclockwise' }],
  ['180', { flipX: true, flipY: true }],
  ['270', { turned: 'clockwise' }],
]);

export async function readLibgdx(text: string, context: ReadContext): Promise<SourceClip[]> {
  const pages = parsePages(text);
  if (!pages.some(({ regions }) => regions.some(hasPlace))) throw Fault.of('format.notLibgdx');
  refuseTooManyFrames(pages.reduce((sum, { regions }) => sum + regions.length, 0));

  const framesByPage: PackedFrame[][] = [];
  for (const page of pages) {
    if (hasPlace(page)) throw Fault.of('format.strayBlankLine', {}, { line: page.line });
    const places = page.regions.map(readRegion);
    if (places.length === 0) continue;
    const image = await readableTexture(page.name, context);
    const isPremultiplied = page.fields.get('pma')?.value.toLowerCase() === 'true';
    if (hasOverlap(places.map(({ region }) => region)))
      context.warn({ key: 'import.overlaps', params: { image } });
    framesByPage.push(places.map((place) => ({ ...place, image, isPremultiplied })));
  }
  const stem = context.stem.replace(/\.atlas$/i, '');
  return groupByName(await unpack(framesByPage.flat(), context), stem);
}

const hasPlace = ({ fields }: Entry): boolean => fields.has('bounds') || fields.has('xy');

/** A blank line ends a page. Fields above the first page mean nothing to libGDX. */
function parsePages(text: string): Page[] {
  refuseMoreThan(LIMITS.xmlElements, /\r\n?|\n/g, text, 'fault.tooManyElements');
  const pages: Page[] = [];
  let page: Page | undefined;
  text.split(/\r\n?|\n/).forEach((spelled, index) => {
    const [content, line] = [spelled.trim(), index + 1];
    const colon = content.indexOf(':');
    if (content === '') page = undefined;
    else if (colon < 0) {
      const entry = { name: content, line, fields: new Map() };
      if (page) page.regions.push(entry);
      else pages.push((page = { ...entry, regions: [] }));
    } else if (pages.length > 0) {
      if (!page) throw Fault.of('format.strayBlankLine', {}, { line });
      const { fields } = page.regions.at(-1) ?? page;
      const name = content.slice(0, colon).trim();
      if (fields.has(name)) throw Fault.of('format.badField', { name }, { line });
      fields.set(name, { value: content.slice(colon + 1).trim(), line });
    }
  });
  return pages;
}

function readRegion(entry: Entry): Omit<PackedFrame, 'image'> {
  const refuse = (name: string): never => {
    throw Fault.of('format.badField', { name }, { line: (entry.fields.get(name) ?? entry).line });
  };
  const numbers = (name: string, count: number): number[] | undefined => {
    const parts = entry.fields.get(name)?.value.split(',', count + 1);
    const isValid = parts?.length === count && parts.every((part) => /^[+-]?\d+$/.test(part.trim()));
    return isValid ? parts.map(Number) : parts && refuse(name);
  };
  const oldBounds = () => [
    ...(numbers('xy', 2) ?? refuse('bounds')),
    ...(numbers('size', 2) ?? refuse('size')),
  ];
  const oldOffsets = () => [...(numbers('offset', 2) ?? [0, 0]), ...(numbers('orig', 2) ?? [])];

  const [x = 0, y = 0, width = 0, height = 0] = numbers('bounds', 4) ?? oldBounds();
  const [left = 0, below = 0, fullWidth = 0, fullHeight = 0] = numbers('offsets', 4) ?? oldOffsets();
  const [index = -1] = numbers('index', 1) ?? [];
  const rotation = ROTATIONS.get(entry.fields.get('rotate')?.value.toLowerCase() ?? '0') ?? refuse('rotate');
  if (width < 0 || height < 0) refuse(entry.fields.has('bounds') ? 'bounds' : 'size');

  const stated = { width: fullWidth, height: fullHeight };
  const full = hasArea(stated) ? stated : { width, height };
  return {
    // The packer took the index off the end of the image's name.
    name: index < 0 ? entry.name : `${entry.name}_${index}`,
    ...rotation,
    region: rotation.turned ? { x, y, width: height, height: width } : { x, y, width, height },
    trim: { x: left, y: full.height - height - below, ...full },
  };
}

/** Spine can pack by polygons, which only its skeleton's file has. Equal images share a rectangle in any packer. */
function hasOverlap(regions: readonly Rect[]): boolean {
  const distinct = [...new Map(regions.filter(hasArea).map((each) => [JSON.stringify(each), each])).values()];
  const near = indexOf(distinct);
  return distinct.some((region) => near(region).length > 1);
}
