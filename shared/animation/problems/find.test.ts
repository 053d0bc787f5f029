import { expect, test } from 'vitest';
import { duplicate } from '../edits';
import { readAnimation } from '../read';
import { writeAnimation } from '../write';
import { findProblems } from './find';
import { applyFixes, hasPlainFix } from './problem';

const SLOPPY = `<Animation loop="yes" TexturePath="용.png" ColorKey="pink">
  <Keyframe OffsetX="0" SizeX="8" SizeY="8" Time="0,1"/>
  <Meta note="a--b"/>
  <Keyframe offsetx="60" OffsetY="0" SizeX="8" SizeY="0"
            Time="100ms"/>
  <Keyframe OffsetX="0" OffsetY="0" SizeX="8" SizeY="8" Time="-1"/>
</Animation>`;

const sheet = { status: 'found', via: 'path', width: 64, height: 64 };
const listed = (animation, circumstances) =>
  findProblems(animation, circumstances).map(({ line, code }) => `${line} ${code}`);

test('each problem is on its line', () => {
  expect(listed(readAnimation(SLOPPY), { sheet })).toEqual([
    '1 name-case',
    '1 misread-value',
    '1 non-ascii',
    '1 bad-color-key',
    '1 no-name',
    '2 missing-value',
    '2 misread-value',
    '3 stray-element',
    '4 name-case',
    '5 ambiguous-value',
    '4 bad-size',
    '4 off-sheet',
    '4 unequal-sizes',
    '6 bad-time',
  ]);
});

test('lines are those of the file as it would be saved', () => {
  expect(listed(duplicate(readAnimation(SLOPPY), new Set([0]))).at(-1)).toBe('7 bad-time');
});

test('plain fixes change only their own spelling, and leave a guess alone', () => {
  const animation = readAnimation(SLOPPY);
  const plain = findProblems(animation, { fileStem: 'walk' }).filter(hasPlainFix);
  expect(writeAnimation(applyFixes(animation, plain)))
    .toBe(`<Animation Name="walk" Loop="true" TexturePath="용.png" ColorKey="pink">
  <Keyframe OffsetX="0" OffsetY="0" SizeX="8" SizeY="8" Time="0.1"/>
  <!-- <Meta note="a- -b"/> -->
  <Keyframe OffsetX="60" OffsetY="0" SizeX="8" SizeY="0"
            Time="100ms"/>
  <Keyframe OffsetX="0" OffsetY="0" SizeX="8" SizeY="8" Time="-1"/>
</Animation>`);
});

test('a bare & after an entity, which tinyxml2 garbles, is escaped by its fix', () => {
  const animation = readAnimation('<Animation Name="R&amp;D & 7"/>');
  expect(writeAnimation(applyFixes(animation, findProblems(animation)))).toBe(
    '<Animation Name="R&amp;D &amp; 7"/>',
  );
});

test('what lies outside the file', () => {
  const empty = readAnimation('<Animation Name="a"/>');
  expect(listed(empty, { sheet: { status: 'unnamed' }, namesake: 'b.xml' })).toEqual([
    '1 duplicate-name',
    '1 no-keyframes',
    '1 no-texture',
  ]);
});
