import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Fault } from '../basics/fault';
import { LIMITS } from '../basics/limits';
import { findProblems } from './problems/find';
import { mutatedText, numbersOf, SEEDED } from './random.fixture';
import { readAnimation } from './read';
import { writeAnimation } from './write';

const KEYFRAME = '<Keyframe OffsetX="1" OffsetY="2" SizeX="3" SizeY="4" Time="0.1"/>';
const CLEAN = `<Animation Name="A&amp;B" Loop="true" TexturePath="TODO">\n${KEYFRAME}\n</Animation>\n`;

function refusal(text) {
  try {
    readAnimation(text);
  } catch (error) {
    return `${error.report.line}: ${error.report.cause.key}`;
  }
  return 'accepted';
}

test.each([
  ['a BOM', `\ufeff${CLEAN}`, []],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n'), []],
  ['CR', CLEAN.replaceAll('\n', '\r'), []],
  ['single quotes', CLEAN.replaceAll('"', "'"), []],
  ['blank lines before the declaration', `\n\n<?xml version="1.0"?>${CLEAN}`, []],
  ['a commented-out keyframe', CLEAN.replace('\n', `<!-- ${KEYFRAME} -->`), []],
  ['a bare &', CLEAN.replace('&amp;', '&'), []],
  ['a character reference', CLEAN.replace('A&', '&#65;&'), []],
  ['lower-case elements', CLEAN.replace(/Animation|Keyframe/g, (name) => name.toLowerCase()), []],
  ...['0.1f', ' 0.1 ', '.1', '1e-1', '+0.1', '00.100'].map((time) => [time, CLEAN.replace('0.1', time), []]),
  ['a decimal comma', CLEAN.replace('0.1', '0,1'), ['misread-value']],
  ['an attribute in another case', CLEAN.replace('SizeX', 'sizex'), ['name-case']],
  ['the fork', CLEAN.replace(/Offset|Time/g, (name) => name.toLowerCase()), ['fork-dialect']],
  ['the sister engine', CLEAN.replace('Loop="true"', 'Type="1"').replace('0.1', '100'), ['sister-dialect']],
  ...['1', '2'].map((loop) => [`Loop=${loop}`, CLEAN.replace('true', loop), []]),
  ...['yes', ' true', 'True', 'TRUE', '0x1'].map((loop) => [
    `Loop=${loop}`,
    CLEAN.replace('true', loop),
    ['misread-value'],
  ]),
  ['another element', CLEAN.replace('\n', '<Meta/>'), ['stray-element']],
])('%s reads as the clean file does', (_name, text, codes) => {
  const animation = readAnimation(text);
  expect([animation.name, animation.loop, numbersOf(animation)]).toEqual(['A&B', true, [[1, 2, 3, 4, 0.1]]]);
  expect(findProblems(animation).map(({ code }) => code)).toEqual(codes);
  expect(writeAnimation(animation)).toBe(text);
});

test.each(['100ms', '1/12', 'NaN', 'inf', '1e99', '1,000', '0x10', '0.1.2', '１'])(
  'Time="%s" is named as ambiguous',
  (time) => {
    const [problem] = findProblems(readAnimation(CLEAN.replace('0.1', time)));
    expect(problem).toMatchObject({
      code: 'ambiguous-value',
      severity: 'error',
      line: 2,
      message: { params: { text: time } },
    });
  },
);

test.each([
  [' \n', '1: fault.emptyFile'],
  ['<!-- only this -->', '1: fault.badXml'],
  ['<Animation>\n</a b="c"/><Keyframe/></Animation>', '2: fault.badTag'],
  [CLEAN.slice(0, -14), '1: fault.badXml'],
  [`\n\n${CLEAN.replace('SizeX', 'SizeY')}`, '4: fault.badXml'],
  [CLEAN.replace(KEYFRAME, '<?php ?>'), '2: fault.instruction'],
  [`<!-- a -->\n<?style ?>${CLEAN}`, '2: fault.instruction'],
  [CLEAN + CLEAN, '4: fault.severalRoots'],
  [`<Animations>\n${CLEAN}${CLEAN}</Animations>`, '2: fault.wrappedAnimation'],
  ['<?xml version="1.0"?>\n<TextureAtlas/>', '2: fault.notAnimation'],
])('%j is refused with its line', (text, expected) => expect(refusal(text)).toBe(expected));

test('the limits', () => {
  const nested = (depth) => `<Animation>${'<a>'.repeat(depth - 1)}${'</a>'.repeat(depth - 1)}</Animation>`;
  expect([64, 65, 100_000].map((depth) => refusal(nested(depth)))).toEqual([
    'accepted',
    '1: fault.tooDeep',
    '1: fault.tooDeep',
  ]);
  expect(refusal(`<Animation>${'<Keyframe/>'.repeat(LIMITS.keyframes + 1)}`)).toBe(
    '1: fault.tooManyKeyframes',
  );
  expect(refusal(`<Animation>${'<a/>'.repeat(LIMITS.xmlElements)}`)).toBe('1: fault.tooManyElements');
});

test('entities never expand', () => {
  const text = `<!DOCTYPE a [<!ENTITY x "boom">]>${CLEAN.replace('A&amp;B', '&x;')}`;
  expect(readAnimation(text).name).toBe('&x;');
});

test('a damaged file is refused with a fault, or kept exactly', () => {
  fc.assert(
    fc.property(mutatedText, (text) => {
      let animation;
      try {
        animation = readAnimation(text);
      } catch (error) {
        expect(error).toBeInstanceOf(Fault);
        return;
      }
      findProblems(animation);
      expect(writeAnimation(animation)).toBe(text);
    }),
    { ...SEEDED, numRuns: 5_000 },
  );
});
