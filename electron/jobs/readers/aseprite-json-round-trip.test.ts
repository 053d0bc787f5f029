import { writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clipsOfSprite } from '#shared/formats/aseprite/timeline';
import { eventsOfText } from '#shared/formats/aseprite/user-data';
import { crop } from '#shared/sheet/pixels';
import { scratch } from '../../cli/console.fixture';
import { loadPixels } from '../../files/pixels';
import { expectMutationsHandled } from '../mutations.fixture';
import { visible } from '../pictures.fixture';
import { readSource } from '../read-sources';
import { exported, filledIn, isEmpty, rendered, someOptions, someSprites } from './aseprite-sheet.fixture';

/** Each of these names the option to change. */
const REFUSALS = [
  'format.whichFrames',
  'format.whichNumbers',
  'format.whichLayer',
  'format.whoseTags',
  'format.frameRange',
];

const DOUBTS = ['format.frameRange', 'import.countsFrom'];

const shownFrame = (pixels, { time, boxes = [], events = [] }, hasMarks) => ({
  picture: visible(pixels.data),
  time: Math.round(time * 1000),
  marks: hasMarks && [...boxes.map(({ name, x }) => `${name} at ${x}`), ...events.map(({ name }) => name)],
});

/** What the sprite itself plays, less the frames that the export leaves out. */
function playedBy(sprite, { ignoreEmpty, splitTags, tagFormat = '{tag}' }) {
  const { title, layers, durations, slices } = sprite;
  const isTagged = (frame) => sprite.tags.some(({ from, to }) => from <= frame && frame <= to);
  const frames = durations.map((duration, frame) => {
    const image = rendered(sprite, frame);
    if ((ignoreEmpty && isEmpty(image)) || (splitTags && sprite.tags.length > 0 && !isTagged(frame)))
      return undefined;
    return {
      image,
      time: duration / 1000,
      events: layers.flatMap(({ cels }) => eventsOfText(cels[frame]?.data)),
    };
  });
  const tags = sprite.tags.map((tag) => ({ ...tag, name: filledIn(tagFormat, { title, tag: tag.name }) }));
  return clipsOfSprite({ frames, tags, slices }, { stem: '', warn: () => {} });
}

test('a sheet exported with any options is read as its sprites play, or the option to change is named', async () => {
  const path = scratch();
  const cases = fc.sample(fc.noBias(fc.tuple(someSprites, someOptions)), { seed: 18, numRuns: 500 });
  let right = 0;
  for (const [index, [sprites, options]] of cases.entries()) {
    const played = sprites.map((sprite) => playedBy(sprite, options));
    // The file has no trace of a sprite that is all empty, nor of where one ends if the names have no title.
    if (played.some(({ length }) => length === 0) || (sprites[1] && options.format?.startsWith('{tag}')))
      continue;
    for (const [name, content] of Object.entries(exported(sprites, options)))
      writeFileSync(path(name), content);

    const warnings = [];
    const source = await readSource(path('sheet.json'), 'json', {}, warnings).catch((error) => error);
    const warned = warnings.map(({ cause }) => cause.key);
    const leavesFramesOut = options.ignoreEmpty || options.splitTags;
    if (source instanceof Error) {
      expect(REFUSALS, `case ${index}`).toContain(source.message);
      expect(Boolean(sprites[1] ?? options.format ?? leavesFramesOut), `case ${index}`).toBe(true);
      continue;
    }
    if (leavesFramesOut && DOUBTS.some((key) => warned.includes(key))) continue;

    const hasMarks = !warned.includes('import.strayData');
    const sheet = source.baked ?? (await loadPixels(path('sheet.png')));
    const shownClip = ({ name, loop, frames }) => ({
      name,
      loop,
      frames: frames.map((frame) => shownFrame(frame.image ?? crop(sheet, frame), frame, hasMarks)),
    });
    const wanted = played
      .flat()
      .map((clip) => ({ ...shownClip(clip), name: expect.stringContaining(clip.name) }));
    expect(source.clips, `case ${index}`).toHaveLength(wanted.length);
    expect(source.clips.map(shownClip), `case ${index}`).toEqual(expect.arrayContaining(wanted));
    right++;
  }
  expect(right).toBeGreaterThan(0.8 * cases.length);
}, 60_000);

test('sprites whose tags cover their frames get their own tags, with the usual names', async () => {
  const path = scratch();
  const someSpans = fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: 4 });
  for (const sheet of fc.sample(fc.array(someSpans, { minLength: 2, maxLength: 6 }), {
    seed: 18,
    numRuns: 100,
  })) {
    // The time of each frame tells which tag it is from.
    const wanted = [];
    const sprites = sheet.map((spans, index) => {
      const durations = [];
      const tags = spans.map((span) => {
        const [name, times] = [`t${wanted.length}x`, Array(span).fill(500 + wanted.length)];
        wanted.push([name, times]);
        return { name, from: durations.length, to: durations.push(...times) - 1 };
      });
      return { title: `foe${index}`, width: 1, height: 1, durations, tags, layers: [], slices: [] };
    });
    for (const [name, content] of Object.entries(exported(sprites))) writeFileSync(path(name), content);
    const { clips } = await readSource(path('sheet.json'), 'json', {}, []);
    expect(
      clips.map(({ name, frames }) => [name, frames.map(({ time }) => Math.round(time * 1000))]),
    ).toEqual(wanted);
  }
});

test.each([
  ['split layers and tags', { splitLayers: true, splitTags: true, trim: true, innerPadding: 1 }],
  ['an array without its empty frames', { isArray: true, ignoreEmpty: true }],
])('damaged JSON of %s imports soundly or is refused', async (_, options) => {
  const [sprites] = fc.sample(
    someSprites.filter(([{ tags, layers, slices }, other]) => !other && tags[1] && layers[1] && slices[0]),
    { seed: 1, numRuns: 1 },
  );
  await expectMutationsHandled(exported(sprites, options));
});
