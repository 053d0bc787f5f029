import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  allIds,
  duplicate,
  insertFrames,
  remove,
  reverse,
  setProperties,
  setTexture,
  updateKeyframes,
} from './edits';
import { createAnimation } from './model';
import { editRun, fileText, numbersOf, SEEDED } from './random.fixture';
import { readAnimation } from './read';
import { setTime } from './timing';
import { writeAnimation } from './write';

const edited = (text, edit) => writeAnimation(edit(readAnimation(text)));
const frame = { x: 0, y: 100, width: 100, height: 100, time: 0.1 };
const [first, second] = [new Set([0]), new Set([1])];

test('a new file is in the game’s own form', () => {
  expect(writeAnimation(createAnimation({ name: 'Snake' }, [frame, { ...frame, time: 1 / 12 }]))).toBe(
    `<Animation Name="Snake" Loop="true" TexturePath="TODO">
    <Keyframe OffsetX="0" OffsetY="100" SizeX="100" SizeY="100" Time="0.1"/>
    <Keyframe OffsetX="0" OffsetY="100" SizeX="100" SizeY="100" Time="0.083333336"/>
</Animation>
`,
  );
});

test('open then save gives the same text', () => {
  fc.assert(
    fc.property(fileText, (text) => void expect(edited(text, (same) => same)).toBe(text)),
    SEEDED,
  );
});

test('one edit changes one attribute', () => {
  fc.assert(
    fc.property(fileText, (text) => {
      const saved = edited(text, (animation) => setTime(animation, first, 0.75));
      expect(saved).toBe(text.replace(/(Time=["'])[^"']*/, '$10.75'));
    }),
    SEEDED,
  );
});

test('after any edits the file reads back as the model, and no comment between keyframes is lost or doubled', () => {
  const comments = (text) => text.match(/<!-- .*? -->/g)?.sort();
  fc.assert(
    fc.property(fileText, editRun, (text, run) => {
      const animation = run.reduce((current, edit) => edit(current), readAnimation(text));
      const saved = writeAnimation(animation);
      const reread = readAnimation(saved);
      expect([reread.name, reread.loop, numbersOf(reread)]).toEqual([
        animation.name,
        animation.loop,
        numbersOf(animation),
      ]);
      expect(comments(saved)).toEqual(comments(text));
      if (text.includes('\r\n')) expect(saved).not.toMatch(/(?<!\r)\n/);
    }),
    SEEDED,
  );
});

const COMMENTED = `<Animation Name='a'>
  <!-- wind-up -->
  <Keyframe Time='1' Tag='x'/>
  <Meta/>
  <Keyframe Time='2'/> <!-- hit -->
</Animation>`;

test('comments and unknown elements travel with their keyframe', () => {
  expect(edited(COMMENTED, (animation) => reverse(animation, allIds(animation)))).toBe(`<Animation Name='a'>
  <Meta/>
  <Keyframe Time='2'/> <!-- hit -->
  <!-- wind-up -->
  <Keyframe Time='1' Tag='x'/>
</Animation>`);
});

test('they outlive it', () => {
  expect(edited(COMMENTED, (animation) => remove(animation, second))).toBe(`<Animation Name='a'>
  <!-- wind-up -->
  <Keyframe Time='1' Tag='x'/>
  <Meta/>
  <!-- hit -->
</Animation>`);
});

test('a copy keeps unknown attributes', () => {
  expect(edited(COMMENTED, (animation) => duplicate(animation, first))).toContain(
    "\n  <Keyframe Time='1' Tag='x'/>\n  <Keyframe Time='1' Tag='x'/>\n",
  );
});

test('a missing attribute is added in its place, once it is needed', () => {
  const text = '<Animation Name="a"><Keyframe OffsetX="1" SizeX="2"/></Animation>';
  expect(edited(text, (animation) => updateKeyframes(animation, first, () => ({ y: 5 })))).toContain(
    '<Keyframe OffsetX="1" OffsetY="5" SizeX="2"/>',
  );
});

test('new keyframes in a fork’s file use its spelling', () => {
  const text =
    '<Animation Name="a">\n\t<Keyframe offsetX="0" offsetY="0" SizeX="1" SizeY="1" time="1"/>\n</Animation>';
  expect(edited(text, (animation) => insertFrames(animation, 1, [frame]))).toContain(
    '\n\t<Keyframe offsetX="0" offsetY="100" SizeX="100" SizeY="100" time="0.1"/>\n',
  );
});

test('the sister engine’s file is saved in its form', () => {
  const text =
    '<Animation Name="a" Type="0" TexturePath="a.png" TextureSizeX="8" TextureSizeY="8"><Keyframe Time="150"/></Animation>';
  const edit = (animation) =>
    setTexture(setProperties(setTime(animation, first, 0.07), { loop: true }), 'b.png', {
      width: 8,
      height: 64,
    });
  expect(edited(text, edit)).toBe(
    '<Animation Name="a" Type="1" TexturePath="b.png" TextureSizeX="8" TextureSizeY="64"><Keyframe Time="70"/></Animation>',
  );
});

test('a self-closed root makes room for keyframes', () => {
  expect(edited('<Animation Name="a" />', (animation) => insertFrames(animation, 0, [frame]))).toMatch(
    /^<Animation Name="a">\n {4}<Keyframe .*\/>\n<\/Animation>$/,
  );
});
