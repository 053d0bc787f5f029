// The TextureAtlas XML of Starling and Sparrow, which Adobe Animate writes and HaxeFlixel reads too.
import { readFlag, readNumber } from '../../animation/values';
import { Fault } from '../../basics/fault';
import { boundsOf, hasArea, wholeOf, type Rect, type Size } from '../../basics/geometry';
import { groupBy } from '../../basics/group-by';
import { compareNaturally } from '../../basics/paths';
import { remembered } from '../../basics/remembered';
import { attributesOf, findAttribute } from '../../xml/attributes';
import { parseXml } from '../../xml/parse';
import { isNamed, walkLines, type XmlElement } from '../../xml/tree';
import { refuseTooManyFrames } from '../budget';
import { groupByName, splitName, type NamedFrame } from '../numbered';
import type { ReadContext, SourceClip, SourceFrame } from '../source';

const ANIMATE_COMMENT = /<!--\s*Created with Adobe (Animate|Flash)/i;
/** Animate adds four digits to a symbol's name with no separator: `attack10002` is frame 2 of `attack1`. */
const ANIMATE_DIGITS = /\d{4}$/;
/** Without Animate's comment, only a number that is too large for a frame is taken apart in that way. */
const SURELY_ANIMATE_DIGITS = /(?<=[1-9]0{0,3})0\d{3}$/;
/** Only Keyreel writes the name last. A frame of its own that has no pivot is meant to have none. */
const OWN_FRAME = / x="\d+" name="[^"]*_\d{4,9}"\/>/;

export function readStarling(xml: string, { stem }: ReadContext): SourceClip[] {
  const frames = readFrames(xml);
  const isAnimate = ANIMATE_COMMENT.test(xml);
  const isOwn = OWN_FRAME.test(xml);
  return groupBySymbol(frames, isAnimate ? ANIMATE_DIGITS : SURELY_ANIMATE_DIGITS, stem).map((clip) => ({
    ...clip,
    frames: withTwinsJoined(withRoomForOverhang(isOwn ? clip.frames : withPivotsCarried(clip.frames))),
  }));
}

function readFrames(xml: string): NamedFrame[] {
  const { root } = parseXml(xml);
  if (!isNamed(root, 'TextureAtlas')) throw Fault.of('format.notStarling', { name: root.name });
  if (root.children[0] && isNamed(root.children[0], 'sprite')) throw Fault.of('format.genericXml');
  const image = findAttribute(attributesOf(root), 'imagePath')?.value ?? '';
  const frames: NamedFrame[] = [];
  walkLines(root, (element, line) => {
    if (isNamed(element, 'SubTexture'))
      refuseTooManyFrames(frames.push(readSubTexture(element, line, image)));
  });
  return frames;
}

function readSubTexture(element: XmlElement, line: number, image: string): NamedFrame {
  const attributes = attributesOf(element);
  const text = (name: string) => findAttribute(attributes, name)?.value.trim() ?? '';
  const refuse = (name: string): never => {
    throw Fault.of('format.badField', { name }, { line });
  };
  const number = (name: string) =>
    readNumber(text(name)).certain ? readNumber(text(name)).value : refuse(name);
  const flag = (name: string) => (readFlag(text(name)).certain ? readFlag(text(name)).value : refuse(name));
  const required = (name: string) => (text(name) !== '' && number(name) >= 0 ? number(name) : refuse(name));

  const name = text('name');
  const region = { x: required('x'), y: required('y'), width: required('width'), height: required('height') };
  const full = { width: number('frameWidth'), height: number('frameHeight') };
  const pivot = text('pivotX') || text('pivotY') ? { x: number('pivotX'), y: number('pivotY') } : undefined;
  // Animate gives an empty frame no size, and a frameX far out of range.
  if (!hasArea(region)) return { name, pivot, trim: hasArea(full) ? wholeOf(full) : undefined };

  const [flipX, flipY] = [flag('flipX'), flag('flipY')];
  const frame = {
    name,
    image,
    region,
    pivot,
    flipX,
    flipY,
    turned: flag('rotated') ? ('clockwise' as const) : undefined,
  };
  if (!hasArea(full)) return frame;
  // HaxeFlixel mirrors the whole frame, and so the margins too.
  const art = uprightSizeOf(frame);
  const x = flipX ? full.width - art.width + number('frameX') : -number('frameX');
  const y = flipY ? full.height - art.height + number('frameY') : -number('frameY');
  return { ...frame, trim: { x, y, ...full } };
}

function uprightSizeOf({ region, turned }: SourceFrame): Size {
  const { width = 0, height = 0 } = region ?? {};
  return turned ? { width: height, height: width } : { width, height };
}

/** Symbols stay apart even if their names differ only in marks that `groupByName` drops, as in a font. */
function groupBySymbol(frames: readonly NamedFrame[], digits: RegExp, stem: string): SourceClip[] {
  const numbered = frames.filter(({ name }) => digits.test(name));
  const symbols = [...groupBy(numbered, ({ name }) => name.replace(digits, ''))].map(([symbol, members]) => ({
    name: splitName(`${symbol} 0`).group || symbol.trim() || stem,
    loop: true,
    frames: members.sort((a, b) => compareNaturally(a.name, b.name)),
  }));
  const others = groupByName(
    frames.filter(({ name }) => !digits.test(name)),
    stem,
  );
  return [...symbols, ...others].sort((a, b) => compareNaturally(a.name, b.name));
}

/** Animate writes a pivot on a symbol's first frame only, and Starling gives it to the rest. */
function withPivotsCarried(frames: readonly SourceFrame[]): SourceFrame[] {
  const pivot = frames.find((frame) => frame.pivot)?.pivot;
  return frames.map((frame) => ({ ...frame, pivot: frame.pivot ?? pivot }));
}

/** Modders nudge art past the edge of its frame, and the engines draw it whole. All frames grow alike to hold it. */
function withRoomForOverhang(frames: readonly SourceFrame[]): readonly SourceFrame[] {
  const overhangs = frames.flatMap((frame): Rect[] => {
    const { trim } = frame;
    if (!trim) return [];
    const art = uprightSizeOf(frame);
    const [left, top] = [Math.max(0, -trim.x), Math.max(0, -trim.y)];
    const right = Math.max(0, trim.x + art.width - trim.width);
    const bottom = Math.max(0, trim.y + art.height - trim.height);
    return [{ x: -left, y: -top, width: left + right, height: top + bottom }];
  });
  const room = boundsOf([{ x: 0, y: 0, width: 0, height: 0 }, ...overhangs]);
  return frames.map((frame) => {
    const { pivot, trim = wholeOf(uprightSizeOf(frame)) } = frame;
    return {
      ...frame,
      trim: {
        x: trim.x - room.x,
        y: trim.y - room.y,
        width: trim.width + room.width,
        height: trim.height + room.height,
      },
      pivot: pivot && { x: pivot.x - room.x, y: pivot.y - room.y },
    };
  });
}

/** A held pose is packed once and listed many times. As one object, it is baked once too. */
function withTwinsJoined(frames: readonly SourceFrame[]): SourceFrame[] {
  const firsts = new Map<string, SourceFrame>();
  return frames.map((frame) =>
    remembered(firsts, JSON.stringify({ ...frame, name: undefined, image: undefined }), () => frame),
  );
}
