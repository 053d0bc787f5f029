import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectMutationsHandled } from '../mutations.fixture';
import { png, visible } from '../pictures.fixture';
import {
  animations,
  CELLS,
  clip,
  Ext,
  ext,
  importing,
  inProject,
  node,
  regionOf,
  Sub,
  sub,
  tres,
  tscn,
} from './godot.fixture';

const whole = (min, max) => fc.integer({ min, max });
const colorAt = (x, y) => [x * 10, y * 10, 99, 55 + x * y];

const someFrame = fc.record({
  x: whole(0, 8),
  y: whole(0, 8),
  margins: fc.tuple(whole(0, 2), whole(0, 2), whole(0, 2), whole(0, 2)),
  duration: fc.constantFrom(0.5, 1, 3),
  home: fc.constantFrom('inside', 'file', 'nested'),
});
const someClip = fc.record({
  size: fc.tuple(whole(5, 7), whole(5, 7)),
  loop: whole(0, 2),
  speed: fc.constantFrom(1, 8, 12.5),
  frames: fc.array(someFrame, { minLength: 1, maxLength: 4 }),
});
const someSource = fc.record({
  clips: fc.array(someClip, { minLength: 1, maxLength: 3 }),
  home: fc.constantFrom('resource', 'scene', 'both'),
  scale: fc.constantFrom(1, 2),
});

function filesOf({ clips, home, scale }) {
  const files = { 'sheet.png': png(16, 16, colorAt) };
  const sheet = ext('sheet', 'res://sheet.png');
  const [external, inside] = [
    [sheet],
    [sub('part', 'AtlasTexture', regionOf(Ext('sheet'), '0, 0, 16, 16', '3, 1, 3, 1'))],
  ];
  function textureOf({ x, y, margins: [left, top, right, bottom], home }, [width, height], id) {
    const [atlas, at] = home === 'nested' ? [Sub('part'), [x + 3, y + 1]] : [Ext('sheet'), [x, y]];
    const lines = regionOf(
      atlas,
      [...at, width - left - right, height - top - bottom],
      [left, top, left + right, top + bottom],
    );
    if (home !== 'file') return inside.push(sub(id, 'AtlasTexture', lines)) && Sub(id);
    files[`cells/${id}.tres`] = tres('AtlasTexture', sheet, lines);
    return external.push(ext(id, `res://cells/${id}.tres`)) && Ext(id);
  }
  const listed = clips.map(({ frames, size, ...options }, number) =>
    clip(
      `c${number}`,
      frames.map((frame, index) => textureOf(frame, size, `${number}_${index}`)),
      { ...options, durations: frames.map(({ duration }) => duration) },
    ),
  );
  const resource = { 'art/a.tres': tres('SpriteFrames', ...external, ...inside, animations(...listed)) };
  const sprite = (frames) =>
    node('/A', 'AnimatedSprite2D', `sprite_frames = ${frames}`, `speed_scale = ${scale}`);
  const first = {
    resource: {},
    scene: {
      'a.tscn': tscn(
        ...external,
        ...inside,
        sub('f', 'SpriteFrames', animations(...listed)),
        sprite(Sub('f')),
      ),
    },
    both: { 'a.tscn': tscn(ext('f', 'res://art/a.tres', 'SpriteFrames'), sprite(Ext('f'))) },
  };
  return { ...first[home], ...resource, ...files };
}

function pictureOf({ x, y, margins: [left, top, right, bottom] }, [width, height]) {
  const data = new Uint8Array(width * height * 4);
  for (let row = top; row < height - bottom; row++) {
    for (let column = left; column < width - right; column++)
      data.set(colorAt(x + column - left, y + row - top), (row * width + column) * 4);
  }
  return visible(data);
}

test('random SpriteFrames come in pixel for pixel and time for time', async () => {
  const comesIn = async (source) => {
    const scale = source.home === 'resource' ? 1 : source.scale;
    const expected = source.clips.map(({ frames, size, loop, speed }, number) => {
      const played = loop === 2 ? [...frames, ...frames.slice(1, -1).reverse()] : frames;
      return {
        name: `c${number}`,
        loop: loop > 0,
        times: played.map(({ duration }) => expect.closeTo(duration / speed / scale, 5)),
        pictures: played.map((frame) => pictureOf(frame, size)),
      };
    });
    expect(await importing(filesOf(source))).toMatchObject({ clips: expected });
  };
  await fc.assert(fc.asyncProperty(someSource, comesIn), { seed: 18, numRuns: 30 });
});

test('a damaged scene is read soundly or refused', async () => {
  const scene = tscn(
    ext('file', 'res://cell.tres', 'Texture2D', 'uid://cell'),
    CELLS,
    sub('nested', 'AtlasTexture', regionOf(Sub(1), '0, 0, 0, 1', '1, 1, 2, 2')),
    sub(
      'f',
      'SpriteFrames',
      animations(clip('a', [Sub(0), Sub('nested'), Ext('file'), Ext('sheet')], { loop: 2 })),
      'metadata/keyreel = { "a": [{ "moveX": 2 }, { "pivot": { "x": 1, "y": 1 } }, {}, {}] }',
    ),
    node(
      '/A',
      'AnimatedSprite2D',
      `sprite_frames = ${Sub('f')}`,
      'speed_scale = 2.0',
      'offset = Vector2(1, -4)',
    ),
  );
  const cell = tres('AtlasTexture', ext(1, 'sheet.png'), regionOf(Ext(1), '4, 0, 2, 1'));
  await expectMutationsHandled(inProject({ 'a.tscn': scene, 'cell.tres': cell }), { runs: 300 });
});
