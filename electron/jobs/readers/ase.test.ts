import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAnimation } from '#shared/animation/read';
import {
  aseFile,
  cel,
  group,
  layer,
  link,
  oldPalette,
  palette,
  slice,
  tags,
  tilemap,
  tileset,
  userData,
} from '#shared/formats/aseprite/ase.fixture';
import { crop } from '#shared/sheet/pixels';
import { keyreel, scratch } from '../../cli/console.fixture';
import { loadPixels } from '../../files/pixels';
import { expectMutationsHandled } from '../mutations.fixture';

const SHADES = [0, 60, 130, 250];
const colorOf = (shade) => (shade ? [SHADES[shade], SHADES[shade], SHADES[shade], 255] : [0, 0, 0, 0]);
const STORED = { 32: colorOf, 16: (shade) => colorOf(shade).slice(2), 8: (shade) => [shade] };

const between = (min, max) => fc.integer({ min, max });
const exactly = (length, item) => fc.array(item, { minLength: length, maxLength: length });
const someCel = fc.record({
  x: between(-2, 4),
  y: between(-2, 4),
  shades: exactly(9, between(0, 3)),
  event: fc.option(fc.constantFrom('step', 'sound', '타격')),
});
const someFrame = fc.record({ time: between(1, 65_535), cels: exactly(3, fc.option(someCel)) });
const someSprite = fc.record({
  width: between(1, 6),
  height: between(1, 6),
  depth: fc.constantFrom(8, 16, 32),
  flags: fc.constantFrom(1, 3),
  clips: fc.array(
    fc.record({
      frames: fc.array(someFrame, { minLength: 1, maxLength: 4 }),
      isReversed: fc.boolean(),
      loop: fc.boolean(),
    }),
    { minLength: 1, maxLength: 3 },
  ),
});

/** Three layers: an ordinary one, a tilemap with a tile for each shade, and one in a group. */
function saved({ clips, ...header }) {
  const stored = STORED[header.depth];
  const frames = clips.flatMap((clip) => clip.frames);
  let next = 0;
  const list = clips.map(({ frames: { length }, isReversed, loop }, index) => ({
    name: `tag${index}`,
    from: next,
    to: (next += length) - 1,
    direction: isReversed ? 'reverse' : 'forward',
    repeat: loop ? 0 : 1,
  }));
  const chunks = frames.map(({ cels }) =>
    cels.flatMap((each, index) => {
      if (!each) return [];
      const { shades, event, ...place } = each;
      const rows = [0, 3, 6].map((at) => shades.slice(at, at + 3));
      const art =
        index === 1
          ? tilemap(1, rows, place)
          : cel(index && 3, shades.flatMap(stored), { ...place, width: 3, height: 3 });
      return event ? [art, userData(`${event}: <${index}>`)] : [art];
    }),
  );
  chunks[0].unshift(
    oldPalette(SHADES.map((shade) => [shade, shade, shade])),
    tileset([0, 1, 2, 3].map(stored)),
    tags(...list),
    [layer(), layer({ tileset: 0 }), group(), layer({ level: 1 })],
  );
  return aseFile({ ...header, times: frames.map(({ time }) => time) }, ...chunks);
}

function expected({ time, cels }, { width, height }) {
  const shades = Array(width * height).fill(0);
  for (const each of cels.filter(Boolean)) {
    each.shades.forEach((shade, at) => {
      const [x, y] = [each.x + (at % 3), each.y + Math.floor(at / 3)];
      if (shade && x >= 0 && x < width && y >= 0 && y < height) shades[y * width + x] = shade;
    });
  }
  const events = cels.flatMap((each, index) => (each?.event ? [[each.event, `<${index}>`]] : []));
  return { time, pixels: shades.flatMap(colorOf), events };
}

test('random sprites come in with their pixels, times and events', async () => {
  const comesIn = async (sprite) => {
    const path = scratch({ 'hero.aseprite': saved(sprite) });
    expect(await keyreel('import', path('hero.aseprite'), '--out', path('out'))).toMatchObject({ code: 0 });
    const sheet = await loadPixels(path('out/hero-sheet.png'));
    sprite.clips.forEach(({ frames, isReversed, loop }, index) => {
      const animation = readAnimation(readFileSync(path(`out/tag${index}.xml`), 'utf8'));
      const found = animation.keyframes.map((frame) => ({
        time: Math.round(frame.time * 1000),
        pixels: [...crop(sheet, frame).data],
        events: (frame.events ?? []).map(({ name, value }) => [name, value]),
      }));
      expect(found).toEqual(
        (isReversed ? frames.toReversed() : frames).map((frame) => expected(frame, sprite)),
      );
      expect(animation.loop).toBe(loop);
    });
  };
  await fc.assert(fc.asyncProperty(someSprite, comesIn), { seed: 1, numRuns: 40 });
});

test('a damaged file imports as sound animations or is refused', async () => {
  const file = aseFile(
    { width: 2, height: 2, depth: 8, flags: 3 },
    [
      palette([0, 1, 2, 3].map(colorOf)),
      tileset([[0], [1], [2]]),
      tags(
        { name: 'all', from: 0, to: 2, data: 'start' },
        { name: 'part', from: 1, to: 2, direction: 'pingpong' },
      ),
      [group({ opacity: 99 }), layer({ level: 1, mode: 'screen' }), layer({ tileset: 0 })],
      slice('hit', [0, 0, 0, 1, 1], [2, 1, 1, 1, 1]),
      [cel(1, [1, 2, 3, 0], { width: 2, height: 2 }), userData('sound: step.wav')],
    ],
    [link(1, 0), tilemap(2, [[1, 2]])],
    [cel(1, [3], { type: 0 }), link(2, 1)],
  );
  await expectMutationsHandled({ 'hero.aseprite': file }, { runs: 300 });
});
