// Aseprite's JSON, whose tags count the frames of a sprite and not the pictures that the file lists.
import { Fault } from '../../../basics/fault';
import { groupBy } from '../../../basics/group-by';
import { refuseTooManyFrames, refuseTooManyMarks } from '../../budget';
import type { ReadContext, SourceClip, Warn } from '../../source';
import { clipsOfSprite } from '../timeline';
import { drawnFrames, sheetToDrawFrom } from './layers';
import { withGridsJoined, type Sample } from './samples';
import type { Meta } from './schema';
import { spriteInOrder, spritesOf, type Sprite } from './sprites';
import { countOf, framesOf } from './tag-lists';

export const isFromAseprite = ({ app = '' }: Pick<Meta, 'app'>): boolean => /aseprite|libresprite/i.test(app);

const sumOf = <Item>(items: readonly Item[], measure: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + measure(item), 0);

const lengthOf = ({ frames }: Sprite): number =>
  [...frames.keys()].reduce((most, frame) => Math.max(most, frame + 1), 0);

export async function readAsepriteJson(
  samples: readonly Sample[],
  meta: Meta,
  context: ReadContext,
): Promise<SourceClip[]> {
  refuseTooManyFrames(sumOf(meta.frameTags, ({ from, to }) => Math.max(0, to - from + 1)));
  // Other tools that write tags, Keyreel among them, count the frames as they come.
  const sprites =
    meta.app === undefined || isFromAseprite(meta)
      ? spritesOf(withGridsJoined(samples), meta)
      : [spriteInOrder(samples, meta)];
  refuseTooManyFrames(sumOf(sprites, lengthOf));
  if (sprites.length > 1)
    refuseTooManyMarks(sumOf(sprites, (sprite) => sprite.slices.length * sprite.frames.size));
  for (const sprite of sprites)
    warnOfMissingFrames(sprite, nameOf(sprite, sprites, context.stem), context.warn);

  const sheet = await sheetToDrawFrom(sprites, context);
  let count = 0;
  const clips = sprites.flatMap((sprite) => {
    const stem = nameOf(sprite, sprites, context.stem);
    const own = clipsOfSprite({ ...sprite, frames: drawnFrames(sprite, sheet) }, { ...context, stem });
    refuseTooManyFrames((count += sumOf(own, ({ frames }) => frames.length)));
    return own.map((clip) => ({ clip, title: sprite.title }));
  });
  return withTitles(clips);
}

/** What its frames are called if they are in no listed tag. */
const nameOf = ({ tag, title }: Sprite, all: readonly Sprite[], stem: string): string =>
  tag ?? ((all.length > 1 && title) || stem);

/** Where sprites have tags of one name, each gets its sprite's title in front. */
function withTitles(clips: readonly { clip: SourceClip; title: string }[]): SourceClip[] {
  const namesakes = [...groupBy(clips, ({ clip }) => clip.name)];
  const shared = new Set(
    namesakes.flatMap(([name, own]) => (own.some(({ title }) => title !== own[0]?.title) ? name : [])),
  );
  return clips.map(({ clip, title }) =>
    title && title !== clip.name && shared.has(clip.name) ? { ...clip, name: `${title}_${clip.name}` } : clip,
  );
}

function warnOfMissingFrames(sprite: Sprite, stem: string, warn: Warn): void {
  const { frames, tags, doubts } = sprite;
  const length = lengthOf(sprite);
  doubts.forEach(warn);

  const from = [...frames.keys()].reduce((least, frame) => Math.min(least, frame), length);
  for (const span of tags.length > 0 ? tags : [{ name: stem, from: sprite.tag ? from : 0, to: length - 1 }]) {
    const has = framesOf(span).map((frame) => frames.has(frame));
    if (has.includes(true) && has.includes(false))
      warn({ key: 'import.missingFrames', params: { name: span.name } });
  }

  // A range of frames is numbered from 0 again, and only a tag in the names can say where it began.
  if (length >= countOf(tags) || [...frames.values()].some(([entry]) => entry?.tag)) return;
  const endsInsideTag = tags.some((tag) => tag.from < length && length <= tag.to);
  const fitsLaterTag = tags.some((tag) => tag.from > 0 && tag.to - tag.from + 1 === length);
  const reachesNoTag = tags.every((tag) => tag.from >= length);
  if (frames.size === length && fitsLaterTag && (endsInsideTag || reachesNoTag))
    throw Fault.of('format.frameRange');
  warn({ key: 'format.frameRange' });
}
